# SPDX-License-Identifier: MIT
# shellcheck shell=bash disable=SC2154 # common.sh names the folders.
#
# How each library of sources.txt is built, in its unpacked source, with only what Legio needs.

# Usage: with_meson OPTION...
with_meson() {
  [ -f _build/build.ninja ] || meson setup _build --cross-file "$cross_file" --prefix "$prefix" \
    --libdir lib --wrap-mode nofallback --auto-features disabled -Ddebug=false -Doptimization=1 "$@"
  ninja -C _build
  meson install -C _build --no-rebuild --quiet
}

# Usage: with_cmake SOURCE OPTION...
with_cmake() {
  cmake -S "$1" -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
    -DCMAKE_C_COMPILER="$host-gcc-win32" -DCMAKE_RC_COMPILER="$host-windres" \
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS=-O1 -DBUILD_SHARED_LIBS=ON "${@:2}"
  ninja -C _build install
}

# Usage: run_configure OPTION...
run_configure() {
  [ -f Makefile ] || ./configure --host "$host" --prefix "$prefix" --enable-shared \
    --disable-static --disable-dependency-tracking CC="$host-gcc-win32" CXX="$host-g++-win32" \
    CFLAGS=-O1 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" PKG_CONFIG=pkg-config \
    PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" lt_cv_deplibs_check_method=pass_all "$@"
}

# Usage: run_make ARGUMENT...
# Debian's patches make the generated files look stale, but they serve as they are.
run_make() {
  make -j "$(nproc)" ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=: MAKEINFO=: "$@"
}

# Usage: compile_dll NAME ARGUMENT...
# For a library whose own build system would do much more than we need.
compile_dll() {
  "$host-gcc-win32" -O1 -shared -static-libgcc -o "$prefix/bin/lib$1.dll" -I"$prefix/include" \
    -L"$prefix/lib" -Wl,--out-implib,"$prefix/lib/lib$1.dll.a" "${@:2}"
}

# Usage: write_pc NAME VERSION LIBRARY [HEADER-FOLDER]
write_pc() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Libs: -L$prefix/lib -l$3" \
    "Cflags: -I$prefix/include/${4-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# Debian has this one ready-made for MinGW.
adopt_zlib() {
  cp "/usr/$host/lib/zlib1.dll" "$prefix/bin"
  cp "/usr/$host/lib/libz.dll.a" "$prefix/lib"
  cp "/usr/$host"/include/{zlib,zconf}.h "$prefix/include"
  write_pc zlib 1.2.13 z
}

build_libffi() {
  run_configure --disable-docs --disable-builddir --disable-multi-os-directory --disable-symvers
  run_make install
}

build_pcre2() {
  with_cmake . -DBUILD_STATIC_LIBS=OFF -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
}

# Only libintl. It converts nothing without an iconv, which is right: Legio's texts are all UTF-8.
build_gettext() (
  cd gettext-runtime || return
  run_configure --disable-{java,csharp,libasprintf,c++} --enable-threads=windows \
    --enable-relocatable am_cv_func_iconv=no
  run_make -C intl
  run_make -C intl install
)

# GLib has an iconv inside it, which libxml2 needs too, for files that are not in UTF-8.
build_glib2_0() {
  echo de >po/LINGUAS
  with_meson -Dtests=false -Dnls=enabled -Dxattr=false -Dglib_debug=disabled
  compile_dll iconv glib/win_iconv.c
  cp "$here/iconv.h" "$prefix/include"
}

build_libxml2() {
  with_cmake . -DLIBXML2_WITH_{CATALOG,DEBUG,DOCB,FTP,HTTP,LZMA,MODULES,PROGRAMS,PYTHON}=OFF \
    -DLIBXML2_WITH_{SCHEMATRON,TESTS,XINCLUDE,XPTR,ZLIB}=OFF -DIconv_IS_BUILT_IN=OFF
}

build_libcsv() {
  compile_dll csv -I. libcsv.c
  cp csv.h "$prefix/include"
}

build_libarchive() {
  run_configure --disable-{acl,xattr,bsdtar,bsdcat,bsdcpio} \
    --without-{bz2lib,libb2,lz4,zstd,lzma,cng,openssl,xml2,expat,iconv}
  run_make install-libLTLIBRARIES install-includeHEADERS install-pkgconfigDATA
}

build_cmocka() {
  with_cmake . -DWITH_EXAMPLES=OFF
}

build_expat() {
  # Debian's patches expect the value that autoconf would give it.
  sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake
  with_cmake expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF -DEXPAT_BUILD_PKGCONFIG=ON
}

build_libpng1_6() {
  cp scripts/pnglibconf.h.prebuilt pnglibconf.h
  compile_dll png16 png{,error,get,mem,pread,read,rio,rtran,rutil,set,trans}.c \
    png{wio,write,wtran,wutil}.c -lz
  cp png.h pngconf.h pnglibconf.h "$prefix/include"
  write_pc libpng 1.6.39 png16
}

build_freetype() {
  with_meson -Dmmap=enabled
}

# Only with DLL_EXPORT does it look for its settings in the etc beside bin.
build_fontconfig() {
  with_meson -Dc_args="['-I$prefix/include', '-DDLL_EXPORT']"
}

# Every pixel passes through it, so it alone is worth the slower optimiser.
build_pixman() {
  sed -i "/^subdir('\(test\|demos\)')/d" meson.build
  with_meson -Doptimization=2 -Dsse2=enabled -Dssse3=enabled
}

build_cairo() {
  run_configure --disable-{xlib,xcb,script,interpreter,trace,gtk-doc,pthread} \
    --enable-{win32,ft,fc,png,pdf,ps,svg,gobject} LIBS=-lssp
  run_make -C src install
  run_make -C util/cairo-gobject install
}

build_harfbuzz() {
  # shellcheck disable=SC2046 # The flags are meant to split into words.
  compile_dll harfbuzz -fno-{exceptions,rtti,threadsafe-statics} -Wa,-mbig-obj \
    -DHAVE_{FREETYPE,GDI,GLIB,FT_GET_VAR_BLEND_COORDINATES,FT_DONE_MM_VAR,FT_GET_TRANSFORM} \
    '-DHB_EXTERN=__declspec(dllexport) extern' src/harfbuzz.cc -lgdi32 \
    $(PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig pkg-config --cflags --libs freetype2 glib-2.0)
  install -D -m 644 -t "$prefix/include/harfbuzz" src/hb*.h
  write_pc harfbuzz 6.0.0 harfbuzz harfbuzz
}

build_fribidi() {
  sed -i "/^subdir('\(test\|bin\)')/d" meson.build
  with_meson -Ddocs=false
}

build_pango1_0() {
  sed -i "/^subdir('\(tests\|examples\|utils\|tools\)')/d" meson.build
  with_meson -D{cairo,fontconfig,freetype}=enabled
}

build_gdk_pixbuf() {
  with_meson -D{jpeg,tiff}=disabled -Dbuiltin_loaders=png -Drelocatable=true \
    -D{docs,tests,installed_tests,man,gio_sniffing}=false
}

build_graphene() {
  with_meson -D{tests,installed_tests}=false
}

build_libepoxy() {
  with_meson -Degl=no -Dglx=no -D{tests,x11}=false
}

build_gtk4() {
  echo de >po/LINGUAS
  with_meson -D{x11-backend,wayland-backend,demos,build-examples,build-tests}=false \
    -Dmedia-gstreamer=disabled
}

build_libadwaita_1() {
  echo de >po/LINGUAS
  with_meson -D{vapi,tests,examples}=false -Dc_link_args="['-L$prefix/lib', '-lssp']"
  install -D -m 644 -t "$prefix/share/libadwaita/icons" src/icons/scalable/*/*.svg
}
