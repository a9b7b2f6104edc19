# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# Gives a script the folder $scratch, and a Windows of its own there.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: windows PROGRAM ARGUMENT...
windows() {
  timeout 900 wine "$@"
}

# Usage: on_drive_z PATH
on_drive_z() {
  echo "Z:${1//\//\\}"
}

# Wine passes the environment on, so it is emptied of what Windows would not have. Wine would link
# its Documents to those in HOME, which is therefore empty too.
start_wine() {
  unset WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS LANG LANGUAGE "${!LC_@}" "${!XDG_@}" "${!GDK_@}" \
    "${!GSK_@}" "${!GSETTINGS_@}"
  export HOME=$scratch/home LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all,err+module
  export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

  mkdir "$HOME" "$WINEPREFIX"
  trap 'timeout 60 wineserver --kill --wait || true; rm -rf "$scratch"' EXIT
  timeout 60 wineserver --persistent
  windows wineboot --init >"$scratch/log" 2>&1
}
