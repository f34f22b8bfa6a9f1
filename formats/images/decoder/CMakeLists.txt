find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(RSVG IMPORTED_TARGET librsvg-2.0>=2.48)
endif()
if(NOT RSVG_FOUND)
    message(STATUS "SVG, WebP, GIF and BMP files will not be read: install pkg-config and librsvg2-dev")
    return()
endif()

add_executable(mazemake-decode main.c)
set_target_properties(mazemake-decode PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# A sanitizer could not start within its limit on memory.
target_compile_options(mazemake-decode PRIVATE -fno-sanitize=all)
target_link_options(mazemake-decode PRIVATE -fno-sanitize=all)
target_link_libraries(mazemake-decode PRIVATE PkgConfig::RSVG mazemake-strict m)
add_dependencies(formats-images mazemake-decode) # which runs it
install(TARGETS mazemake-decode)
