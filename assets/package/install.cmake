# What `cmake --install` and CPack put in place: the libraries, and with CHOREO_GAME the program.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/choreo)

# The pkg-config files find the prefix from where they lie, so the tree can be moved.
file(RELATIVE_PATH up_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})

if(NOT WIN32)
    find_package(Iconv REQUIRED)
endif()
if(Iconv_FOUND AND NOT Iconv_IS_BUILT_IN)
    set(iconv_library " ${Iconv_LIBRARIES}")
endif()

function(choreo_install_pkg_config name libraries)
    list(TRANSFORM libraries PREPEND -lchoreo_)
    list(JOIN libraries " " libraries)
    configure_file(${here}/choreo.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

foreach(library core ${modules})
    install(TARGETS choreo_${library} EXPORT choreo INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
foreach(module ${modules})
    choreo_install_pkg_config(choreo-${module} ${module})
endforeach()
choreo_install_pkg_config(choreo "${modules}")
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/choreo TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/data/platformer/angels.orders
        DESTINATION ${CMAKE_INSTALL_DATADIR}/choreo)
install(EXPORT choreo NAMESPACE choreo:: FILE choreo-targets.cmake DESTINATION ${cmake_folder})
install(FILES ${here}/choreo-config.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(choreo-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/choreo-config-version.cmake DESTINATION ${cmake_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

if(NOT CHOREO_GAME)
    return()
endif()

install(TARGETS choreo)
install(FILES ${here}/choreo.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${here}/choreo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${here}/choreo.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${here}/choreo.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/assets/fonts/LICENSE TYPE DOC RENAME LICENSE.fonts)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

set(CPACK_GENERATOR TGZ)
find_program(CHOREO_SHLIBDEPS dpkg-shlibdeps)
if(CHOREO_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The choreo contributors" CACHE STRING
    "The maintainer of the .deb, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION "Doomdark's invasion from Lords of Midnight, the tactic tables of
Sensible World of Soccer and the enemies of Party of Sin: to watch, play,
edit, and take into another game as C libraries.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the programs of its games section in /usr/games, and ours is in /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian.cmake)
include(CPack)
