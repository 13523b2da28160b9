# Each layer is a library that links only what it may use. tests/layers holds it to that.

# A library of every C file under `folder`, which links the rest of the arguments.
function(choreo_layer name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$|/host/system/[a-z_]+\\.c$")
    add_library(choreo_${name} STATIC ${sources})
    target_include_directories(choreo_${name}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(choreo_${name} PUBLIC ${ARGN})
    set_target_properties(choreo_${name} PROPERTIES CHOREO_FOLDER ${folder})
    set_property(GLOBAL APPEND PROPERTY CHOREO_LAYERS choreo_${name})
endfunction()

# Compiles the files under `folder` that match the other arguments into a layer, as a C table.
function(choreo_embed layer table folder)
    set(root ${PROJECT_SOURCE_DIR}/${folder})
    list(TRANSFORM ARGN PREPEND ${root}/)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    # Not what text editors leave behind.
    list(FILTER files EXCLUDE REGEX "/[.#][^/]*$|~$|\\.(bak|orig|swp|tmp)$")
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${table}.c)
    add_custom_command(OUTPUT ${output} DEPENDS ${files} embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -Droot=${root} "-Dfiles=${files}" -Dtable=${table}
                -Doutput=${output} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
    target_sources(choreo_${layer} PRIVATE ${output})
endfunction()

choreo_layer(core core $<$<BOOL:${UNIX}>:m>)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(choreo_core PRIVATE Iconv::Iconv)
endif()
foreach(module ${modules})
    choreo_layer(${module} ${module}/sim choreo_core)
endforeach()
choreo_embed(platformer ch_built_in_orders data/platformer angels.orders)
target_compile_definitions(choreo_platformer PRIVATE CHOREO_HAS_BUILT_IN_ORDERS)
foreach(library core ${modules})
    add_library(choreo::${library} ALIAS choreo_${library})
    set_target_properties(choreo_${library} PROPERTIES EXPORT_NAME ${library})
endforeach()

if(NOT CHOREO_GAME)
    return()
endif()

# Under -std=c11, glibc and musl show POSIX only when asked. The BSDs and macOS show it anyway.
add_compile_definitions(_DEFAULT_SOURCE)
find_package(PkgConfig REQUIRED)
if(CHOREO_PORT_LIBRARIES)
    set(ENV{PKG_CONFIG_LIBDIR} ${CHOREO_PORT_LIBRARIES}/lib/pkgconfig)
endif()

# Each of these libraries is used when it is present, and the layer does without it otherwise.
function(choreo_optional layer)
    foreach(library ${ARGN})
        string(TOUPPER ${library} capitals)
        pkg_check_modules(${capitals} IMPORTED_TARGET ${library})
        if(${capitals}_FOUND)
            target_link_libraries(choreo_${layer} PRIVATE PkgConfig::${capitals})
        endif()
        target_compile_definitions(choreo_${layer}
            PUBLIC CHOREO_HAS_${capitals}=$<BOOL:${${capitals}_FOUND}>)
    endforeach()
endfunction()

choreo_layer(host host choreo_core)
choreo_embed(host built_in_data data */*.* */lessons/*.*)
choreo_embed(host built_in_assets assets fonts/*.ttf sprites/*.txt templates/*.*)

choreo_layer(draw draw choreo_core)
choreo_layer(sdl sdl choreo_draw choreo_host)
choreo_optional(sdl fontconfig)
choreo_layer(ui ui choreo_sdl)

choreo_layer(app app choreo_ui)
foreach(module ${modules})
    choreo_layer(${module}_commands ${module}/commands choreo_${module} choreo_host)
    choreo_layer(${module}_scene ${module}/scene choreo_${module} choreo_ui)
    target_link_libraries(choreo_app PUBLIC choreo_${module}_scene choreo_${module}_commands)
endforeach()

foreach(module midnight pitch)
    choreo_layer(${module}_edit ${module}/edit choreo_${module} choreo_host)
    target_link_libraries(choreo_${module}_commands PUBLIC choreo_${module}_edit)
    target_link_libraries(choreo_${module}_scene PUBLIC choreo_${module}_edit)
endforeach()

choreo_layer(platformer_import platformer/import choreo_platformer)
target_link_libraries(choreo_platformer_commands PUBLIC choreo_platformer_import)
target_link_libraries(choreo_platformer_scene PUBLIC choreo_platformer_import)
choreo_optional(platformer_import expat jansson zlib)

add_executable(choreo app/main.c)
target_include_directories(choreo PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(choreo PRIVATE choreo_app)
set_target_properties(choreo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Each of these adds its system's files to the host layer, and finds SDL and libpng.
if(EMSCRIPTEN)
    include(host/system/browser.cmake)
elseif(WIN32)
    include(host/system/windows.cmake)
else()
    include(host/system/posix.cmake)
endif()
