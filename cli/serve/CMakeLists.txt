# Like the program, the server sees only the library's public headers.
find_path(MICROHTTPD_INCLUDE_DIR microhttpd.h)
find_path(ZIP_INCLUDE_DIR zip.h)
find_library(MICROHTTPD_LIBRARY microhttpd)
find_library(ZIP_LIBRARY zip)
if(NOT MICROHTTPD_INCLUDE_DIR OR NOT ZIP_INCLUDE_DIR OR NOT MICROHTTPD_LIBRARY OR NOT ZIP_LIBRARY)
    message(STATUS "mazemake serve will not be built: install libmicrohttpd-dev and libzip-dev")
    return()
endif()
import_library(MICROHTTPD microhttpd.h microhttpd libmicrohttpd-dev)
import_library(ZIP zip.h zip libzip-dev)

add_executable(mazemake-serve assets.c bytes.c http.c main.c previews.c reports.c request.c work.c zip_file.c)
add_dependencies(mazemake-program mazemake-serve) # which runs it
set_target_properties(mazemake-serve PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(mazemake-serve PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mazemake-serve PRIVATE mazemake-static mazemake-strict system::microhttpd system::zip Threads::Threads)

# Every file in page/ is compiled in.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page page/*)
foreach(file ${files})
    string(MAKE_C_IDENTIFIER page_${file} symbol)
    embed_file(mazemake-serve ${CMAKE_CURRENT_SOURCE_DIR}/page/${file} ${symbol})
    string(APPEND declarations "extern const unsigned char ${symbol}[];\n")
    string(APPEND rows "    {\"/${file}\", ${symbol}},\n")
endforeach()
file(CONFIGURE OUTPUT page_files.h CONTENT
    "${declarations}static const struct {\n    const char *path;\n    const unsigned char *text;\n} page_files[] = {\n${rows}};\n")

add_custom_command(OUTPUT mazemake.svg DEPENDS mazemake-program VERBATIM COMMAND mazemake-program
    --seed 3 --size 4 --rounded --cell 24 --thickness 7 --margin 12 --marks none --solution
    --color white --solution-color gold --background 0f766e -o mazemake.svg)
add_custom_target(icon ALL DEPENDS mazemake.svg)
install(TARGETS mazemake-serve)
install(FILES mazemake.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazemake.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
