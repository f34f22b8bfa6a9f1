/* Each C library hides these calls from a strictly conforming program in its own way. */
#define _GNU_SOURCE      /* NOLINT */
#define _DARWIN_C_SOURCE /* NOLINT */

#include "system.h"

#include <errno.h>
#include <sched.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

unsigned mm_processors(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (unsigned)online : 1;
}

/* 48 bits are plenty against repeats, and can still be typed from a page. */
bool mm_draw_seed(uint64_t *seed, mm_task *task)
{
    if (getentropy(seed, sizeof *seed) != 0)
        return mm_fail_system(task, "draw a seed from", "the system", errno);
    *seed >>= 16;
    return true;
}
