/* Midnight's rows in the command line. */
#include "midnight/module.h"

#include "midnight/commands/commands.h"
#include "midnight/sim/saved.h"

#include <string.h>

ch_realm *realm_from_command(const struct invocation *call) {
    const ch_source source = files_source(call->files);
    return ch_realm_load(command_file(call, "invasion.realm"), &source);
}

static bool check(const struct load_request *request) {
    ch_game *game = ch_game_load(request->name, request->source);
    if (game == NULL) {
        return false;
    }
    const bool checked = game->state != NULL || ch_realm_check(&game->realm, request->source);
    ch_realm_free(&game->realm);
    return checked;
}

static enum conversion convert(const struct load_request *request, const char *extension,
                               ch_buffer *out) {
    if (strcmp(extension, ".dot") != 0) {
        return CONVERSION_UNKNOWN;
    }
    ch_realm *realm = ch_realm_load(request->name, request->source);
    if (realm == NULL) {
        return CONVERSION_FAILED;
    }
    realm_write_graphviz(realm, out);
    ch_realm_free(realm);
    return CONVERTED;
}

static const struct command_option run_options[] = {
    {"seed", "N", "where the dice start (default 1)", false},
    {"nights", "N", "play exactly this many nights, past the end of the game", false},
    {0},
};

static const struct command_option forecast_options[] = {
    {"runs", "N", "how many invasions to play (default 1000)", false},
    {"seed", "FIRST", "the seed of the first (default 1)", false},
    {"nights", "MOST", "give one up after this many nights (default 200)", false},
    {"play-on", NULL, "play all those nights, even when the capital has fallen", false},
    {"each", NULL, "print a line for each run, in place of the sums", false},
    {0},
};

static const struct command_option sensitivity_options[] = {
    {"runs", "N", "how many invasions measure each waypoint (default 200)", false},
    {"seed", "FIRST", "the seed of the first (default 1)", false},
    {"nights", "MOST", "give one up after this many nights (default 200)", false},
    {"play-on", NULL, "play all those nights, even when the capital has fallen", false},
    {0},
};

static const struct command_option tune_options[] = {
    {"out", "FILE", "the realm to write", true},
    {"seed", "N", "the seed of the whole search (default 1)", false},
    {"runs", "N", "how many invasions it may play in all (default 100000)", false},
    {"changes", "N", "how many waypoints it may change (default 10)", false},
    {"reach", "CELLS", "the longest new arrow (default 12)", false},
    {"nights", "MOST", "give an invasion up after this many nights (default 200)", false},
    {"play-on", NULL, "play all those nights, even when the capital has fallen", false},
    {"force", NULL, "overwrite FILE", false},
    {0},
};

static const struct command_option no_options[] = {{0}};

static const struct command commands[] = {
    {.name = "run",
     .operands = "[REALM]",
     .max_operands = 1,
     .summary = "Play one invasion with an idle player, a line a night",
     .example = "choreo midnight run --seed 7",
     .options = run_options,
     .run = realm_run_command},
    {.name = "forecast",
     .operands = "[REALM]",
     .max_operands = 1,
     .summary = "Play many invasions, and say when each stronghold falls",
     .example = "choreo midnight forecast pincer.realm --runs 1000",
     .options = forecast_options,
     .run = realm_forecast_command},
    {.name = "sensitivity",
     .operands = "[REALM]",
     .max_operands = 1,
     .summary = "Rank the waypoints by what changing their connections does",
     .example = "choreo midnight sensitivity invasion.realm",
     .options = sensitivity_options,
     .run = realm_sensitivity_command},
    {.name = "tune",
     .operands = "REALM",
     .min_operands = 1,
     .max_operands = 1,
     .summary = "Search the connections for a plan that meets the realm's goals",
     .example = "choreo midnight tune mine.realm --out tuned.realm",
     .options = tune_options,
     .run = realm_tune_command},
    {.name = "graph",
     .operands = "[REALM]",
     .max_operands = 1,
     .summary = "Solve the waypoint graph: the odds of reaching the capital from each waypoint",
     .example = "choreo midnight graph four-orders.realm",
     .options = no_options,
     .run = realm_graph_command},
    {0},
};

static const char *const kinds[] = {"realm", "campaign", NULL};

const struct toolset midnight_toolset = {
    .name = "midnight",
    .kinds = kinds,
    .commands = commands,
    .benchmarks = midnight_benchmarks,
    .check = check,
    .convert = convert,
};
