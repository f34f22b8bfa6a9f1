/* For .ci/musl alone: the checked calls that Debian's libraries expect of glibc, without the
 * checks. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN: the names are glibc's */
#define PASS_ON(last, call)                                                                        \
    va_list rest;                                                                                  \
    va_start(rest, last);                                                                          \
    const int length = call;                                                                       \
    va_end(rest);                                                                                  \
    return length

int __printf_chk(int flag, const char *format, ...)
{
    PASS_ON(format, vprintf(format, rest));
}

int __fprintf_chk(FILE *file, int flag, const char *format, ...)
{
    PASS_ON(format, vfprintf(file, format, rest));
}

int __sprintf_chk(char *to, int flag, size_t room, const char *format, ...)
{
    PASS_ON(format, vsprintf(to, format, rest));
}

int __snprintf_chk(char *to, size_t size, int flag, size_t room, const char *format, ...)
{
    PASS_ON(format, vsnprintf(to, size, format, rest));
}

int __vsnprintf_chk(char *to, size_t size, int flag, size_t room, const char *format, va_list rest)
{
    return vsnprintf(to, size, format, rest);
}

void *__memcpy_chk(void *to, const void *from, size_t size, size_t room)
{
    return memcpy(to, from, size);
}

void *__memset_chk(void *to, int value, size_t size, size_t room)
{
    return memset(to, value, size);
}

char *__strcpy_chk(char *to, const char *from, size_t room)
{
    return strcpy(to, from);
}

int __vfprintf_chk(FILE *file, int flag, const char *format, va_list rest)
{
    return vfprintf(file, format, rest);
}

/* GLib names these, but HarfBuzz calls nothing that leads to them. */
#define NEVER_CALLED(name)                                                                         \
    void name(void)                                                                                \
    {                                                                                              \
        __builtin_trap();                                                                          \
    }
NEVER_CALLED(__vsprintf_chk)
NEVER_CALLED(__vasprintf_chk)
NEVER_CALLED(__fdelt_chk)
NEVER_CALLED(strtoll_l)
NEVER_CALLED(strtoull_l)
NEVER_CALLED(close_range)
NEVER_CALLED(fcntl64)

char *__strncpy_chk(char *to, const char *from, size_t size, size_t room)
{
    return strncpy(to, from, size);
}

void __longjmp_chk(jmp_buf to, int value)
{
    longjmp(to, value);
}
/* NOLINTEND */
