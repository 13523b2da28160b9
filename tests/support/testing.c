#include "support/testing.h"

#include "core/text.h"
#include "host/built_in.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

_Noreturn void test_stop(const char *condition, const char *file, int line) {
    print_error("required: %s\n", condition);
    _fail(file, line);
    abort();
}

void test_near(double actual, double expected, double margin, const char *file, int line) {
    if (!(fabs(actual - expected) <= margin)) {
        print_error("%.12g is not within %g of %.12g\n", actual, margin, expected);
        _fail(file, line);
    }
}

void test_between(double actual, double min, double max, const char *file, int line) {
    if (!(actual >= min && actual <= max)) {
        print_error("%.12g is not from %.12g to %.12g\n", actual, min, max);
        _fail(file, line);
    }
}

void test_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

ch_file test_file(const char *name, const char *text) {
    return (ch_file){name, text, strlen(text)};
}

const ch_source *test_source(struct test_source *holder, const char *scene, const char *name,
                             const char *text) {
    *holder = (struct test_source){.memory.files = holder->files};
    int count = 0;
    if (name) {
        holder->files[count++] = test_file(name, text);
    }
    for (const ch_file *file = built_in_data; file->name; file++) {
        if (strncmp(file->name, scene, strlen(scene)) == 0) {
            require(count < CH_COUNT(holder->files));
            holder->files[count++] = (ch_file){path_name(file->name), file->bytes, file->size};
        }
    }
    holder->memory.file_count = count;
    holder->source = ch_memory_source(&holder->memory);
    return &holder->source;
}

static int run_shell(ch_buffer *output, ch_buffer *command) {
    require(!command->failed);
    FILE *pipe = popen(ch_buffer_text(command), "r");
    ch_buffer_free(command);
    require(pipe);
    char chunk[4096];
    for (size_t count = 1; count > 0;) {
        count = fread(chunk, 1, sizeof chunk, pipe);
        if (output) {
            ch_buffer_append(output, chunk, count);
        }
    }
    const int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int test_shell(ch_buffer *output, const char *format, ...) {
    ch_buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    ch_buffer_print_list(&command, format, arguments);
    va_end(arguments);
    return run_shell(output, &command);
}

int test_choreo(ch_buffer *output, const char *arguments, ...) {
    ch_buffer command = {0};
    ch_buffer_print(&command, "'%s' ", CHOREO_BINARY);
    va_list values;
    va_start(values, arguments);
    ch_buffer_print_list(&command, arguments, values);
    va_end(values);
    return run_shell(output, &command);
}

void test_folder(char folder[PATH_SIZE], const char *name) {
    require(*name && path_join(folder, CHOREO_SCRATCH_DIR, name));
    /* The test before may have left us inside it. */
    require(!disk_make_folder(CHOREO_SCRATCH_DIR) && chdir(CHOREO_SCRATCH_DIR) == 0);
    require(test_shell(NULL, "rm -rf '%s'", folder) == 0);
    require(!disk_make_folder(folder));
}

void test_write(const char *folder, const char *name, const char *text) {
    char path[PATH_SIZE];
    require(path_join(path, folder, name));
    require(!disk_write(path, text, strlen(text)));
}

double test_json_number(const char *line, const char *key) {
    char label[PATH_SIZE];
    const int length = snprintf(label, sizeof label, "\"%s\":", key);
    const char *found = strstr(line, label);
    double number = 0;
    if (!found || !ch_number_parse(found + length, &number)) {
        print_error("there is no number %s in\n%s\n", label, line);
        require(false);
    }
    return number;
}
