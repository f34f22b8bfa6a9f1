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
# Pictures should not differ by whether a processor fuses multiplication and addition.
add_compile_options(-ffp-contract=off -fno-math-errno)
include(GNUInstallDirs)

add_library(mazemake-strict INTERFACE)
target_compile_options(mazemake-strict INTERFACE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
    -Wstrict-prototypes -Wmissing-prototypes -Wvla $<$<BOOL:${MAZEMAKE_WERROR}>:-Werror>)

# A layer sees its own headers and those of the layers that it names, so an upward include fails.
function(add_layer name)
    add_library(${name} OBJECT ${ARGN})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_link_libraries(${name} PRIVATE mazemake-strict)
endfunction()

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(formats)
include(formats/library/library.cmake)
add_subdirectory(cli)
include(cli/package.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
