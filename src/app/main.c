#include "app/commands.h"

#include "host/system/system.h"

int main(int count, char **arguments) {
    system_start(count, arguments);
    const enum status status =
        command_line_run(count - 1, (const char *const *)arguments + 1, stdout, stderr);
    system_finish(status != STATUS_OK);
    return (int)status;
}
