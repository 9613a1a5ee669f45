#compdef blast-cli blast-editor pentablast pentamino pentamino-cli
# Commands and options are read from --help.

local program=${~words[1]}
local -a command found
[[ $service == *-cli ]] && ((CURRENT > 2)) && command=($words[2])

if [[ $PREFIX == -* ]]; then
    found=(${(f)"$(LC_ALL=C $program $command --help 2>/dev/null |
        sed -nE 's/^ +(-[a-z], )?(--[a-z-]+)( [A-Za-z]+)?(  +(.*))?$/\2:\5/p')"})
    _describe -t options option found
elif [[ $service == *-cli ]] && ((CURRENT == 2)); then
    found=(${(f)"$(LC_ALL=C $program --help 2>/dev/null |
        sed -nE '/^Commands:/,/^$/s/^  ([a-z-]+)( [^ ]+)* *(.*)/\1:\3/p')"})
    _describe -t commands command found
elif [[ $PREFIX == @* && $service == blast-* ]]; then
    compadd @campaign @fans @miniatures
elif [[ $PREFIX == @* && $service == pentamino* ]]; then
    compadd @daily @calendar $(${program%-cli}-cli list --all 2>/dev/null | sed -nE 's/^(@[^ ]+).*/\1/p')
elif [[ $service != pentablast ]]; then
    _files
fi
