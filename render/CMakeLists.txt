find_package(Freetype REQUIRED)

add_layer(render
    accents.c canvas.c coverage.c font.c heatmap.c layout.c lettering.c look.c marks.c network.c
    pages/captions.c pages/design.c pages/document.c pages/figures.c pages/front_matter.c
    pages/furniture.c pages/page.c pages/pagination.c pages/poster.c pages/press.c pages/slips.c pages/typeset.c
    passage_network.c raster.c scene.c square_rows.c tracer.c tubes.c wall_network.c)
target_link_libraries(render PUBLIC core Freetype::Freetype)

# The fonts are compiled in, so the program needs no file, and no font lookup, when it runs.
function(embed_font variable file symbol)
    find_file(${variable} ${file} DOC "A TrueType font to build in"
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts
        PATH_SUFFIXES truetype/lato lato lato-fonts TTF truetype NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${variable})
        message(FATAL_ERROR "${file} was not found: install fonts-lato, or set -D${variable}=FILE.ttf")
    endif()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    add_custom_command(OUTPUT ${source} DEPENDS ${${variable}} embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${${variable}} -DSYMBOL=${symbol} -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
    target_sources(render PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

embed_font(MAZEMAKE_FONT Lato-Regular.ttf mm_regular_font)
embed_font(MAZEMAKE_BOLD_FONT Lato-Bold.ttf mm_bold_font)
