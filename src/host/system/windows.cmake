include(host/system/desktop.cmake)
target_sources(choreo_host PRIVATE host/system/windows.c)

# We have our own main, and our commands need a console.
foreach(property LINK_LIBRARIES LINK_OPTIONS COMPILE_OPTIONS)
    get_property(values TARGET PkgConfig::SDL PROPERTY INTERFACE_${property})
    list(FILTER values EXCLUDE REGEX "mingw32(\\.a)?$|SDL2main|SDL_main|^-mwindows$")
    set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_${property} ${values})
endforeach()

# Every program that has the host layer, a test too, gets the manifest and as much stack as on Linux.
enable_language(RC)
set(assets ${PROJECT_SOURCE_DIR}/assets/windows)
add_library(choreo_resources OBJECT ${assets}/choreo.rc)
target_include_directories(choreo_resources PRIVATE ${assets})
set_source_files_properties(${assets}/choreo.rc PROPERTIES
    OBJECT_DEPENDS "${assets}/choreo.manifest;${assets}/choreo.ico")
target_sources(choreo_host INTERFACE $<TARGET_OBJECTS:choreo_resources>)
target_link_options(choreo_host INTERFACE LINKER:--stack,8388608)

add_custom_target(zip VERBATIM DEPENDS choreo
    COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:choreo> -Dsource=${PROJECT_SOURCE_DIR}
            -Dzip=${PROJECT_BINARY_DIR}/choreo-${PROJECT_VERSION}-windows.zip
            -Dprefix=${SDL_sdl2_PREFIX} -Dobjdump=${CMAKE_OBJDUMP} -Dstrip=${CMAKE_STRIP}
            -P ${assets}/zip.cmake)
