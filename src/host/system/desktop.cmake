target_sources(choreo_host PRIVATE host/system/desktop.c)
find_package(Threads REQUIRED)
target_link_libraries(choreo_host PUBLIC Threads::Threads)

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
target_link_libraries(choreo_sdl PRIVATE PkgConfig::SDL)
target_link_libraries(choreo_app PRIVATE PkgConfig::PNG)
