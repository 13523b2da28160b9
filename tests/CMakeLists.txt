# A file's name says what it is:
#   test_*.c        runs by default
#   reference_*.c   needs CHOREO_REFERENCE_DIR, and has the label reference
#   slow_*.c        has the label slow, and runs only with ctest -C slow
#   any other .c    helpers, linked into the tests that call them
# A folder or a file named posix or windows is built only on that system.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^(fuzz/|layers/|package/|support/main)")
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "(^|/)posix[/.]")
else()
    list(FILTER sources EXCLUDE REGEX "(^|/)windows[/.]")
endif()
# One of the movement steps that navigation is tried with is a rigid body in Chipmunk2D.
find_library(CHIPMUNK_LIBRARY chipmunk)
if(NOT CHIPMUNK_LIBRARY)
    message(STATUS "Chipmunk2D was not found, so the tests of a rigid body are left out")
    list(FILTER sources EXCLUDE REGEX "rigid_body\\.c$")
endif()
set(test_pattern "/(test|reference|slow)_([a-z0-9_]+)\\.c$")
set(helpers ${sources})
list(FILTER helpers EXCLUDE REGEX ${test_pattern})
list(FILTER sources INCLUDE REGEX ${test_pattern})

add_library(choreo_testing STATIC ${helpers})
target_link_libraries(choreo_testing PUBLIC choreo_app PkgConfig::CMOCKA
    $<$<BOOL:${CHIPMUNK_LIBRARY}>:${CHIPMUNK_LIBRARY}>)
target_include_directories(choreo_testing PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(choreo_testing PUBLIC _DEFAULT_SOURCE
    CHOREO_BINARY="$<TARGET_FILE:choreo>"
    CHOREO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    CHOREO_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch"
    CHOREO_REFERENCE_DIR="${CHOREO_REFERENCE_DIR}")

# Every test gets this main, so one that brought its own, with its own list, would not link.
add_library(choreo_test_main OBJECT support/main.c)
target_link_libraries(choreo_test_main PUBLIC choreo_testing)
# This file is frozen with a main in it, which is set aside.
set_source_files_properties(released/test_released.c PROPERTIES
    COMPILE_DEFINITIONS main=released_main COMPILE_OPTIONS -Wno-missing-prototypes)

foreach(source ${sources})
    string(REGEX MATCH ${test_pattern} ignored ${source})
    set(label ${CMAKE_MATCH_1})
    if(label STREQUAL "reference" AND NOT CHOREO_REFERENCE_DIR)
        continue()
    endif()
    # midnight/test_battle.c is the target and the test midnight.test_battle
    string(REGEX REPLACE "\\.c$" "" name ${source})
    string(REPLACE "/" "." name ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE choreo_test_main)
    add_dependencies(${name} choreo)
    if(label STREQUAL "slow")
        add_test(NAME ${name} COMMAND ${name} CONFIGURATIONS slow)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 FIXTURES_REQUIRED emulator)
    if(NOT label STREQUAL "test")
        set_tests_properties(${name} PROPERTIES LABELS ${label})
    endif()
endforeach()

if(WIN32 AND CMAKE_CROSSCOMPILING_EMULATOR)
    add_test(NAME windows.start_wine COMMAND ${CMAKE_COMMAND}
             -P ${CMAKE_CURRENT_SOURCE_DIR}/windows/start_wine.cmake)
    set_tests_properties(windows.start_wine PROPERTIES FIXTURES_SETUP emulator)
endif()

# It plugs in SDL's virtual devices.
pkg_check_modules(SDL_CORE REQUIRED IMPORTED_TARGET sdl2)
target_link_libraries(sdl.test_devices PRIVATE PkgConfig::SDL_CORE)

add_subdirectory(layers)

# A fuzzer for each kind of file. Without CHOREO_FUZZ one is declared, never built, for the linter.
add_custom_target(fuzzers)
foreach(kind realm campaign tactic tac match level orders lesson vocabulary map tmx tmj ldtk)
    add_executable(fuzz_${kind} EXCLUDE_FROM_ALL fuzz/fuzz_reader.c)
    target_compile_definitions(fuzz_${kind} PRIVATE FUZZED_NAME="fuzzed.${kind}")
    target_link_libraries(fuzz_${kind} PRIVATE choreo_testing -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${kind})
    if(NOT CHOREO_FUZZ)
        break()
    endif()
endforeach()
add_executable(fuzz_recovery EXCLUDE_FROM_ALL fuzz/fuzz_recovery.c)
target_link_libraries(fuzz_recovery PRIVATE choreo_testing -fsanitize=fuzzer)
add_dependencies(fuzzers fuzz_recovery)

# These work outside the tree, as a user of the Unix packages would.
function(choreo_package_test name label)
    add_test(NAME package.${name} ${ARGN}
             COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/package/${name}.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(package.${name} PROPERTIES LABELS "${label}" SKIP_RETURN_CODE 77
                         RESOURCE_LOCK installing COST 100)
endfunction()

if(CHOREO_INSTALL AND NOT WIN32)
    choreo_package_test(libraries package)
    choreo_package_test(subproject package)
    choreo_package_test(packages package)
    choreo_package_test(clone "package;slow" CONFIGURATIONS slow)
endif()
