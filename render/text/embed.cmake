# Writes the bytes of INPUT to OUTPUT as the C array SYMBOL. A string compiles far quicker than a
# list of numbers.
# With SQUEEZE, a script or style sheet loses its comments and spare white space. So its strings must
# hold no spaces around punctuation that matter.
if(SQUEEZE)
    file(READ "${INPUT}" text)
    string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
    string(REGEX REPLACE "(^|\n) *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "[ \n]*\n *" " " text "${text}")
    string(REGEX REPLACE " (=|=>|===|!==|&&|\\|\\||\\?|\\?\\?|\\+=) " "\\1" text "${text}")
    string(REGEX REPLACE "([{;]) " "\\1" text "${text}")
    string(HEX "${text}" hex)
else()
    file(READ "${INPUT}" hex HEX)
endif()
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <stddef.h>\nconst unsigned char ${SYMBOL}[] = \"${bytes}\";\n"
    "const size_t ${SYMBOL}_size = sizeof ${SYMBOL} - 1;\n")
