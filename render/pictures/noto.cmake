# The art: two fonts that no system packages in a form that we can use. Each is fetched from npm,
# unless a variable names a copy, and must be the very file from which the seeds' mazes were made.
function(find_noto variable package version file checksum)
    set(${variable} "" CACHE FILEPATH "A local copy of ${file}, from npm's @expo-google-fonts/${package}@${version}")
    set(font ${${variable}})
    if(NOT font)
        set(folder ${PROJECT_BINARY_DIR}/fonts/${package}-${version})
        set(font ${folder}/package/400Regular/${file})
        if(NOT EXISTS ${font})
            file(MAKE_DIRECTORY ${folder})
            execute_process(COMMAND npm pack --silent @expo-google-fonts/${package}@${version}
                WORKING_DIRECTORY ${folder} RESULT_VARIABLE failure OUTPUT_QUIET)
            if(failure)
                message(FATAL_ERROR "npm pack could not fetch ${file} (${failure}): install npm, or set -D${variable}=FILE.ttf")
            endif()
            file(ARCHIVE_EXTRACT INPUT ${folder}/expo-google-fonts-${package}-${version}.tgz DESTINATION ${folder})
        endif()
    endif()
    file(SHA256 ${font} found)
    if(NOT found STREQUAL checksum)
        message(FATAL_ERROR "${font} is not the ${file} of @expo-google-fonts/${package}@${version}: its SHA-256 should be ${checksum}")
    endif()
    set(${variable}_FOUND ${font} CACHE INTERNAL "")
endfunction()

find_noto(MAZEMAKE_LINE_ART noto-emoji 0.4.7 NotoEmoji_400Regular.ttf
    24aaa2a20c9c06ffe9bf04284bfd1f14376a329d10122f902abe2770817eb504)
find_noto(MAZEMAKE_COLOR_ART noto-color-emoji 0.4.6 NotoColorEmoji_400Regular.ttf
    7fb39738ab18f10612d6f4595e2e8e47a0afdf34738460442d99cd0c344a4d90)

# The system's own Python comes first, since its packages are there.
find_program(MAZEMAKE_PYTHON python3 HINTS /usr/bin DOC "A Python that has fontTools")
execute_process(COMMAND ${MAZEMAKE_PYTHON} -c "import fontTools" RESULT_VARIABLE failure ERROR_QUIET)
if(failure)
    message(FATAL_ERROR "fontTools was not found: install python3-fonttools, or set -DMAZEMAKE_PYTHON to a Python that has it")
endif()

set(flat_font ${CMAKE_CURRENT_BINARY_DIR}/flat_emoji.ttf)
set(unicode_names ${CMAKE_CURRENT_BINARY_DIR}/unicode_names.txt)
set(sources ${CMAKE_CURRENT_LIST_DIR}/prepare_art.py ${MAZEMAKE_COLOR_ART_FOUND} ${MAZEMAKE_LINE_ART_FOUND})
add_custom_command(OUTPUT ${flat_font} ${unicode_names} DEPENDS ${sources} VERBATIM
    COMMAND ${MAZEMAKE_PYTHON} ${sources} ${flat_font} ${unicode_names})

embed_file(render-pictures ${MAZEMAKE_LINE_ART_FOUND} mm_line_art)
embed_file(render-pictures ${flat_font} mm_color_art)
embed_file(render-pictures ${unicode_names} mm_unicode_names)
embed_file(render-pictures ${CMAKE_CURRENT_LIST_DIR}/other_names.txt mm_other_names)
