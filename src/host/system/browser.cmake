target_sources(choreo_host PRIVATE host/system/browser.c host/system/posix_files.c)

# Libraries that have been built for the browser beforehand, or else those that Emscripten fetches.
pkg_check_modules(BUILT IMPORTED_TARGET GLOBAL sdl2 freetype2 libpng)
if(BUILT_FOUND)
    target_link_libraries(choreo_sdl PRIVATE ${BUILT_sdl2_LIBDIR}/libSDL2_ttf.a PkgConfig::BUILT)
    target_link_libraries(choreo_app PRIVATE PkgConfig::BUILT ${BUILT_sdl2_LIBDIR}/libz.a)
    target_compile_options(choreo_sdl PRIVATE -sUSE_SDL=0)
    target_link_options(choreo PRIVATE -sUSE_SDL=0)
else()
    set(fetched -sUSE_SDL=2 -sUSE_SDL_TTF=2 -sUSE_LIBPNG=1)
    target_compile_options(choreo_sdl PRIVATE ${fetched})
    target_compile_options(choreo_app PRIVATE ${fetched})
    target_link_options(choreo PRIVATE ${fetched})
endif()

# Only the rasteriser is worth the size.
target_compile_options(choreo_draw PRIVATE -O3)

set(glue ${CMAKE_CURRENT_LIST_DIR}/browser.js)
target_link_options(choreo PRIVATE --js-library=${glue}
    -sASYNCIFY -sASYNCIFY_IMPORTS=browser_await_frame
    -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
    -sMODULARIZE -sEXPORT_NAME=startChoreo -sEXPORTED_RUNTIME_METHODS=FS)

# The folder to publish.
set(site ${PROJECT_BINARY_DIR}/site)
set_target_properties(choreo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${glue})
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/browser/*)
file(MAKE_DIRECTORY ${site})
foreach(file ${pages} ${PROJECT_SOURCE_DIR}/assets/package/choreo.svg)
    configure_file(${file} ${site} COPYONLY)
endforeach()

# A link hands the libraries on, so their licences go with them.
file(GLOB licences ${BUILT_sdl2_PREFIX}/share/licenses/*/copyright)
file(WRITE ${site}/licences.txt "")
foreach(file ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/assets/fonts/LICENSE ${licences})
    file(READ ${file} text)
    file(APPEND ${site}/licences.txt "${text}\n\n")
endforeach()
