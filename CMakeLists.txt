cmake_minimum_required(VERSION 3.19)

# The version is written once, in core.h.
file(STRINGS include/choreo/core.h version REGEX "^#define CHOREO_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(choreo VERSION ${version} LANGUAGES C
        DESCRIPTION "Three classic game AIs whose behaviour lives in hand-written data")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(top_level ON)
else()
    set(top_level OFF)
endif()

option(CHOREO_GAME "Build the game, which needs SDL2; without it, only the libraries" ${top_level})
option(CHOREO_TESTS "Build the tests, which need the game and cmocka" ${top_level})
option(CHOREO_STRICT "Make the compiler's warnings errors" OFF)
option(CHOREO_INSTALL "Add the rules that install choreo" ${top_level})
option(CHOREO_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
set(CHOREO_REFERENCE_DIR "" CACHE PATH "Other people's data, for the tests labelled reference")
set(CHOREO_PORT_LIBRARIES "" CACHE PATH "Libraries built for another system, in place of this one's")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
list(APPEND CMAKE_FIND_ROOT_PATH ${CHOREO_PORT_LIBRARIES})
include(GNUInstallDirs)
set(modules midnight pitch platformer)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # A fused multiply-add rounds differently, and would change a simulation's hash.
    add_compile_options(-ffp-contract=off -fno-math-errno)
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND NOT APPLE AND NOT WIN32)
        # Without it, gcc inlines no public function in position-independent ELF code.
        add_compile_options(-fno-semantic-interposition)
    endif()
    add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                        -Wmissing-prototypes $<$<BOOL:${CHOREO_STRICT}>:-Werror>)
    if(CMAKE_C_COMPILER_ID MATCHES "Clang")
        # A rule of C++. In C an enum's constants are ints, and they are how we name a number.
        add_compile_options(-Wno-enum-float-conversion)
    endif()
    if(MINGW)
        # Its isnan and isfinite are macros that narrow a double, in a branch that is never taken.
        add_compile_options(-Wno-float-conversion)
    endif()
endif()

add_subdirectory(src)

if(CHOREO_INSTALL)
    include(assets/package/install.cmake)
endif()

if(CHOREO_GAME AND CHOREO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
