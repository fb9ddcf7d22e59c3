# Bash completion for lastmove. Commands and options come from the program's own help.

_lastmove_words() {
    local program=$1 command=$2 previous=$3 current=$4
    if [[ $current == -* ]]; then
        "$program" --lang en ${command:+"$command"} --help 2>/dev/null |
            sed -nE 's/^  (-[a-z], )?(--[a-z-]+).*/\2/p'
    elif [[ $previous == --lang ]]; then
        echo en es zh_CN
    elif [[ -z $command ]]; then
        "$program" --lang en --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p'
    elif [[ $previous == "$command" ]]; then
        echo squares growing logs nim kayles dawson grundy \
            divisor wythoff fibonacci euclid lasker coins
    elif [[ $command == chart && $previous == "${COMP_WORDS[2]}" ]]; then
        "$program" chart "$previous" --list 2>/dev/null
    fi
}

_lastmove() {
    local command=
    ((COMP_CWORD < 2)) || [[ ${COMP_WORDS[1]} == -* ]] || command=${COMP_WORDS[1]}
    mapfile -t COMPREPLY < <(compgen -W "$(_lastmove_words "$1" "$command" "$3" "$2")" -- "$2")
}

# Anything else is a file's name.
complete -o default -F _lastmove lastmove
