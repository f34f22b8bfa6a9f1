add_folder(formats/io USES render/pages LIBRARIES Iconv::Iconv PNG::PNG system::deflate)
add_folder(formats/csv USES formats/io)
add_folder(formats/tilemap USES formats/io)
add_folder(formats/images USES formats/tilemap LIBRARIES PNG::PNG)
add_folder(formats/walls USES formats/io)
add_folder(formats/json USES formats/io LIBRARIES system::jansson)
add_folder(formats/text USES formats/tilemap formats/json)
add_folder(formats/png USES formats/images render/raster LIBRARIES PNG::PNG system::deflate)
add_folder(formats/svg USES formats/images)
add_folder(formats/html USES formats/svg)
embed_file(formats-html ${CMAKE_CURRENT_SOURCE_DIR}/html/player.js mm_player_script -DSQUEEZE=ON)
embed_file(formats-html ${CMAKE_CURRENT_SOURCE_DIR}/html/player.css mm_player_style -DSQUEEZE=ON)
add_folder(formats/pdf USES formats/io LIBRARIES system::hpdf system::deflate)
add_folder(formats USES formats/walls formats/json formats/text formats/png formats/html formats/pdf)

# These are loaded when they are needed. Only libjpeg's and ISA-L's headers are needed to build.
target_compile_definitions(formats-io PRIVATE
    MM_UCHARDET_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libuchardet.0.dylib,libuchardet.so.0>")
find_path(JPEG_INCLUDE_DIR jpeglib.h)
if(NOT JPEG_INCLUDE_DIR)
    message(FATAL_ERROR "jpeglib.h was not found: install libjpeg-dev")
endif()
target_include_directories(formats-images SYSTEM PRIVATE ${JPEG_INCLUDE_DIR})
target_compile_definitions(formats-images PRIVATE
    MM_RSVG_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,librsvg-2.2.dylib,librsvg-2.so.2>"
    MM_JPEG_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libjpeg.%d.dylib,libjpeg.so.%d>")
find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h)
if(NOT ISAL_INCLUDE_DIR)
    message(FATAL_ERROR "isa-l/igzip_lib.h was not found: install libisal-dev")
endif()
target_include_directories(formats-png SYSTEM PRIVATE ${ISAL_INCLUDE_DIR})
target_compile_definitions(formats-png PRIVATE
    MM_ISAL_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libisal.2.dylib,libisal.so.2>")
