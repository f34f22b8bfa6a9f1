# The three lower layers as libmazemake: shared for users, static for the program and the tests.
set(objects $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:render> $<TARGET_OBJECTS:formats>)
set(public_headers ${PROJECT_SOURCE_DIR}/core/include ${PROJECT_SOURCE_DIR}/formats/include)
find_package(Threads REQUIRED)
find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(Iconv REQUIRED)

add_library(mazemake SHARED ${objects})
add_library(mazemake-static STATIC ${objects})
foreach(library mazemake mazemake-static)
    target_include_directories(${library} INTERFACE
        "$<BUILD_INTERFACE:${public_headers}>" $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${library} PRIVATE ${HPDF_LIBRARY} ${DEFLATE_LIBRARY} ${JANSSON_LIBRARY}
        PNG::PNG Freetype::Freetype Iconv::Iconv Threads::Threads ${CMAKE_DL_LIBS} m)
endforeach()
set_target_properties(mazemake PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

install(TARGETS mazemake EXPORT mazemake)
install(DIRECTORY core/include/ formats/include/ TYPE INCLUDE)

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazemake)
install(EXPORT mazemake NAMESPACE mazemake:: FILE mazemake-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(mazemake-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/mazemake-config-version.cmake DESTINATION ${package_dir})

# Relative to the file itself, so that it stays right under `cmake --install --prefix`.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/mazemake.pc.in mazemake.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mazemake.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
