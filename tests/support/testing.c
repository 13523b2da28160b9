#include "support/testing.h"

#include "core/text.h"
#include "host/built_in.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void test_answers(const char *arguments, int status, const char *part, const char *file, int line) {
    ch_buffer output = {0};
    const int actual = test_choreo(&output, "%s 2>&1", arguments);
    if (actual != status) {
        print_error("the status is %d, not %d, after:\n%s\n", actual, status,
                    ch_buffer_text(&output));
        _fail(file, line);
    }
    test_contains(ch_buffer_text(&output), part, file, line);
    ch_buffer_free(&output);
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
