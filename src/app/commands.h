/* The commands that belong to no one module, and the command line that chooses among them all. */
#ifndef CHOREO_APP_COMMANDS_H
#define CHOREO_APP_COMMANDS_H

#include "app/app.h"
#include "app/modules.h"
#include "host/bench.h"
#include "sdl/window.h"

extern const struct command window_command;
extern const struct command check_command;
extern const struct command init_command;
extern const struct command convert_command;
extern const struct command bench_command;

/* NULL-ended, without the window's. */
extern const struct command *const general_commands[];

/* What every command takes. */
extern const struct command_option common_options[];

/* `module` and `command` may each be NULL, for the help one level up. */
void help_print(FILE *out, const struct module *module, const struct command *command);

enum status command_line_run(int count, const char *const *arguments, FILE *out, FILE *err);

/* ---- loop.c ---- */

/* Runs until the user quits. */
enum status loop_run(struct app *app, struct window *window, const struct invocation *call);

/* ---- frame_bench.c and usage_bench.c ---- */

/* The benchmarks of the whole app, which run it in a window that needs no display.
   Each is given a fresh app and its window. A table of them ends with {0}. */
struct app_benchmark {
    const char *name;
    bool (*run)(const struct bench *bench, struct app *app, struct window *window);
};

extern const struct app_benchmark frame_benchmarks[];
extern const struct app_benchmark usage_benchmarks[];

/* ---- screenshot.c ---- */

/* Writes the image as a PNG. Returns NULL, or why it cannot. */
const char *screenshot_save(const struct image *image, const char *path);

#endif
