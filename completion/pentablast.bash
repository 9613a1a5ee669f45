# Completion for Pentablast's programs. Commands and options are read from --help.
# shellcheck shell=bash

_pentablast_words() {
    local program=${1/#\~\//$HOME/} word=$2 command=()
    if [[ $program == *-cli ]] && ((COMP_CWORD > 1)); then
        command=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        LC_ALL=C "$program" "${command[@]}" --help |
            sed -nE 's/^ +(-[a-z], )?(--[a-z-]+)( [A-Za-z]+)?(  .*)?$/\2/p'
    elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
        LC_ALL=C "$program" --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+).*/\1/p'
    elif [[ $word == @* && ${program##*/} == blast-* ]]; then
        echo @campaign @fans @miniatures
    elif [[ $word == @* && ${program##*/} == pentamino* ]]; then
        echo @daily @calendar
        "${program%-cli}-cli" list --all | sed -nE 's/^(@[^ ]+).*/\1/p'
    fi
}

_pentablast() {
    mapfile -t COMPREPLY < <(compgen -W "$(_pentablast_words "$1" "$2" 2>/dev/null)" -- "$2")
}

complete -o default -F _pentablast blast-cli blast-editor pentamino pentamino-cli
complete -F _pentablast pentablast
