#!/usr/bin/env bash
# zip.sh ZIP, on a display of at least 2800 x 1600.
# Unpacks the zip for Windows, and uses its window under Wine on a display at 200%.
set -euo pipefail
zip=$(realpath "$1")
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
folder="$WINEPREFIX/drive_c/Мои игры"

# Until the newest line of JSON holds this.
await() {
    for _ in $(seq 600); do
        tail -n 1 "$work/lines" | grep -qF "$1" && return
        sleep 0.1
    done
    echo "waited in vain for $1"
    tail -n 1 "$work/lines"
    exit 1
}

# From another folder, as a shortcut would.
start() {
    wine 'C:\Мои игры\choreo\choreo.exe' --json "$@" >"$work/lines" 2>"$work/errors" &
    await '"scene":'
    window=$(xdotool search --sync --onlyvisible --name '^choreo')
    xdotool windowfocus --sync "$window"
}

wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 192 /f >/dev/null 2>&1
wineserver -w
mkdir "$folder"
(cd "$folder" && cmake -E tar xf "$zip")
cd "$work"
level=$folder/choreo/data/platformer/tour.level

echo "It finds its data, and has a pixel for each of the display's."
start platformer --example tour --paused
await 'C:/Мои игры/choreo/data/platformer/tour.level'
xdotool getwindowgeometry "$window" | grep -F 2560x1440
xdotool key F12
await 'Saved choreo-platformer-1.png'
file choreo-platformer-1.png | grep -F '2560 x 1440'

echo "It follows a file that another program saves."
echo '# theirs' >>"$level"
await 'Reloaded tour.level'

echo "What was typed is recovered after it is killed, and can be saved."
xdotool key F3 sleep 1 key ctrl+Home type '#mine'
await '"unsaved":true'
until grep -rqs '^#mine' "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/choreo/recovery; do
    [ $((tries = ${tries:-0} + 1)) -lt 100 ]
    sleep 0.1
done
sleep 1
wineserver -k
wineserver -w
start
await '"asking":"recovery"'
xdotool key r
await '"unsaved":true'
xdotool key ctrl+s
await '"unsaved":false'
grep -q '^#mine' "$level"
grep -qx '# theirs' "$level"
echo "All is well."
