#!/usr/bin/env bash
# check.sh BUILD [WORD]: plays both games in real terminals, or in the cases with that word.
#
# Each game is played twice, with a resize half way. The first time it starts late, stands still and
# is drawn afresh before each look. The second time it is the terminal's command, and is animated.
# Its window must come to match the first one's, and hold a board.
set -euo pipefail
build=$(cd "$1" && pwd) only=${2:-}
# shellcheck source=tests/emulators/desktop.sh
. "$(dirname "$0")/desktop.sh"

declare -A opening=([bollox]='h5 f5 e8 g5 a1 e6' [nodino]='63 35 53 39')
declare -A sequel=([bollox]='k10 e7 e5xe6 c4' [nodino]='93 31 13')
# The thousandths of the window that a board covers at least, and with which colours.
declare -A colours=([bollox-pictures]='100 #dcb474' [bollox-text]='100 #d7af87'
    [nodino-pictures]='100 #2e323d' [nodino-text]='4 #6c6c6c #ffaf00 #00afff')
failures=0 runs=0

holds_board() {
    local least wanted colour paint=()
    read -r least wanted <<<"${colours[$game-$expected]}"
    for colour in $wanted; do paint+=(-opaque "$colour"); done
    save_png "$1" "$scratch/window.miff"
    (($(convert "$scratch/window.miff" -fuzz 3% -fill lime "${paint[@]}" -fill black +opaque lime \
        -format '%[fx:int(1000*mean.g)]' info:) >= least))
}

is_still_board() {
    is_still "$1" && holds_board "$1"
}

# Glyphs that overhang their cells leave specks, so 50 pixels' worth of bytes may clearly differ.
matches() {
    cp "$screen" "$scratch/now"
    awk 'function value(octal) { return int(octal / 100) * 64 + int(octal / 10) % 10 * 8 + octal % 10 }
        (value($2) - value($3)) ^ 2 > 16 ^ 2 && ++count > 150 { exit 1 }' <(cmp -l "$scratch/now" "$1")
}

differs() {
    ! matches "$1"
}

fail() {
    save_png "$screen" "$out/$title.png"
    echo "FAIL $title: $1; see $out/$title.png"
    return 1
}

await_board() {
    within 30 holds_board "$screen" || fail "no board as $expected"
}

remember() {
    xdotool key ctrl+l
    within 20 is_still_board "$scratch/$1" || fail "no board as $expected when drawn afresh"
}

# The pulse passes through the still picture once in each swell.
compare() {
    if ! within 20 matches "$scratch/$1"; then
        save_png "$scratch/$1" "$out/$title-afresh.png"
        fail "the window differs from the $1 drawn afresh"
    elif [[ $game == nodino ]]; then
        within 10 differs "$scratch/$1" || fail 'nothing pulses'
    fi
}

resize() {
    xdotool windowsize --sync "$window" 1230 830
    sleep 0.5
}

# Another window comes and goes, and the focus stays where it was.
uncover() {
    xterm -fa "$font" -geometry 50x20+60+60 -e sleep 1
}

# shellcheck disable=SC2086 # moves are words
play_game() {
    await_board && play ${opening[$game]} && "$1" opening &&
        resize && await_board && play ${sequel[$game]} && ${accident:-:} && "$1" sequel
}

run() {
    local status=0
    terminal_start "$terminal" "$size" sh -c 'sleep 1; exec "$@"' sh tavoliere "$game" \
        "${arguments[@]}" --no-animation
    accident='' play_game remember || status=1
    terminal_stop
    ((status == 0)) || return 1
    terminal_start "$terminal" "$size" "${wrapper[@]}" tavoliere "$game" "${arguments[@]}"
    play_game compare || status=1
    terminal_stop
    return $status
}

# check NAME TERMINAL pictures|text FONT-SIZES [ARGUMENT...]
check() {
    local name=$1 terminal=$2 expected=$3 sizes=$4 arguments=("${@:5}") size game title
    for size in $sizes; do
        for game in bollox nodino; do
            title=$name-$size-$game
            [[ $title == *"$only"* ]] || continue
            rm -f "$out/$title"*.png
            runs=$((runs + 1))
            if run; then echo "ok   $title"; else failures=$((failures + 1)); fi
        done
    done
}

desktop_needs xterm:xterm mlterm:mlterm kitty:'kitty libgl1-mesa-dri' sakura:sakura konsole:konsole \
    foot:foot weston:weston chromium:chromium node:nodejs npm:npm tmux:tmux perl:perl
desktop_start
options=() wrapper=()

check xterm xterm text '10 13'
check xterm-sixel sixel pictures '10 13'
check mlterm mlterm pictures '10 13'
check kitty kitty pictures '10 13'
check vte vte text '10 13'
check konsole konsole pictures '10 13'
check foot foot pictures '10 13'
check xterm.js xterm_js pictures '9 13'
check tmux tmux text '10 13'

check tmux-forced tmux text 13 --graphics sixel
check konsole-forced konsole pictures 10 --graphics sixel
accident=uncover check xterm-uncovered sixel pictures 13
options=(--scale=2 --width=600 --height=400)
check foot-dense foot pictures 7
options=(-xrm '*numColorRegisters: 16')
check xterm-16-colours sixel pictures 10
options=() wrapper=(sh -c 'printf "\033[?80h\033[?1070l"; exec "$@"' sh)
check xterm-modes-left-on sixel pictures 13
# shellcheck disable=SC2016 # Perl's; 0x5414 is Linux's TIOCSWINSZ
wrapper=(perl -e 'my $size = pack "S4", 24, 80, 640, 480; ioctl STDIN, 0x5414, $size or die; exec @ARGV')
check xterm-false-pixels sixel pictures 13

echo "$((runs - failures)) of $runs passed"
((runs > 0 && failures == 0))
