#include "support/command.h"

#include "support/testing.h"

#include <string.h>

/* Copies one word without its quotes, and returns what follows it. */
static const char *read_word(const char *text, char *word) {
    char quote = '\0';
    for (; *text && (quote || *text != ' '); text++) {
        if (*text == quote) {
            quote = '\0';
        } else if (!quote && (*text == '\'' || *text == '"')) {
            quote = *text;
        } else {
            *word++ = *text;
        }
    }
    *word = '\0';
    require(!quote);
    return text;
}

void test_command_split(struct test_command *command, const char *program, const char *arguments) {
    *command = (struct test_command){.words = {program}};
    require(strlen(arguments) < sizeof command->text);
    char *word = command->text;
    int count = 1;
    for (arguments += strspn(arguments, " "); *arguments; arguments += strspn(arguments, " ")) {
        arguments = read_word(arguments, word);
        if (strcmp(word, "2>&1") == 0) {
            command->joins_errors = true;
        } else {
            require(count < MAX_COMMAND_WORDS);
            command->words[count++] = strcmp(word, "/dev/null") == 0 ? test_null_device : word;
            word += strlen(word) + 1;
        }
    }
}

int test_run(ch_buffer *output, const char *program, const char *arguments) {
    struct test_command command;
    test_command_split(&command, program, arguments);
    ch_buffer unwanted = {0};
    const int status = test_command_run(&command, output ? output : &unwanted);
    ch_buffer_free(&unwanted);
    return status;
}

int test_choreo(ch_buffer *output, const char *arguments, ...) {
    ch_buffer text = {0};
    va_list values;
    va_start(values, arguments);
    ch_buffer_print_list(&text, arguments, values);
    va_end(values);
    require(!text.failed);
    const int status = test_run(output, CHOREO_BINARY, ch_buffer_text(&text));
    ch_buffer_free(&text);
    return status;
}
