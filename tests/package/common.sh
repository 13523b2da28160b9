# Sourced by each package test, which is given the source and build folders.
set -eu
source_folder=$1
build_folder=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip_without() {
    command -v "$1" >/dev/null || exit 77
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; fail "$*"; }
}

# Runs each scene of the program $1 from an empty folder, with only its built-in data.
run_scenes() {
    mkdir -p "$work/elsewhere"
    for scene in midnight pitch platformer; do
        line=$(cd "$work/elsewhere" && "$1" $scene --ticks 120 --screenshot $scene.png --json)
        case $line in
        *'"errors":0'*'"tick":120'*) ;;
        *) fail "$1 $scene said: $line" ;;
        esac
        head -c 4 "$work/elsewhere/$scene.png" | grep -q PNG || fail "$scene.png is no PNG"
        rm "$work/elsewhere/$scene.png"
    done
}

# Writes the manual's programs to example-N.c, and what it says they print to example-N.txt.
extract_examples() {
    awk '/^```c$/    { file = "example-" ++count ".c"; next }
         /^```text$/ { file = "example-" count ".txt"; next }
         /^```/      { file = ""; next }
         file        { print > file }' "$source_folder/docs/libraries.md" "$source_folder/docs/navigation.md"
    [ -f example-6.txt ] || fail "the manual has fewer than six examples"
}

# Runs the program $1, built from the example $2.
check_example() {
    "$1" | diff "$2.txt" - || fail "$2 does not print what the manual says"
}

# Builds and checks the examples in a CMake project that gets choreo by the lines $1.
build_examples_with_cmake() {
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.19)
project(examples C)
$1
file(GLOB examples example-*.c)
foreach(example \${examples})
    get_filename_component(name \${example} NAME_WE)
    add_executable(\${name} \${example})
    target_link_libraries(\${name} choreo::midnight choreo::pitch choreo::platformer)
endforeach()
END
    shift
    quietly cmake -B built "$@"
    quietly cmake --build built --parallel 2
    for example in example-*.c; do
        check_example "built/${example%.c}" "${example%.c}"
    done
}
