# A file's name says what it is:
#   test_*.c        runs by default
#   reference_*.c   needs CHOREO_REFERENCE_DIR, and has the label reference
#   slow_*.c        has the label slow, and runs only with ctest -C slow
#   any other .c    helpers, linked into the tests that call them
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^(fuzz|package)/")
set(test_pattern "/(test|reference|slow)_([a-z0-9_]+)\\.c$")
set(helpers ${sources})
list(FILTER helpers EXCLUDE REGEX ${test_pattern})
list(FILTER sources INCLUDE REGEX ${test_pattern})

add_library(choreo_testing STATIC ${helpers})
target_link_libraries(choreo_testing PUBLIC choreo_app PkgConfig::CMOCKA)
target_include_directories(choreo_testing PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(choreo_testing PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE
    CHOREO_BINARY="$<TARGET_FILE:choreo>"
    CHOREO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    CHOREO_SCRATCH_DIR="${CMAKE_CURRENT_BINARY_DIR}/scratch"
    CHOREO_REFERENCE_DIR="${CHOREO_REFERENCE_DIR}")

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
    target_link_libraries(${name} PRIVATE choreo_testing)
    add_dependencies(${name} choreo)
    if(label STREQUAL "slow")
        add_test(NAME ${name} COMMAND ${name} CONFIGURATIONS slow)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    if(NOT label STREQUAL "test")
        set_tests_properties(${name} PROPERTIES LABELS ${label})
    endif()
endforeach()
