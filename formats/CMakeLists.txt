find_package(PNG REQUIRED)
find_package(Iconv REQUIRED)

add_layer(formats
    format.c io/deflate.c io/destination.c io/encoding.c io/libpng.c io/names.c io/outfile.c io/sink.c io/source.c io/system.c jobs/clashes.c jobs/delivery.c
    jobs/distinct.c jobs/files.c jobs/idle_options.c jobs/rehearsal.c jobs/series.c
    jobs/series_masks.c jobs/series_mazes.c jobs/targets.c jobs/volume.c options/colors.c
    options/options.c options/recipe.c options/settings.c options/spelling.c options/table.c
    options/values.c readers/csv.c readers/json.c readers/json_text.c readers/mask.c
    readers/plan.c readers/png_pixels.c readers/picture_mask.c readers/symbols.c readers/tilemap.c readers/tilemap_ends.c readers/line_drawing.c readers/blocks.c readers/block_text.c readers/tile_picture.c readers/wall_codes.c readers/drawing_text.c readers/drawn_maze.c readers/saved_maze.c readers/wall_list.c writers/haru.c
    writers/json.c writers/pdf.c writers/pdf_content.c writers/pdf_font.c writers/png.c writers/png_bands.c
    writers/stats.c writers/svg.c writers/text_art.c writers/truetype.c writers/wall_list.c)
target_link_libraries(formats PUBLIC render PNG::PNG Iconv::Iconv)

# Loaded when it is needed, and done without where it is missing.
target_compile_definitions(formats PRIVATE
    MM_UCHARDET_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libuchardet.0.dylib,libuchardet.so.0>")

# libharu ships no CMake or pkg-config file, and older libdeflate and Jansson ship only some.
function(use_library prefix header library package)
    find_path(${prefix}_INCLUDE_DIR ${header})
    find_library(${prefix}_LIBRARY ${library})
    if(NOT ${prefix}_INCLUDE_DIR OR NOT ${prefix}_LIBRARY)
        message(FATAL_ERROR "lib${library} was not found: install ${package}")
    endif()
    target_include_directories(formats SYSTEM PUBLIC ${${prefix}_INCLUDE_DIR})
    target_link_libraries(formats PUBLIC ${${prefix}_LIBRARY})
endfunction()

use_library(HPDF hpdf.h hpdf libhpdf-dev)
use_library(DEFLATE libdeflate.h deflate libdeflate-dev)
use_library(JANSSON jansson.h jansson libjansson-dev)
