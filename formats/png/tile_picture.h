/* A maze that a PNG shows. */
#ifndef MM_TILE_PICTURE_H
#define MM_TILE_PICTURE_H

#include "blocks.h"
#include "font.h"

/* Finds which colours are walls. Free the tiles' squares whether or not this succeeds. */
bool mm_blocks_from_png(mm_blocks *blocks, mm_bytes file, mm_task *task);

#endif
