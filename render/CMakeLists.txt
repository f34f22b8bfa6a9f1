add_folder(render/canvas USES core/base)
add_folder(render/text USES render/canvas core/outline LIBRARIES Freetype::Freetype system::unibreak
    system::harfbuzz system::fribidi system::thai)
add_folder(render/motifs USES render/canvas)
add_folder(render/pictures USES render/text render/motifs)
add_folder(render/scenery USES render/pictures)
add_folder(render/scene USES render/scenery core/puzzles)
add_folder(render/raster USES render/scene)
set_source_files_properties(raster/painting.c PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
add_folder(render/pages USES render/scene)

# This is loaded only when it is needed, which few runs do.
find_path(FONTCONFIG_INCLUDE_DIR fontconfig/fontconfig.h)
if(NOT FONTCONFIG_INCLUDE_DIR)
    message(FATAL_ERROR "fontconfig.h was not found: install libfontconfig-dev")
endif()
target_include_directories(render-text SYSTEM PRIVATE ${FONTCONFIG_INCLUDE_DIR})
target_compile_definitions(render-text PRIVATE
    MM_FONTCONFIG_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libfontconfig.1.dylib,libfontconfig.so.1>")

# The fonts are compiled in, so the program needs no file, and no font lookup, when it runs.
function(embed_font target variable file package symbol)
    find_file(${variable} NAMES ${file} ${ARGN} DOC "A TrueType font to build in"
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts
        PATH_SUFFIXES truetype/lato lato lato-fonts truetype/quicksand quicksand truetype/ancient-scripts gdouros-symbola TTF truetype NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "${file} was not found: install ${package}, or set -D${variable}=FILE.ttf")
    endif()
    embed_file(${target} ${${variable}} ${symbol})
endfunction()

embed_font(render-text MAZEMAKE_FONT Lato-Regular.ttf fonts-lato mm_regular_font)
embed_font(render-text MAZEMAKE_BOLD_FONT Lato-Bold.ttf fonts-lato mm_bold_font)
embed_font(render-text MAZEMAKE_FRIENDLY_FONT Quicksand-Bold.ttf fonts-quicksand mm_friendly_font)
embed_font(render-pictures MAZEMAKE_PICTURE_FONT Symbola_hint.ttf fonts-symbola mm_symbola Symbola.ttf)
set(FONT ${MAZEMAKE_PICTURE_FONT})
include(text/check_symbola.cmake)
include(pictures/noto.cmake)
