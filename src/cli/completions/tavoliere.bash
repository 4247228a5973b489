# shellcheck shell=bash
# Completion for tavoliere(6).

_tavoliere_offer() {
    local word
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}")
}

_tavoliere() {
    local games='nodino bollox' commands='tutorial resume replay show review puzzles perft engine'
    local options='--names --clock --lang --ascii --no-color --no-mouse --no-animation --numpad
        --computer --level --plain --list --help --version'
    local words=() i

    COMPREPLY=()
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --lang) _tavoliere_offer -W 'en it'; return ;;
    --clock) _tavoliere_offer -W 'off 5+3 10'; return ;;
    --computer) _tavoliere_offer -W 'first second'; return ;;
    --level) _tavoliere_offer -W '1 2 3 4 5'; return ;;
    --names) return ;;
    esac
    if [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _tavoliere_offer -W "$options"
        return
    fi
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --lang | --clock | --names | --computer | --level) ((i++)) ;;
        --*) ;;
        *) words+=("${COMP_WORDS[i]}") ;;
        esac
    done
    case ${words[0]:-}:${#words[@]} in
    :0) _tavoliere_offer -W "$games $commands" ;;
    tutorial:1 | perft:1 | puzzles:1 | engine:1) _tavoliere_offer -W "$games" ;;
    tutorial:2) _tavoliere_offer -W '1 2 3 4 5 6 7 8 9' ;;
    show:1) _tavoliere_offer -W "$games" -f ;;
    show:2 | resume:1 | replay:1 | review:1) _tavoliere_offer -f ;;
    esac
}

complete -o filenames -F _tavoliere tavoliere
