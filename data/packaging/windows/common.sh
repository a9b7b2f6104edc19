# SPDX-License-Identifier: MIT
# shellcheck shell=bash disable=SC2034 # The scripts that read this file use its names.
#
# Where the Windows build keeps things, and what it knows of each library.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build")
cache=${XDG_CACHE_HOME:-$HOME/.cache}/legio/windows
downloads=$cache/downloads
prefix=$cache/prefix
cross_file=$cache/cross.ini
host=x86_64-w64-mingw32

# shellcheck source=data/packaging/windows/recipes.sh
. "$here/recipes.sh"

# The libraries' source packages, in the order of building.
libraries() {
  awk '/^[a-z]/ { print $1 }' "$here/sources.txt"
}

# Usage: pin LIBRARY
# Its version, whether Debian's patches come with it, and perhaps a suite.
pin() {
  awk -v name="$1" '/^[a-z]/ && $1 == name { print $2, $3, $4 }' "$here/sources.txt"
}

# Usage: checksums LIBRARY
checksums() {
  awk -v name="$1" '/^[a-z]/ { ours = $1 == name } ours && /^ / { print $1 "  " $2 }' \
    "$here/sources.txt"
}

# Usage: recipe LIBRARY
# The name of the function that builds it.
recipe() {
  echo "build_${1//[.-]/_}"
}

# Usage: fingerprint LIBRARY
# It changes with the library's source, our patch to it, its recipe or what all recipes share.
fingerprint() {
  {
    checksums "$1"
    declare -f "$(recipe "$1")" with_meson with_cmake run_configure run_make compile_dll write_pc
    cat "$here/cross.ini.in"
    [ ! -f "$here/patches/$1.patch" ] || cat "$here/patches/$1.patch"
  } | sha256sum
}

# Usage: is_built LIBRARY
is_built() {
  [ -f "$cache/built/$1" ] && [ "$(cat "$cache/built/$1")" = "$(fingerprint "$1")" ]
}
