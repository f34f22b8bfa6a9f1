add_folder(render/canvas USES core/base)
add_folder(render/text USES render/canvas core/outline LIBRARIES Freetype::Freetype)
add_folder(render/pictures USES render/text)
add_folder(render/scene USES render/pictures core/analysis core/mesh)
add_folder(render/raster USES render/scene)
add_folder(render/pages USES render/scene core/design)

# The fonts are compiled in, so the program needs no file, and no font lookup, when it runs.
function(embed_font variable file package symbol)
    find_file(${variable} NAMES ${file} ${ARGN} DOC "A TrueType font to build in"
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts
        PATH_SUFFIXES truetype/lato lato lato-fonts truetype/ancient-scripts gdouros-symbola TTF truetype NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "${file} was not found: install ${package}, or set -D${variable}=FILE.ttf")
    endif()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    add_custom_command(OUTPUT ${source} DEPENDS ${${variable}} text/embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${${variable}} -DSYMBOL=${symbol} -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/text/embed.cmake)
    target_sources(render-text PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

embed_font(MAZEMAKE_FONT Lato-Regular.ttf fonts-lato mm_regular_font)
embed_font(MAZEMAKE_BOLD_FONT Lato-Bold.ttf fonts-lato mm_bold_font)
embed_font(MAZEMAKE_PICTURE_FONT Symbola_hint.ttf fonts-symbola mm_picture_font Symbola.ttf)
