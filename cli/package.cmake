# The manual, the font's notice, and `cpack -G DEB`.
install(FILES README.md TYPE DOC)
install(DIRECTORY docs samples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN quickstart EXCLUDE)

find_file(MAZEMAKE_FONT_NOTICE NAMES copyright OFL.txt DOC "The built-in font's licence"
    PATHS /usr/share/doc/fonts-lato /usr/share/licenses/lato-fonts /usr/share/licenses/ttf-lato
    NO_DEFAULT_PATH)
if(MAZEMAKE_FONT_NOTICE)
    install(FILES ${MAZEMAKE_FONT_NOTICE} TYPE DOC RENAME font-copyright)
else()
    message(STATUS "No licence found for the built-in font: set MAZEMAKE_FONT_NOTICE before you distribute")
endif()

set(CPACK_PACKAGE_CONTACT "The mazemake maintainers")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C library for worksheets, web images and print-ready books.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libuchardet0)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
