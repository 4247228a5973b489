# shellcheck shell=bash
# Completion for tavoliere(6).

# Offers what compgen makes of these arguments, for the caller's $typed.
_tavoliere_offer() {
    local word
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "$@" -- "$typed")
}

_tavoliere() {
    local games='nodino bollox'
    local commands='tutorial resume replay study show diagram review puzzles standings perft engine'
    local options='--names --clock --lang --ascii --no-color --no-mouse --no-animation --numpad
        --computer --level --head-start --swap --lot --tips --position --graphics --plain --list
        --numbers --record --today --opponents --help --version'
    local typed=${COMP_WORDS[COMP_CWORD]} option='' prefix='' words=() word

    # Bash makes three words of --lang=it, unless = has been taken out of COMP_WORDBREAKS.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $option:$word in
        --*:=) ;;
        --*) option= ;;
        :--lang | :--clock | :--names | :--computer | :--level | :--head-start | :--tips | :--position | :--graphics)
            option=$word ;;
        :-*) ;;
        *) words+=("$word") ;;
        esac
    done
    case $typed in
    =) typed= ;;
    --*=*) option=${typed%%=*} prefix=${typed%%=*}= typed=${typed#*=} ;;
    esac

    COMPREPLY=()
    case $option:$typed in
    --lang:*) _tavoliere_offer -P "$prefix" -W 'en it'; return ;;
    --clock:*) _tavoliere_offer -P "$prefix" -W 'off 0+10 5+3 10 10/5+3 off/1'; return ;;
    --computer:*) _tavoliere_offer -P "$prefix" -W 'first second random none'; return ;;
    --level:*) _tavoliere_offer -P "$prefix" -W '1 2 3 4 5 auto'; return ;;
    --head-start:*) _tavoliere_offer -P "$prefix" -W '1 2 3'; return ;;
    --tips:*) _tavoliere_offer -P "$prefix" -W 'first second both none'; return ;;
    --graphics:*) _tavoliere_offer -P "$prefix" -W 'auto sixel kitty off'; return ;;
    --*) return ;;
    :-*) _tavoliere_offer -W "$options"; return ;;
    esac
    case ${words[0]:-}:${#words[@]} in
    :0) _tavoliere_offer -W "$games $commands" ;;
    tutorial:1 | standings:1 | perft:1 | engine:1) _tavoliere_offer -W "$games" ;;
    tutorial:2) _tavoliere_offer -W "$(echo {1..19})" ;;
    show:1 | diagram:1 | study:1 | puzzles:1) _tavoliere_offer -W "$games" -f ;;
    show:2 | diagram:2 | study:2 | puzzles:2 | resume:1 | replay:1 | review:1) _tavoliere_offer -f ;;
    esac
}

complete -o filenames -F _tavoliere tavoliere
