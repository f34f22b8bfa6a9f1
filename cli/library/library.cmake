# All the folders as libmazemake: shared for users, static for the program and the tests.
get_property(objects GLOBAL PROPERTY mazemake_objects)
get_property(libraries GLOBAL PROPERTY mazemake_libraries)
set(public_headers ${CMAKE_CURRENT_LIST_DIR}/include)
target_include_directories(cli-library-headers INTERFACE ${public_headers})
target_compile_definitions(cli-library PRIVATE MAZEMAKE_VERSION="${PROJECT_VERSION}")

add_library(mazemake SHARED ${objects})
add_library(mazemake-static STATIC ${objects})
foreach(library mazemake mazemake-static)
    target_include_directories(${library} INTERFACE
        "$<BUILD_INTERFACE:${public_headers}>" $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${library} PRIVATE ${libraries})
endforeach()
set_target_properties(mazemake PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

install(TARGETS mazemake EXPORT mazemake)
install(DIRECTORY ${public_headers}/ TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazemake)
install(EXPORT mazemake NAMESPACE mazemake:: FILE mazemake-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(mazemake-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazemake-config-version.cmake DESTINATION ${package_dir})

# Relative to the file itself, so that it stays right under `cmake --install --prefix`.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/mazemake.pc.in mazemake.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazemake.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
