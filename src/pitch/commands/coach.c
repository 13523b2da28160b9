/* `choreo pitch coach`: improves a tactic by self-play, and writes it to another file. */
#include "host/drafts.h"
#include "host/json.h"
#include "pitch/commands/commands.h"
#include "pitch/edit/coach_batch.h"
#include "pitch/edit/edits.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct training {
    const char *out;
    struct tactic_list pupil; /* just one */
    struct tactic_list opponents;
    ch_tactic_table tables[PITCH_MAX_TACTICS]; /* theirs */
    struct drafts drafts;                      /* of the pupil's text */
    ch_coach coach;
};

/* All that can be known of the file before a minute is spent on it. */
static enum status check_out(struct invocation *call, const char *out) {
    char folder[PATH_SIZE];
    if (!ch_tactic_is_file_name(out)) {
        return command_misused(call, "--out takes a file that ends in .tactic or .TAC, not \"%s\"",
                               out);
    }
    if (disk_is_folder(out)) {
        return command_failed(call, "cannot write %s: it is a folder", out);
    }
    if (disk_stamp(out).exists && !option_text(call, "force")) {
        return command_failed(call, "%s already exists; add --force to overwrite it", out);
    }
    path_folder(out, folder);
    if (access(*folder ? folder : ".", W_OK) != 0) {
        return command_failed(call, "cannot write %s: %s", out, strerror(errno));
    }
    return STATUS_OK;
}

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

/* Makes the edits in the draft of the tactic's text, and frees them. NULL, or the cause. */
static const char *apply(struct training *training, struct edits *edits) {
    int made = 0;
    const char *cause = drafts_apply(&training->drafts, edits, false, &made);
    edits_free(edits);
    return cause;
}

/* An edit that changes nothing takes the draft now, whatever becomes of the file meanwhile. */
static enum status take_draft(struct invocation *call, struct training *training) {
    const ch_document *document = training->pupil.tactics[0]->document;
    struct edits edits = {0};
    edit_replace(&edits, document, (ch_span){0}, "%s", "");
    const char *cause = apply(training, &edits);
    return cause ? command_failed(call, "cannot read %s: %s", document->name, cause) : STATUS_OK;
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

/* Text is the tactic's own with the numbers changed, so its comments and its encoding stay. */
static const char *make_file(struct training *training, ch_buffer *bytes) {
    const ch_tactic *tactic = training->pupil.tactics[0];
    struct table table = table_of(tactic);
    table.entries = ch_coach_table(&training->coach);
    if (ch_text_ends_with(training->out, ".tac")) {
        ch_tactic coached = *tactic;
        uint8_t tac[CH_TAC_SIZE];
        ch_tactic_set_cells(&coached, &table.entries);
        ch_tac_write(&coached, tac);
        ch_buffer_append(bytes, tac, sizeof tac);
        return bytes->failed ? CH_NO_MEMORY : NULL;
    }
    /* Under another name or in another folder, `from` might find another file, or none. */
    struct edits edits = {0};
    if (disk_is_same_file(training->out, tactic->document->name)) {
        table_to_edits(&table, tactic, &edits);
    } else {
        table_to_standalone_edits(&table, tactic, &edits);
    }
    const char *cause = apply(training, &edits);
    draft_encode(training->drafts.first, bytes);
    return bytes->failed ? CH_NO_MEMORY : cause;
}

static enum status write_file(struct invocation *call, struct training *training) {
    ch_buffer bytes = {0};
    const char *cause = make_file(training, &bytes);
    if (!cause) {
        cause = disk_write(training->out, bytes.bytes, bytes.size);
    }
    ch_buffer_free(&bytes);
    return cause ? command_failed(call, "cannot write %s: %s", training->out, cause) : STATUS_OK;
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
    enum status status = check_out(call, training->out);
    if (status == STATUS_OK) {
        status = pitch_tactics_add_operands(&training->pupil, call) ? STATUS_OK : STATUS_FAILED;
    }
    if (status == STATUS_OK) {
        status = load_opponents(call, &training->opponents);
    }
    return status == STATUS_OK ? take_draft(call, training) : status;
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
    /* Again, since a file of that name may have been made meanwhile. */
    if (status == STATUS_OK) {
        status = check_out(call, training->out);
    }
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
    drafts_free(&training->drafts);
    pitch_tactics_free(&training->pupil);
    pitch_tactics_free(&training->opponents);
    free(training);
    ch_match_free(match);
    return status;
}
