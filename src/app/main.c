#include "app/commands.h"

#include "host/interrupt.h"

int main(int count, char **arguments) {
    interrupt_catch();
    /* Line by line into a file or a pipe too, so that a command that is stopped leaves whole ones.
     */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    return (int)command_line_run(count - 1, (const char *const *)arguments + 1, stdout, stderr);
}
