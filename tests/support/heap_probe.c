/* Preloaded into a sanitized program, this answers SIGUSR1 with a line on standard output: the kB
 * that the program has allocated. Its resident size would mostly measure the sanitizer's records.
 */
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

size_t __sanitizer_get_current_allocated_bytes(void); /* NOLINT: the sanitizers' name */

static void report(int signal_number)
{
    (void)signal_number;
    char line[] = "0000000000\n";
    size_t size = __sanitizer_get_current_allocated_bytes() / 1000;
    for (size_t digit = sizeof line - 2; digit-- > 0; size /= 10)
        line[digit] = (char)('0' + size % 10);
    if (write(STDOUT_FILENO, line, sizeof line - 1) < 0)
        _exit(1);
}

__attribute__((constructor)) static void listen_for_signal(void)
{
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = report}, NULL);
}
