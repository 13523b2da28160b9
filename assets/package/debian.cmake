# CPack runs this on the files that it is about to pack. It adds what Debian's policy asks of a .deb.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/choreo)

file(READ ${doc}/LICENSE license)
file(READ ${doc}/LICENSE.fonts fonts_license)
file(WRITE ${doc}/copyright
     "${license}\nThe fonts that are built into the program have their own licence.\n\n${fonts_license}")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "choreo (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Package version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(CHMOD ${doc}/copyright ${doc}/changelog
     PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip --best --no-name ${doc}/changelog ${share}/man/man6/choreo.6
                COMMAND_ERROR_IS_FATAL ANY)
