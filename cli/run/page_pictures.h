/* A book's pages as pictures. */
#ifndef MM_PAGE_PICTURES_H
#define MM_PAGE_PICTURES_H

#include "puzzles.h"

/* Once the book's mazes have been made. Those of the page are made again, so that they need not all
 * be kept. */
void mm_write_page_picture(const mm_run *run, mm_document *document, uint32_t page,
                           const mm_page_writer *writer, mm_sink *sink);

#endif
