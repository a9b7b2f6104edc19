# SPDX-License-Identifier: MIT
# shellcheck shell=bash
#
# Completion for legio-cli(1). The program itself names its commands, options and lists. Where
# nothing here matches, Bash offers files.

# These run the program that is being completed, untranslated.
_legio_cli_ask() {
  LC_ALL=C "${program/#\~\//$HOME/}" "$@" 2>/dev/null
}

_legio_cli_lists() {
  _legio_cli_ask lists --tsv ${rules:+--rules "$rules"} | tail -n +2 | cut -f 1
}

_legio_cli_options() {
  _legio_cli_ask "$command" --help | sed -nE 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p'
}

# The words that may follow $1.
_legio_cli_values() {
  case $1 in
    --rules | --to-rules) echo irregular-ancients legio-quaternarius simple-2d6 throw-me-a-6 wars-of-princes ;;
    --layout) echo roster cards labels reference prices shopping battle report map pack pack-south pack-north ;;
    --sort) echo name list points date ;;
    --paper) echo a4 letter ;;
    --measure) echo 3in 5cm ;;
    --type) echo open hills desert marsh town woods empty ;;
    --by) echo opponent terrain row ;;
    --grid) echo square hex ;;
    --side) echo south north ;;
    --scenario) _legio_cli_ask scenarios --tsv | tail -n +2 | cut -f 1 ;;
    --south | --north | --player | --opponent-player) echo computer cautious bold rush hold ;;
    --attacker-list | --defender-list) _legio_cli_lists ;;
    -o | --output | --sheet | --search | --base) ;;
    *)
      [[ $command != @(new|audit|matchup|diff|playtest) ]] || _legio_cli_lists
      [[ $command != diff ]] || _legio_cli_values --rules
      ;;
  esac
}

_legio_cli() {
  local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} rules='' words word i

  # Bash splits --option=value into three words.
  if [[ ${COMP_WORDS[COMP_CWORD]} != = && $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  for ((i = 2; i < COMP_CWORD - 1; i++)); do
    [[ ${COMP_WORDS[i]} == --rules ]] || continue
    rules=${COMP_WORDS[i + 1]}
    [[ $rules != = ]] || rules=${COMP_WORDS[i + 2]-}
  done

  if ((COMP_CWORD == 1)); then
    words=$'--help --version\n'$(_legio_cli_ask --help | sed -nE 's/^  ([a-z-]+)  .*/\1/p')
  elif [[ $current == -* ]]; then
    words=$(_legio_cli_options)
  else
    words=$(_legio_cli_values "$previous")
  fi

  # Not compgen -W, which would expand whatever a list's id holds.
  COMPREPLY=()
  read -rd '' -a words <<<"$words"
  for word in "${words[@]}"; do
    [[ $word != "$current"* ]] || COMPREPLY+=("$word")
  done
}

complete -o default -F _legio_cli legio-cli
