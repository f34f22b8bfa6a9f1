find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    message(STATUS "cmocka was not found, so the tests will not be built: install libcmocka-dev")
    return()
endif()

# Tests may see every folder's private headers.
add_library(internals INTERFACE)
target_include_directories(internals INTERFACE .)
target_compile_options(internals INTERFACE -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${MAZEMAKE_WERROR}>:-Werror>)
target_link_libraries(internals INTERFACE all-headers mazemake-static Freetype::Freetype PNG::PNG m)

add_executable(mazemake-bench EXCLUDE_FROM_ALL bench/bench.c)

# There is a fuzz target for each folder of inputs.
add_library(fuzz-targets STATIC fuzz/font.c fuzz/request.c fuzz/targets.c ../cli/serve/bytes.c ../cli/serve/request.c)
target_link_libraries(fuzz-targets PUBLIC internals)
option(MAZEMAKE_FUZZ "Build the libFuzzer targets, with clang" OFF)
if(MAZEMAKE_FUZZ)
    add_custom_target(fuzzers)
    file(GLOB parsers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs fuzz/inputs/*)
    foreach(parser ${parsers})
        add_executable(fuzz_${parser} fuzz/entry.c)
        target_compile_definitions(fuzz_${parser} PRIVATE FUZZ_TARGET=fuzz_${parser})
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
        target_link_libraries(fuzz_${parser} PRIVATE fuzz-targets)
        add_dependencies(fuzzers fuzz_${parser})
    endforeach()
endif()

add_library(support STATIC support/support.c support/pixels.c support/scenes.c support/solvers.c)
target_include_directories(support PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(support PUBLIC internals ${CMOCKA_LIBRARY})
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    set(allocators LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
    target_compile_definitions(support PUBLIC SANITIZED)
endif()

file(GLOB sources CONFIGURE_DEPENDS */test_*.c)
if(APPLE) # whose linker cannot divert calls
    list(FILTER sources EXCLUDE REGEX test_failures)
endif()
if(APPLE OR NOT TARGET mazemake-serve) # its test looks into /proc
    list(FILTER sources EXCLUDE REGEX test_serve)
endif()
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    add_dependencies(${name} mazemake-program mazemake-reference)
    add_test(NAME ${name} COMMAND ${name})
endforeach()

if(TARGET test_serve)
    add_dependencies(test_serve mazemake-serve)
    if(CMAKE_C_FLAGS MATCHES "-fsanitize=.*(address|thread)")
        add_library(heap-probe MODULE support/heap_probe.c)
        target_compile_definitions(test_serve PRIVATE HEAP_PROBE="$<TARGET_FILE:heap-probe>")
        add_dependencies(test_serve heap-probe)
    endif()
endif()
target_link_libraries(test_saved_inputs PRIVATE fuzz-targets)
if(NOT APPLE)
    target_link_options(test_failures PRIVATE LINKER:--wrap=write,--wrap=close,--wrap=rename,--wrap=fsync ${allocators})
endif()

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers ${PROJECT_BINARY_DIR})

add_executable(sample-library ../samples/library.c)
target_link_libraries(sample-library PRIVATE mazemake mazemake-strict)
add_test(NAME sample_library COMMAND sample-library)

# tests/releases/link builds this against a release; here it is only kept compiling.
add_executable(release-client releases/client.c)
target_link_libraries(release-client PRIVATE mazemake mazemake-strict)

add_executable(sample-game ../samples/game.c)
target_link_libraries(sample-game PRIVATE mazemake mazemake-strict)
add_test(NAME sample_game COMMAND sample-game)

# A browser sees the same files from any build, so it is not run again under the sanitizers.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
    add_test(NAME browser COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/browser/run ${PROJECT_BINARY_DIR})
    set_tests_properties(browser PROPERTIES SKIP_RETURN_CODE 77 COST 2)
endif()

# The longest begin first, so that the others run beside them.
if(TARGET test_failures)
    set_tests_properties(test_failures PROPERTIES COST 1)
endif()
