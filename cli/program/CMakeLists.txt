# The programs link the library's objects, which starts quicker than a shared library, but see only
# its public headers.
add_executable(mazemake-program main.c arguments.c help.c serve.c terminal.c)
set_target_properties(mazemake-program PROPERTIES
    OUTPUT_NAME mazemake RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(mazemake-reference reference.c help.c)
foreach(program mazemake-program mazemake-reference)
    target_link_libraries(${program} PRIVATE mazemake-static mazemake-strict)
endforeach()
install(TARGETS mazemake-program)

function(add_reference kind file destination)
    add_custom_command(OUTPUT ${file} COMMAND mazemake-reference ${kind} > ${file}
        DEPENDS mazemake-reference)
    add_custom_target(reference-${kind} ALL DEPENDS ${file})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${destination} ${ARGN})
endfunction()

set(MAZEMAKE_ZSH_DIR ${CMAKE_INSTALL_DATADIR}/zsh/site-functions CACHE STRING "Where zsh looks for completions")
add_reference(man mazemake.1 ${CMAKE_INSTALL_MANDIR}/man1)
add_reference(bash mazemake.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME mazemake)
add_reference(fish mazemake.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
add_reference(zsh _mazemake ${MAZEMAKE_ZSH_DIR})
# Under /usr, Debian's zsh looks only here.
install(CODE "if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\")
    file(INSTALL ${CMAKE_CURRENT_BINARY_DIR}/_mazemake
        DESTINATION \${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()")
