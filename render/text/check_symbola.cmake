# Stops the build if the font in FONT is a Symbola that may not go into a book for sale, and warns if
# it is not the one from which the seeds' mazes were made.
file(STRINGS "${FONT}" names ENCODING UTF-16BE REGEX "Version [0-9]+\\.[0-9]+")
file(STRINGS "${FONT}" plain_names REGEX "Version [0-9]+\\.[0-9]+")
string(REGEX MATCH "Version ([0-9]+\\.[0-9]+)" found "${names};${plain_names}")
set(version "${CMAKE_MATCH_1}")
if(NOT found OR version VERSION_GREATER 10.23)
    message(FATAL_ERROR "${FONT} is not Symbola 10.23 or earlier, and later versions are not free for "
        "commercial use: install Debian's fonts-symbola, or set -DMAZEMAKE_PICTURE_FONT to version 9.17")
elseif(NOT version VERSION_EQUAL 9.17)
    message(WARNING "${FONT} is Symbola ${version}, not 9.17, so some pictures may give other mazes")
endif()
