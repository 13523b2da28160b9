# add_subdirectory and FetchContent give the libraries, and never look for SDL.
. "$(dirname "$0")/common.sh"
extract_examples
no_sdl=-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON

# Both name one build folder, so the second has nothing to compile again.
build_examples_with_cmake "add_subdirectory(\"$source_folder\" _deps/choreo-build)" $no_sdl
build_examples_with_cmake "include(FetchContent)
FetchContent_Declare(choreo SOURCE_DIR \"$source_folder\")
FetchContent_MakeAvailable(choreo)" $no_sdl
if grep '^SDL' built/CMakeCache.txt; then
    fail "it looked for SDL"
fi
