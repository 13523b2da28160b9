/* What the tests need that differs between systems. Each has its file in system/. */
#ifndef CHOREO_TESTS_SYSTEM_H
#define CHOREO_TESTS_SYSTEM_H

#include "support/command.h"

extern const char test_null_device[];

/* As test_run, but `output` is never NULL. */
int test_command_run(const struct test_command *command, ch_buffer *output);

/* From now on the user's own folder is choreo/ in this one, here and in the programs we run. */
void test_set_home(const char *folder);

#endif
