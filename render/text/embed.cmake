# Writes the bytes of INPUT to OUTPUT as the C array SYMBOL. A string compiles far quicker than a
# list of numbers.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE "${OUTPUT}" "#include <stddef.h>\nconst unsigned char ${SYMBOL}[] = \"${bytes}\";\n"
    "const size_t ${SYMBOL}_size = sizeof ${SYMBOL} - 1;\n")
