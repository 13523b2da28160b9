# Builds for Windows on another system, with MinGW-w64. Wine runs the tests.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(target x86_64-w64-mingw32)

# Debian has two builds of the compiler, and one has threads.
find_program(CMAKE_C_COMPILER NAMES ${target}-gcc-posix ${target}-gcc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES ${target}-g++-posix ${target}-g++)
find_program(CMAKE_RC_COMPILER ${target}-windres REQUIRED)
find_program(CMAKE_CROSSCOMPILING_EMULATOR wine)

list(APPEND CMAKE_FIND_ROOT_PATH /usr/${target})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
