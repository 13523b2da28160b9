#include "app/commands.h"

#include <signal.h>

int main(int count, char **arguments) {
    /* A file past the user's size limit is a failed write to report, not the end of the program. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)command_line_run(count - 1, (const char *const *)arguments + 1, stdout, stderr);
}
