#include "support/system/posix.h"

#include "support/testing.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

const char test_null_device[] = "/dev/null";

/* Returns 0 when there is no such program. */
static pid_t spawn(const struct test_command *command, int output, int errors) {
    posix_spawn_file_actions_t actions;
    require(posix_spawn_file_actions_init(&actions) == 0);
    require(posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0);
    require(posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO) == 0);
    pid_t child = 0;
    const int error = posix_spawnp(&child, command->words[0], &actions, NULL,
                                   (char *const *)command->words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error ? 0 : child;
}

int test_await(pid_t child) {
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int test_command_run(const struct test_command *command, ch_buffer *output) {
    int ends[2];
    require(pipe(ends) == 0);
    const pid_t child = spawn(command, ends[1], command->joins_errors ? ends[1] : STDERR_FILENO);
    close(ends[1]);
    char chunk[BUFSIZ];
    for (ssize_t count = 1; count > 0;) {
        count = read(ends[0], chunk, sizeof chunk);
        require(count >= 0);
        ch_buffer_append(output, chunk, (size_t)count);
    }
    close(ends[0]);
    return child ? test_await(child) : -1;
}

pid_t test_start(const char *program, const char *arguments, const char *output,
                 const char *errors) {
    struct test_command command;
    test_command_split(&command, program, arguments);
    const int output_file = creat(output, S_IRUSR | S_IWUSR);
    const int errors_file = creat(errors, S_IRUSR | S_IWUSR);
    require(output_file >= 0 && errors_file >= 0);
    const pid_t child = spawn(&command, output_file, errors_file);
    close(output_file);
    close(errors_file);
    require(child > 0);
    return child;
}

void test_set_home(const char *folder) {
    require(setenv("XDG_DATA_HOME", folder, 1) == 0);
}
