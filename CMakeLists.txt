cmake_minimum_required(VERSION 3.18)
project(mazemake VERSION 1.0.0 LANGUAGES C
    DESCRIPTION "Mazes as PNG, SVG, printable PDF sheets and puzzle books")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests, which need cmocka" ON)
option(MAZEMAKE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
# Pictures should not differ by whether a processor fuses multiplication and addition. The other two
# change no result, and let loops be vectorised.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
# gcc pairs a point's two numbers by way of memory, which stalls the processor at every call.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
include(GNUInstallDirs)

add_library(mazemake-strict INTERFACE)
target_compile_options(mazemake-strict INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
    -Wstrict-prototypes -Wmissing-prototypes -Wvla $<$<BOOL:${MAZEMAKE_WERROR}>:-Werror>)

find_package(Threads REQUIRED)
find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(Iconv REQUIRED)

# libharu ships no CMake or pkg-config file, and older libdeflate ships only some.
function(import_library prefix header library package)
    find_path(${prefix}_INCLUDE_DIR ${header})
    find_library(${prefix}_LIBRARY ${library})
    if(NOT ${prefix}_INCLUDE_DIR OR NOT ${prefix}_LIBRARY)
        message(FATAL_ERROR "lib${library} was not found: install ${package}")
    endif()
    add_library(system::${library} UNKNOWN IMPORTED)
    set_target_properties(system::${library} PROPERTIES
        IMPORTED_LOCATION ${${prefix}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${prefix}_INCLUDE_DIR})
endfunction()

import_library(HPDF hpdf.h hpdf libhpdf-dev)
import_library(DEFLATE libdeflate.h deflate libdeflate-dev)
import_library(UNIBREAK linebreak.h unibreak libunibreak-dev)
import_library(HARFBUZZ harfbuzz/hb.h harfbuzz libharfbuzz-dev)
import_library(FRIBIDI fribidi/fribidi.h fribidi libfribidi-dev)
import_library(THAI thai/thwbrk.h thai libthai-dev)
import_library(JPEG jpeglib.h jpeg libjpeg-dev)
import_library(ISAL isa-l/igzip_lib.h isal libisal-dev)

# add_folder(FOLDER [USES folder...] [LIBRARIES library...]) makes the C files of a folder part of
# libmazemake. It sees its own headers and those of the folders that it uses, which must have been
# added before it; so an include that leads upward does not compile.
function(add_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 its "" "" "USES;LIBRARIES")
    string(REPLACE / - name ${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.c)
    add_library(${name} OBJECT ${sources})
    add_library(${name}-headers INTERFACE)
    target_include_directories(${name}-headers INTERFACE ${PROJECT_SOURCE_DIR}/${folder})
    foreach(used ${its_USES})
        string(REPLACE / - used_name ${used})
        if(NOT TARGET ${used_name})
            message(FATAL_ERROR "${folder} cannot use ${used}, which is not below it")
        endif()
        target_link_libraries(${name}-headers INTERFACE ${used_name}-headers)
    endforeach()
    target_link_libraries(${name} PRIVATE ${name}-headers mazemake-strict ${its_LIBRARIES})
    target_link_libraries(all-headers INTERFACE ${name}-headers)
    set_property(GLOBAL APPEND PROPERTY mazemake_objects $<TARGET_OBJECTS:${name}>)
    set_property(GLOBAL APPEND PROPERTY mazemake_libraries ${its_LIBRARIES})
endfunction()
add_library(all-headers INTERFACE) # for the tests

# Compiles a file into a target, as the array SYMBOL with SYMBOL_size.
function(embed_file target file symbol)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set(script ${PROJECT_SOURCE_DIR}/render/text/embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DSYMBOL=${symbol} -DOUTPUT=${source} -P ${script})
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(formats)
add_subdirectory(cli)
include(cli/package.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
