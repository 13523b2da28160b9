/* `choreo pitch coach`: improves a tactic by self-play, and writes it to another file. */
#include "host/json.h"
#include "host/rewrite.h"
#include "pitch/commands/commands.h"
#include "pitch/edit/coach_batch.h"
#include "pitch/edit/edits.h"

#include <stdlib.h>
#include <string.h>

struct training {
    const char *out;
    struct tactic_list pupil; /* just one */
    struct tactic_list opponents;
    ch_tactic_table tables[PITCH_MAX_TACTICS]; /* theirs */
    struct rewrite rewrite;                    /* of the pupil's text */
    ch_coach coach;
};

static enum status load_opponents(struct invocation *call, struct tactic_list *list) {
    const char *names = option_text(call, "against");
    if (names == NULL) {
        return pitch_tactics_add_presets(list, call) ? STATUS_OK : STATUS_FAILED;
    }
    for (const char *next = names;; next++) {
        char name[PATH_SIZE];
        const size_t length = strcspn(next, ",");
        if (length == 0 || length >= sizeof name) {
            return command_misused(call, "--against takes tactics parted by commas, not \"%s\"",
                                   names);
        }
        snprintf(name, sizeof name, "%.*s", (int)length, next);
        if (!pitch_tactics_add(list, call, name)) {
            return STATUS_FAILED;
        }
        next += length;
        if (*next == '\0') {
            return STATUS_OK;
        }
    }
}

static enum status train(const struct invocation *call, ch_coach *coach) {
    for (; ch_coach_batch_size(coach) > 0; ch_coach_next_batch(coach)) {
        const struct job_batch plan = coach_batch(coach, call->jobs);
        const ch_short_text what =
            ch_short_print("matches, step %d of %d", coach->batch + 1, coach->generations + 1);
        if (!jobs_run(&plan, call->err, what.text)) {
            return command_failed(call, CH_NO_MEMORY);
        }
    }
    return STATUS_OK;
}

static enum status write_file(const struct invocation *call, struct training *training) {
    const ch_tactic *tactic = training->pupil.tactics[0];
    struct table table = table_of(tactic);
    table.entries = ch_coach_table(&training->coach);
    if (ch_text_ends_with(training->out, ".tac")) {
        ch_tactic coached = *tactic;
        uint8_t tac[CH_TAC_SIZE];
        ch_tactic_set_cells(&coached, &table.entries);
        ch_tac_write(&coached, tac);
        return rewrite_finish_with(call, &(ch_buffer){.bytes = (char *)tac, .size = sizeof tac});
    }
    /* Under another name or in another folder, `from` might find another file, or none. */
    struct edits edits = {0};
    if (disk_is_same_file(training->out, tactic->document->name)) {
        table_to_edits(&table, tactic, &edits);
    } else {
        table_to_standalone_edits(&table, tactic, &edits);
    }
    return rewrite_finish(&training->rewrite, call, &edits);
}

static void write_report(FILE *out, const struct training *training, const char *change) {
    const ch_coach *coach = &training->coach;
    const ch_points gain = ch_league_standing_gain(&coach->before, &coach->after);
    struct json json = json_begin(out);
    json_text(&json, "tactic", training->pupil.tactics[0]->title);
    json_text(&json, "out", training->out);
    json_int(&json, "matches", coach->played);
    json_flag(&json, "improved", ch_coach_has_improved(coach));
    json_number(&json, "before", ch_league_standing_points(&coach->before).mean, 3);
    json_number(&json, "after", ch_league_standing_points(&coach->after).mean, 3);
    json_number(&json, "gain", gain.mean, 3);
    json_number(&json, "low", gain.low, 3);
    json_number(&json, "high", gain.high, 3);
    json_text(&json, "change", change);
    json_end(&json);
}

static enum status report(const struct invocation *call, const struct training *training) {
    ch_buffer text = {0};
    ch_coach_describe_change(&training->coach, &text);
    if (call->json) {
        write_report(call->out, training, ch_buffer_text(&text));
    } else {
        ch_buffer_print(&text, "\n");
        ch_coach_describe_gain(&training->coach, &text);
        fprintf(call->out, "%s\nwrote %s\n", ch_buffer_text(&text), training->out);
    }
    const bool failed = text.failed;
    ch_buffer_free(&text);
    return failed ? command_failed(call, CH_NO_MEMORY) : STATUS_OK;
}

static enum status prepare(struct invocation *call, struct training *training) {
    if (!ch_tactic_is_file_name(training->out)) {
        return command_misused(call, "--out takes a file that ends in .tactic or .TAC, not \"%s\"",
                               training->out);
    }
    if (!pitch_tactics_add_operands(&training->pupil, call)) {
        return STATUS_FAILED;
    }
    const enum status status = load_opponents(call, &training->opponents);
    if (status != STATUS_OK) {
        return status;
    }
    return rewrite_begin(&training->rewrite, call, training->pupil.tactics[0]->document);
}

static enum status run(struct invocation *call, struct training *training, ch_coach_brief brief) {
    enum status status = prepare(call, training);
    if (status != STATUS_OK) {
        return status;
    }
    for (int index = 0; index < training->opponents.count; index++) {
        training->tables[index] = ch_tactic_cells(training->opponents.tactics[index]);
    }
    brief.tactic = training->pupil.tactics[0];
    brief.opponents = training->tables;
    brief.opponent_count = training->opponents.count;
    ch_coach_start(&training->coach, &brief);
    status = train(call, &training->coach);

    if (status == STATUS_OK) {
        status = write_file(call, training);
    }
    return status == STATUS_OK ? report(call, training) : status;
}

enum status pitch_coach_run(struct invocation *call) {
    ch_coach_brief brief = {.seed = option_seed(call, 1)};
    brief.matches = option_int(call, "matches", CH_COACH_USUAL_MATCHES, 1, PITCH_MAX_MATCHES);
    ch_match *match = pitch_rules_load(call);
    if (match == NULL) {
        return call->misused ? STATUS_USAGE : STATUS_FAILED;
    }
    struct training *training = calloc(1, sizeof *training);
    if (training == NULL) {
        ch_match_free(match);
        return command_failed(call, CH_NO_MEMORY);
    }
    brief.match = match;
    training->out = option_text(call, "out");
    const enum status status = run(call, training, brief);
    rewrite_free(&training->rewrite);
    pitch_tactics_free(&training->pupil);
    pitch_tactics_free(&training->opponents);
    free(training);
    ch_match_free(match);
    return status;
}
