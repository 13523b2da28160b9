#include "app/commands.h"
#include "host/bench.h"

const struct benchmark frame_benchmarks[] = {{0}};
static enum status run_window(struct invocation *call) {
    return command_failed(call, "no window yet");
}
const struct command window_command = {.name = "",
                                       .operands = "[SCENE] [FILE]",
                                       .most_operands = 1,
                                       .summary = "",
                                       .example = "",
                                       .run = run_window};
static const char *const no_kinds[] = {NULL};
static const struct command no_commands[] = {{0}};
__attribute__((weak))
const struct toolset midnight_toolset = {"midnight", no_kinds, .commands = no_commands};
__attribute__((weak))
const struct toolset pitch_toolset = {"pitch", no_kinds, .commands = no_commands};
__attribute__((weak))
const struct toolset platformer_toolset = {"platformer", no_kinds, .commands = no_commands};
