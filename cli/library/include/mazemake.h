/* libmazemake: make mazes, and write them as pictures, sheets and books. See docs/library.md. */
#ifndef MAZEMAKE_H
#define MAZEMAKE_H

#include <mazemake/files.h>
#include <mazemake/geometry.h>
#include <mazemake/maze.h>
#include <mazemake/options.h>

#endif
