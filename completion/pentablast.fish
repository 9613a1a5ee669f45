# Completion for the program that this file is named after. Commands and options are read from --help.

function __pentablast_words
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l program (string replace -r '^~/' $HOME/ -- $words[1])
    set -l command
    string match -q -- '*-cli' $program; and set command $words[2]
    if string match -q -- '-*' "$word"
        LC_ALL=C $program $command --help |
            sed -nE 's/^ +(-[a-z], )?(--[a-z-]+)( [A-Za-z]+)?(  +(.*))?$/\2\t\5/p'
    else if string match -q -- '*-cli' $program; and test -z "$command"
        LC_ALL=C $program --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+)( [^ ]+)* *(.*)/\1\t\3/p'
    else if string match -qr -- '^@.* blast-' "$word $argv"
        printf '%s\n' @campaign @fans @miniatures
    else if string match -qr -- '^@.* pentamino' "$word $argv"
        set -l lister (string replace -r -- '(-cli)?$' -cli $program)
        printf '%s\n' @daily @calendar
        $lister list | sed -nE 's/^(@[^ ]+).*/\1/p'
    else if test $argv != pentablast
        __fish_complete_path "$word"
    end
end

set -l name (basename (status filename) .fish)
complete -c $name -f -a "(__pentablast_words $name 2>/dev/null)"
