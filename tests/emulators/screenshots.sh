#!/usr/bin/env bash
# screenshots.sh BUILD FOLDER: remakes the README's screenshots, each of two windows side by side.
set -euo pipefail
build=$(cd "$1" && pwd) folder=$2
# shellcheck source=tests/emulators/desktop.sh
. "$(dirname "$0")/desktop.sh"

bollox='h5 f5 e8 g5 f6 e6 g7 e7 h7 d5 f8 g8 c4 i7'
nodino='84 43 39 96 64 42 22 29 95 58 89 99 98 82 21 18 88 85 52 24 45 57 76 62 23 38 87 75'
halves=()

settle() {
    sleep 1.5
    within 60 is_still "$scratch/still"
}

# shoot TERMINAL MOVES KEYS ARGUMENT...: the keys have their X names, and each is waited for.
shoot() {
    local moves=$2 keys=$3 key
    terminal_start "$1" 13 tavoliere "${@:4}" --no-animation
    settle
    # shellcheck disable=SC2086 # moves are words
    play $moves
    for key in $keys; do
        xdotool key "$key"
        settle
    done
    settle
    halves+=("$scratch/${#halves[@]}.png")
    save_png "$scratch/still" "${halves[-1]}"
    terminal_stop
}

join() {
    convert "${halves[@]}" +append +repage +dither -colors 256 -strip "$folder/$1.png"
    halves=()
    echo "  $folder/$1.png"
}

# record GAME MOVES
record() {
    printf '[Game "%s"]\n[First "Anna"]\n[Second "Luca"]\n\n%s\n' "$1" "$2" >"$scratch/$1.txt"
    echo "$scratch/$1.txt"
}

desktop_needs xterm:xterm sakura:sakura
desktop_start
options=()

shoot vte "$bollox" 'e 5' bollox --names Anna,Luca
shoot vte "$nodino" 3 nodino --names Anna,Luca
join text

shoot sixel '' 'v Return t' replay "$(record Nodino "$nodino 53 35 51")"
shoot sixel '' 'v Return t Return t' replay "$(record Bollox 'e6 g6 d5 f7 c4 h7 b3 a2 f5 k8 g4 j8 e5 i7 c5 a1 g5')"
join review

columns=100 rows=30
shoot sixel "$bollox e5" Right bollox --names Anna,Luca
shoot sixel "$nodino" 3 nodino --names Anna,Luca
join pictures

paper=white ink=black
shoot sixel '' '' tutorial nodino 10
shoot sixel d7 '' tutorial bollox 11
join tutorial
