# shellcheck shell=bash
# A desktop that nobody sees, and the real terminals that run on it. The caller sets $build.

font='DejaVu Sans Mono' paper='#1c1c1c' ink='#d0d0d0' columns=80 rows=24
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
out=${build:?}/emulators
started=()

# Each argument is COMMAND:PACKAGE.
desktop_needs() {
    local need missing=
    for need in Xvfb:xvfb xdotool:xdotool convert:imagemagick fc-list:fontconfig "$@"; do
        command -v "${need%:*}" >/dev/null || missing+=" ${need#*:}"
    done
    [[ $(fc-list "$font" 2>/dev/null) ]] || missing+=' fonts-dejavu-core'
    [[ $missing ]] || return 0
    printf 'Missing:%s. On Debian, this installs it:\n\n    sudo apt-get install%s\n' \
        "$missing" "$missing" >&2
    exit 1
}

# Runs a command until it succeeds, for some seconds at most.
within() {
    local end=$((SECONDS + $1))
    shift
    until "$@"; do
        ((SECONDS < end)) || return 1
        sleep 0.03
    done
}

# The screen is a file. With no backing store, what is covered must be drawn again.
desktop_start() {
    scratch=$(mktemp -d)
    mkdir -p "$out"
    Xvfb -displayfd 3 -screen 0 1500x1100x24 -fbdir "$scratch" -nolisten tcp -nocursor -noreset -bs \
        3>"$scratch/display" 2>"$out/log" &
    server=$!
    trap 'terminal_stop; kill $server; wait; rm -rf "$scratch"' EXIT
    within 30 test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    screen=$scratch/Xvfb_screen0
    export DISPLAY LC_ALL=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 NO_AT_BRIDGE=1 \
        DBUS_SESSION_BUS_ADDRESS=disabled: XDG_RUNTIME_DIR=$scratch PATH=$build:$PATH
    xdotool mousemove 1499 1099
    unset TMUX STY NO_COLOR WAYLAND_DISPLAY XDG_{DATA,STATE,CONFIG,CACHE}_HOME
}

spawn() {
    "$@" >>"$out/log" 2>&1 &
    started+=($!)
}

open_xterm() {
    spawn xterm -u8 -tn xterm-256color -fa "$font" -fs "$size" -geometry "${columns}x$rows+0+0" \
        -bw 0 -bg "$paper" -fg "$ink" "${options[@]}" -e "$@"
}

open_sixel() {
    options=(-ti vt340 -xrm '*numColorRegisters: 256' "${options[@]}")
    open_xterm "$@"
}

open_mlterm() {
    spawn mlterm -g "${columns}x$rows+0+0" -b "$paper" -f "$ink" -w $((size * 4 / 3)) -O none --type=xft \
        -y xterm-256color -e "$@"
}

open_vte() {
    spawn sakura -c "$columns" -r "$rows" -f "$font $size" -x "${*@Q}"
}

open_kitty() {
    spawn kitty --config NONE -o update_check_interval=0 -o remember_window_size=no \
        -o "initial_window_width=${columns}c" -o "initial_window_height=${rows}c" \
        -o "font_size=$size" -o "background=$paper" "$@"
}

open_konsole() {
    spawn konsole --nofork --hide-menubar --hide-tabbar -p "Font=$font,$size" \
        -p "TerminalColumns=$columns" -p "TerminalRows=$rows" -e "$@"
}

open_foot() {
    spawn weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config \
        --width=1000 --height=680 --socket=weston "${options[@]}"
    within 30 test -S "$scratch/weston"
    spawn env WAYLAND_DISPLAY=weston foot -f "$font:pixelsize=$((size * 4 / 3))" "$@"
}

open_xterm_js() {
    local flags=(--no-first-run --disable-gpu --disable-quic --disable-background-networking
        --disable-component-update --disable-sync --test-type)
    ((EUID)) || flags+=(--no-sandbox)
    [[ -d $out/node_modules/@xterm/addon-image ]] || npm install --silent --prefix "$out" \
        @xterm/xterm@6.0.0 @xterm/addon-image@0.9.0 @xterm/addon-fit@0.11.0
    spawn node "$here/xterm_js.mjs" "$out/node_modules" "$HOME/address" "${*@Q}"
    within 30 test -s "$HOME/address"
    spawn chromium "${flags[@]}" --user-data-dir="$HOME/chromium" --window-position=0,0 \
        --window-size=1000,680 --app="$(<"$HOME/address")?size=$((size * 4 / 3)).5"
}

open_tmux() {
    open_sixel tmux -S "$HOME/tmux" -f /dev/null set -g status off \; \
        set -g destroy-unattached on \; set -g default-terminal tmux-256color \; new "$@"
}

# Some terminals open a window and then replace it.
take_window() {
    sleep 0.3
    window=$(xdotool search --onlyvisible --maxdepth 1 --class '[a-z]' | tail -n 1)
    [[ $window ]] && xdotool windowmove "$window" 0 0 windowfocus "$window"
} 2>/dev/null

# terminal_start TERMINAL FONT-SIZE COMMAND...; $options are the terminal's own.
terminal_start() {
    local terminal=$1 size=$2 options=("${options[@]}")
    shift 2
    HOME=$(mktemp -d "$scratch/home.XXXXXX")
    "open_$terminal" "$@"
    within 60 take_window || { echo "$terminal opened no window; see $out/log" >&2; exit 1; }
}

terminal_stop() {
    local i
    for ((i = ${#started[@]} - 1; i >= 0; i--)); do
        kill "${started[i]}" 2>/dev/null || :
        wait "${started[i]}" 2>/dev/null || :
    done
    started=()
}

# Types each word and Enter. The pause lets each move have frames of its own.
play() {
    local move
    for move; do
        xdotool type --delay 30 "$move"$'\r'
        sleep 0.1
    done
}

is_still() {
    cp "$screen" "$1" && sleep 0.6 && cmp -s "$screen" "$1"
}

# Saves the window's part of a copy of the screen.
save_png() {
    local WIDTH HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep 'WIDTH\|HEIGHT')"
    convert "xwd:$1" -crop "${WIDTH}x$HEIGHT+0+0" +repage "$2"
}
