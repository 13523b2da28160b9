/* The table of the Pitch commands, and `check` and `convert` for its files. */
#include "pitch/module.h"

#include "pitch/commands/commands.h"
#include "pitch/sim/tactic.h"

#include <string.h>

static const struct command_option targets_options[] = {
    {"ball", "X,Y", "where the ball is: x 81 to 590, y 129 to 769", true},
    {"side", "top|bottom", "the goal that the team defends (default bottom)", false},
    {"sampling", "NAME", "stepped, original or bilinear (the default)", false},
    {0},
};

static const struct command_option match_options[] = {
    {"seed", "FIRST", "the first match's seed (default 1)", false},
    {"matches", "N", "how many to play (default 1)", false},
    {"rules", "MATCH", "take the skills and numbers from this match file", false},
    {"sampling", "NAME", "stepped, original or bilinear (the default)", false},
    {0},
};

static const struct command_option league_options[] = {
    {"matches", "N", "how many each pair plays (default 20)", false},
    {"seed", "FIRST", "the first match's seed (default 1)", false},
    {"rules", "MATCH", "take the skills and numbers from this match file", false},
    {"sampling", "NAME", "stepped, original or bilinear (the default)", false},
    {0},
};

static const struct command_option analyse_options[] = {
    {"matches", "N", "how many to play (default 200)", false},
    {"seed", "FIRST", "the first match's seed (default 1)", false},
    {"rules", "MATCH", "take the skills and numbers from this match file", false},
    {"sampling", "NAME", "stepped, original or bilinear (the default)", false},
    {0},
};

static const struct command_option coach_options[] = {
    {"out", "FILE", "the .tactic or .TAC file to write", true},
    {"against", "A,B", "the tactics to beat (default: those of the data folder)", false},
    {"matches", "N", "how many it may play in all (default 5000)", false},
    {"seed", "N", "the seed of the whole search (default 1)", false},
    {"rules", "MATCH", "take the skills and numbers from this match file", false},
    {"sampling", "NAME", "stepped, original or bilinear (the default)", false},
    {"force", NULL, "overwrite FILE", false},
    {0},
};

ch_match *pitch_rules_load(struct invocation *call) {
    const int sampling = option_choice(call, "sampling", CH_NONE, ch_sampling_names);
    if (call->misused) {
        return NULL;
    }
    const ch_source source = files_source(call->files);
    const char *name = option_text(call, "rules");
    ch_match *match = name != NULL ? ch_match_load(name, &source) : ch_match_of_defaults(&source);
    if (match != NULL && sampling != CH_NONE) {
        match->sampling = (ch_sampling)sampling;
    }
    return match;
}

static const struct command commands[] = {
    {"targets", "TACTIC", 1, 1, "Where each player stands for one place of the ball",
     "choreo pitch targets 4-4-2 --ball 100,700", targets_options, pitch_targets_run},
    {"match", "HOME AWAY", 2, 2, "Plays two tactics, computer against computer",
     "choreo pitch match 4-4-2 high-press --seed 1 --matches 10", match_options, pitch_match_run},
    {"league", "[TACTIC...]", 0, ANY_NUMBER,
     "Plays every pair of tactics; with none or one named, those of the data folder join in",
     "choreo pitch league MINE.TAC --matches 40", league_options, pitch_league_run},
    {"analyse", "TACTIC OPPONENT", 2, 2,
     "Where a tactic loses the ball and goals begin, and each player's figures",
     "choreo pitch analyse 5-4-1 high-press --matches 200", analyse_options, pitch_analyse_run},
    {"coach", "TACTIC", 1, 1, "Improves a tactic by self-play, and says what changed",
     "choreo pitch coach 5-4-1 --against high-press --out better.tactic", coach_options,
     pitch_coach_run},
    {0},
};

static bool check(const struct load_request *request) {
    ch_match *match = NULL;
    ch_tactic *tactic = NULL;
    if (ch_match_is_file(request->name, request->source)) {
        match = ch_match_load(request->name, request->source);
    } else {
        tactic = ch_tactic_load(request->name, request->source);
    }
    ch_reader reader = {.source = request->source};
    if (match != NULL) {
        ch_match_check(match, &reader);
    }
    if (tactic != NULL) {
        ch_tactic_check(tactic, &reader);
    }
    const bool finished = ch_reader_finish(&reader);
    ch_arena_free(reader.arena);
    const bool loaded = match != NULL || tactic != NULL;
    ch_match_free(match);
    ch_tactic_free(tactic);
    return finished && loaded;
}

static enum conversion convert(const struct load_request *request, const char *extension,
                               ch_buffer *out) {
    const bool to_tac = strcmp(extension, ".tac") == 0;
    if (!to_tac && strcmp(extension, ".tactic") != 0) {
        return CONVERSION_UNKNOWN;
    }
    ch_tactic *tactic = ch_tactic_load(request->name, request->source);
    if (tactic == NULL) {
        return CONVERSION_FAILED;
    }
    if (to_tac) {
        uint8_t bytes[CH_TAC_SIZE];
        ch_tac_write(tactic, bytes);
        ch_buffer_append(out, bytes, sizeof bytes);
    } else {
        ch_tactic_write(tactic, out);
    }
    ch_tactic_free(tactic);
    return CONVERTED;
}

const struct toolset pitch_toolset = {
    .name = "pitch",
    .kinds = (const char *const[]){"match", "tactic", NULL},
    .extensions = (const char *const[]){".tac", NULL},
    .commands = commands,
    .benchmarks = pitch_benchmarks,
    .check = check,
    .convert = convert,
};
