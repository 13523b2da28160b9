/* Running programs, with no shell. Arguments are parted by spaces, except within quotes. The word
   2>&1 joins the errors to the output, and /dev/null stands for the system's own null device.
   Nothing else has a meaning. */
#ifndef CHOREO_TESTS_COMMAND_H
#define CHOREO_TESTS_COMMAND_H

#include "core/buffer.h"
#include "host/path.h"

enum { MAX_COMMAND_WORDS = 64 };

struct test_command {
    const char *words[MAX_COMMAND_WORDS + 1]; /* the program first, and NULL last */
    bool joins_errors;
    char text[PATH_SIZE]; /* where the words are kept */
};

void test_command_split(struct test_command *command, const char *program, const char *arguments);

/* Runs the built binary. Appends its standard output to `output`, which may be NULL, and returns
   its exit status: -1 if it did not start, or did not end by itself. */
int test_choreo(ch_buffer *output, const char *arguments, ...) CH_PRINTF(2);

/* The same for any program. */
int test_run(ch_buffer *output, const char *program, const char *arguments);

#endif
