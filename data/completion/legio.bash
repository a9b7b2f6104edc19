# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# Completion for legio(1). Whatever is no option is a file.

_legio() {
  [[ $2 == -* ]] || return 0
  mapfile -t COMPREPLY < <(compgen -W '--help --help-all --help-gapplication --version' -- "$2")
}

complete -o default -F _legio legio
