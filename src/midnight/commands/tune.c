/* `choreo midnight tune`: searches the connections for a plan that meets the goals. */
#include "midnight/commands/commands.h"

#include "host/rewrite.h"
#include "midnight/edit/batches.h"

enum { MAX_RUNS = 10000000, MAX_REACH = 2 * CH_MAX_MAP_SIDE };

static double percent_of(double wars, const ch_heat *test) {
    return 100 * wars / test->all_met.runs;
}

static void print_changes(FILE *out, const ch_realm *realm, const ch_rewiring *rewiring) {
    for (int index = 0; index < realm->waypoint_count; index++) {
        const ch_realm_waypoint *waypoint = &realm->waypoints[index];
        const ch_change change = ch_rewiring_read(rewiring, realm, index);
        if (change.next[0] != waypoint->next[0] || change.next[1] != waypoint->next[1]) {
            fprintf(out, "waypoint %d: connections=%d,%d, was %d,%d  %s\n", waypoint->id,
                    realm->waypoints[change.next[0]].id, realm->waypoints[change.next[1]].id,
                    realm->waypoints[waypoint->next[0]].id, realm->waypoints[waypoint->next[1]].id,
                    waypoint->name);
        }
    }
    if (rewiring->count == 0) {
        fputs("It found no change that meets the goals more often, so the plan is as it was.\n",
              out);
    }
}

static void print_tuning(FILE *out, const ch_realm *realm, const ch_tuning *tuning) {
    const ch_heat *before = &tuning->before;
    const ch_heat *after = &tuning->after;
    print_changes(out, realm, &tuning->rewiring);
    fprintf(out, "\nIn %d wars from seed %lu, which the search did not use:\nbefore   after\n",
            after->all_met.runs, (unsigned long)tuning->test_seed);
    for (int goal = 0; goal < realm->goal_count; goal++) {
        fprintf(out, "%5.1f%%  %5.1f%%  ", percent_of(before->met[goal], before),
                percent_of(after->met[goal], after));
        realm_print_goal(out, realm, goal);
    }
    fprintf(out, "%5.1f%%  %5.1f%%  all together\n", percent_of(before->all_met.sum, before),
            percent_of(after->all_met.sum, after));
    for (int goal = 0; goal < realm->goal_count; goal++) {
        if (ch_tuning_is_out_of_reach(tuning, goal)) {
            fputs("Out of reach, with these limits and the other goals, is ", out);
            realm_print_goal(out, realm, goal);
        }
    }
}

static void write_tuning(FILE *out, const ch_realm *realm, const ch_tuning *tuning) {
    struct json json = json_begin(out);
    json_open_list(&json, "changed");
    for (int index = 0; index < tuning->rewiring.count; index++) {
        json_int(&json, NULL, realm->waypoints[tuning->rewiring.changes[index].waypoint].id);
    }
    json_close(&json);
    json_int(&json, "seed", tuning->test_seed);
    json_int(&json, "runs", tuning->after.all_met.runs);
    realm_write_goals(&json, realm, tuning->after.met, (int)tuning->after.all_met.sum);
    json_int(&json, "all_met_before", (int)tuning->before.all_met.sum);
    json_open_list(&json, "out_of_reach");
    for (int goal = 0; goal < realm->goal_count; goal++) {
        if (ch_tuning_is_out_of_reach(tuning, goal)) {
            json_int(&json, NULL, realm->goals[goal].record->line);
        }
    }
    json_end(&json);
}

static enum status search(struct invocation *call, const ch_tuner_brief *brief, ch_tuner *tuner) {
    for (; ch_tuner_batch_size(tuner) > 0; ch_tuner_next_batch(tuner)) {
        const struct job_batch batch = tuner_batch(tuner, brief->realm, call->jobs);
        const ch_short_text what =
            ch_short_print("heats, after %d of %d wars", ch_tuner_played(tuner), brief->runs);
        if (!jobs_run(&batch, call->err, what.text)) {
            return command_failed(call, CH_NO_MEMORY);
        }
    }
    return STATUS_OK;
}

static enum status tune(struct invocation *call, const ch_tuner_brief *brief, ch_tuner *tuner) {
    const ch_realm *realm = brief->realm;
    struct rewrite rewrite = {0};
    enum status status = rewrite_begin(&rewrite, call, realm->document);
    if (status == STATUS_OK) {
        status = search(call, brief, tuner);
    }
    if (status == STATUS_OK) {
        struct edits edits = {0};
        rewiring_to_edits(&ch_tuner_result(tuner)->rewiring, realm, &edits);
        status = rewrite_finish(&rewrite, call, &edits);
    }
    if (status == STATUS_OK && call->json) {
        write_tuning(call->out, realm, ch_tuner_result(tuner));
    } else if (status == STATUS_OK) {
        print_tuning(call->out, realm, ch_tuner_result(tuner));
        fprintf(call->out, "wrote %s\n", option_text(call, "out"));
    }
    rewrite_free(&rewrite);
    return status;
}

enum status realm_tune_command(struct invocation *call) {
    ch_tuner_brief brief = {.length = realm_run_length(call)};
    brief.runs = option_int(call, "runs", CH_TUNER_USUAL_RUNS, CH_TUNER_MIN_RUNS, MAX_RUNS);
    brief.changes = option_int(call, "changes", CH_TUNER_USUAL_CHANGES, 0, CH_MAX_CHANGES);
    brief.reach = option_int(call, "reach", CH_USUAL_REACH, 0, MAX_REACH);
    brief.seed = option_seed(call, 1);
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_realm *realm = realm_from_command(call);
    if (realm == NULL) {
        return STATUS_FAILED;
    }
    enum status status;
    if (realm->goal_count == 0) {
        status = command_failed(call,
                                "%s has no goal to tune for; add a line such as "
                                "goal falls=STRONGHOLD earliest=35 latest=45",
                                realm->document->name);
    } else {
        brief.realm = realm;
        ch_tuner *tuner = ch_tuner_create(&brief);
        status = tuner != NULL ? tune(call, &brief, tuner) : command_failed(call, CH_NO_MEMORY);
        free(tuner);
    }
    ch_realm_free(realm);
    return status;
}
