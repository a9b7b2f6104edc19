# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# Gives a script the folder $scratch, and a Windows of its own there.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: windows PROGRAM ARGUMENT...
windows() {
  timeout 600 wine "$@"
}

# Usage: on_drive_z PATH
on_drive_z() {
  echo "Z:${1//\//\\}"
}

# Wine passes the environment on, so it is emptied of what Windows would not have. Wine links its
# Documents to HOME, which is therefore a scratch one.
start_wine() {
  unset WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS LANGUAGE "${!LC_@}" "${!XDG_@}" "${!GDK_@}" \
    "${!GSK_@}" "${!GSETTINGS_@}"
  # Without LANG or a console, GLib asks for the console's code page, and aborts on Wine's answer.
  export HOME=$scratch/home LANG=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all,err+module
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

  mkdir "$HOME" "$WINEPREFIX"
  trap 'timeout 60 wineserver --kill --wait || true; rm -rf "$scratch"' EXIT
  timeout 60 wineserver --persistent
  windows wineboot --init >"$scratch/log" 2>&1
  windows winecfg /v win10 >"$scratch/log" 2>&1
}
