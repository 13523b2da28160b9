/* What the files of Midnight's commands give each other. */
#ifndef CHOREO_MIDNIGHT_COMMANDS_H
#define CHOREO_MIDNIGHT_COMMANDS_H

#include "host/bench.h"
#include "host/json.h"
#include "midnight/sim/goals.h"

/* The command's operand, or the shipped invasion. NULL once its errors are printed. */
ch_realm *realm_from_command(const struct invocation *call);

enum status realm_run_command(struct invocation *call);
enum status realm_forecast_command(struct invocation *call);
enum status realm_graph_command(struct invocation *call);
enum status realm_sensitivity_command(struct invocation *call);
enum status realm_tune_command(struct invocation *call);

/* As --nights and --play-on say. */
ch_run_length realm_run_length(struct invocation *call);

/* The rest of a line: "line 12: Westmarch falls before Moonwell". */
void realm_print_goal(FILE *out, const ch_realm *realm, int goal);

/* The fields `goals` and `all_met`, in runs. */
void realm_write_goals(struct json *json, const ch_realm *realm, const int *met, int all_met);

struct forecast_request {
    const ch_realm *realm;
    uint32_t first_seed;
    int runs;
    ch_run_length length;
    int workers;
    FILE *progress; /* may be NULL */
    /* Prints each run to `out`, in order. May be NULL. */
    void (*show_run)(const struct forecast_request *request, uint32_t seed,
                     const ch_war_outcome *outcome);
    FILE *out;
};

/* NULL when memory or threads run out. */
ch_forecast *realm_forecast(const struct forecast_request *request);

void realm_write_graphviz(const ch_realm *realm, ch_buffer *out);

/* Writes one realm that holds `copies` of this one side by side, each with its own war. */
void realm_write_copies(const ch_realm *realm, int copies, ch_buffer *out);

extern const struct benchmark midnight_benchmarks[];

#endif
