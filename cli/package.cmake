# The manual, the fonts' notices, and `cpack -G DEB`.
install(FILES README.md TYPE DOC)
install(DIRECTORY docs samples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN quickstart EXCLUDE)

function(install_notice variable name)
    find_file(${variable} NAMES copyright OFL.txt DOC "A built-in font's licence" PATHS ${ARGN} NO_DEFAULT_PATH)
    if(${variable})
        install(FILES ${${variable}} TYPE DOC RENAME ${name})
    else()
        message(STATUS "No licence found for a built-in font: set ${variable} before you distribute")
    endif()
endfunction()

install_notice(MAZEMAKE_FONT_NOTICE font-copyright
    /usr/share/doc/fonts-lato /usr/share/licenses/lato-fonts /usr/share/licenses/ttf-lato)
install_notice(MAZEMAKE_FRIENDLY_FONT_NOTICE friendly-font-copyright /usr/share/doc/fonts-quicksand)
install_notice(MAZEMAKE_PICTURE_FONT_NOTICE picture-font-copyright /usr/share/doc/fonts-symbola)

set(CPACK_PACKAGE_CONTACT "The mazemake maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C library for worksheets, web images and print-ready books.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libfontconfig1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, webp-pixbuf-loader, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
