# shellcheck shell=bash
# Sourced by the tests that play the real window under Xvfb, with real key and mouse events.
# shellcheck source=test/app/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

save=game.inward
export MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330

# eventually COMMAND...: the game runs at its own pace, so wait for a result rather than for a time.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-120}))
    while ((SECONDS < deadline)); do
        if "$@"; then return; fi
        sleep 0.2
    done
    die "never happened: $*"
}

start_display() {
    Xvfb -displayfd 3 -screen 0 "${SIZE:-640x360}x24" -noreset -nolisten tcp 3>display 2>/dev/null &
    started+=("$!")
    eventually test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

# The colour of the screen at a point.
colour_at() {
    import -window root -crop "1x1+$1+$2" -depth 8 -format '%[fx:int(255*r)] %[fx:int(255*g)] %[fx:int(255*b)]' info:
}

# The screen that shows progress is nearly black.
shows_the_world() {
    read -r red green blue <<<"$(colour_at 300 100)"
    ((red + green + blue > 120))
}

shows_magenta() {
    read -r red green blue <<<"$(colour_at 312 164)"
    ((red > 100 && blue > 100 && green < 60))
}

start_window() {
    "$inward" play --size "${SIZE:-640x360}" "$@" 2>err &
    game=$!
    started+=("$game")
}

start_game() {
    start_window "$save" --world inward:garden --record game.replay --replace
    eventually shows_the_world
}

has_quit() {
    ! kill -0 "$game" 2>/dev/null
}

# An empty line closes the console. Escape would too, but it also cancels a slow command.
console() {
    xdotool type "/$1"
    xdotool key Return Return
}

# Presses F5, and leaves the save's answer to some commands in the file out.
save_and_ask() {
    xdotool key F5
    sleep 0.3
    test -s "$save" && "$inward" script --save "$save" <<<"$1" >out
}

saved_reply_matches() {
    save_and_ask "$1" && grep -qE "$2" out
}

# Returns once the game has dealt with every event so far.
catch_up() {
    rm -f mark.png
    console "screenshot mark.png 1x1"
    eventually test -s mark.png
}

# The button that Enter would press is gold.
shows_gold_at() {
    read -r red green blue <<<"$(colour_at "$1" "$2")"
    ((red == 255 && green > 200 && blue < 150))
}

shows_the_pause_menu() {
    shows_gold_at 160 106
}
