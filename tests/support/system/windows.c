#include "support/testing.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

const char test_null_device[] = "NUL";

/* A program gets one line, and splits it itself. No test has a word with a double quote in it. */
static void join_words(const struct test_command *command, ch_buffer *line) {
    for (const char *const *word = command->words; *word; word++) {
        require(!strchr(*word, '"'));
        if (**word && !strchr(*word, ' ')) {
            ch_buffer_print(line, "%s ", *word);
            continue;
        }
        /* Backslashes are doubled before a quote, and only there. */
        const char *backslashes = *word + strlen(*word);
        while (backslashes > *word && backslashes[-1] == '\\') {
            backslashes--;
        }
        ch_buffer_print(line, "\"%s%s\" ", *word, backslashes);
    }
    require(!line->failed);
}

/* Returns NULL when there is no such program. */
static HANDLE spawn(const struct test_command *command, HANDLE output) {
    STARTUPINFOA start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = output,
        .hStdError = command->joins_errors ? output : GetStdHandle(STD_ERROR_HANDLE),
    };
    ch_buffer line = {0};
    join_words(command, &line);
    PROCESS_INFORMATION child = {0};
    if (CreateProcessA(command->words[0], line.bytes, NULL, NULL, TRUE, 0, NULL, NULL, &start,
                       &child)) {
        CloseHandle(child.hThread);
    }
    ch_buffer_free(&line);
    return child.hProcess;
}

int test_command_run(const struct test_command *command, ch_buffer *output) {
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE reading = NULL;
    HANDLE writing = NULL;
    require(CreatePipe(&reading, &writing, &inherited, 0));
    HANDLE child = spawn(command, writing);
    CloseHandle(writing);
    char chunk[BUFSIZ];
    DWORD count = 0;
    while (ReadFile(reading, chunk, sizeof chunk, &count, NULL)) {
        ch_buffer_append(output, chunk, count);
    }
    CloseHandle(reading);
    if (!child) {
        return -1;
    }
    DWORD status = 0;
    require(WaitForSingleObject(child, INFINITE) == WAIT_OBJECT_0);
    require(GetExitCodeProcess(child, &status));
    CloseHandle(child);
    return (int)status;
}

void test_set_home(const char *folder) {
    require(SetEnvironmentVariableA("APPDATA", folder));
}
