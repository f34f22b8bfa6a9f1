/* A PNG of something other than one maze. */
#ifndef MM_PNG_WRITER_H
#define MM_PNG_WRITER_H

#include "recording.h"
#include "sink.h"

/* Refuses a size in px that is past the limit for one. */
bool mm_check_recording_size(mm_point size, mm_task *task);

/* Opaque, and in full colour. `title` is for its metadata. */
bool mm_write_recording_png(const mm_recording *recording, mm_point size, uint32_t dpi,
                            const char *title, mm_sink *sink);

#endif
