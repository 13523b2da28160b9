/* `choreo midnight graph`: the odds of the plan, a line a waypoint. */
#include "midnight/commands/commands.h"

#include "core/text.h"
#include "host/json.h"
#include "midnight/sim/plan.h"

enum { JSON_DECIMALS = 9 };

static void write_odds(FILE *out, const ch_realm *realm, int index, ch_waypoint_odds odds) {
    struct json json = json_begin(out);
    json_int(&json, "waypoint", realm->waypoints[index].id);
    json_number(&json, "reach", ch_plan_capital(realm) == CH_NONE ? NAN : odds.reach,
                JSON_DECIMALS);
    json_number(&json, "picks", odds.certain ? odds.picks : NAN, JSON_DECIMALS);
    json_flag(&json, "used", odds.used);
    json_end(&json);
}

static ch_short_text number_text(double metric) {
    return isfinite(metric) ? ch_number_format(metric, 2) : (ch_short_text){"?"};
}

static void print_odds(FILE *out, const ch_realm *realm, int index, ch_waypoint_odds odds) {
    const ch_realm_waypoint *waypoint = &realm->waypoints[index];
    const ch_short_text reach = number_text(100 * odds.reach);
    const ch_short_text picks = number_text(odds.picks);
    fprintf(out, "%8d %5d %5d %7s %8s %4s  %s\n", waypoint->id,
            realm->waypoints[waypoint->next[0]].id, realm->waypoints[waypoint->next[1]].id,
            ch_plan_capital(realm) == CH_NONE ? "-" : reach.text, odds.certain ? picks.text : "-",
            odds.used ? "yes" : "no", waypoint->name);
}

static void print_graph(FILE *out, const ch_realm *realm, const ch_waypoint_odds *odds) {
    int used = 0;
    fprintf(out, "%s: the chance of reaching the capital, and the picks expected on the way\n",
            realm->document->title);
    fputs("waypoint connections reach %    picks used\n", out);
    for (int index = 0; index < realm->waypoint_count; index++) {
        print_odds(out, realm, index, odds[index]);
        used += odds[index].used;
    }
    fprintf(out, "Route regiments can come to %d of %d waypoints.\n", used, realm->waypoint_count);
}

enum status realm_graph_command(struct invocation *call) {
    ch_realm *realm = realm_from_command(call);
    if (realm == NULL) {
        return STATUS_FAILED;
    }
    ch_waypoint_odds *odds = ch_plan_solve(realm);
    enum status status = STATUS_OK;
    if (odds == NULL) {
        status = command_failed(call, CH_NO_MEMORY);
    } else if (call->json) {
        for (int index = 0; index < realm->waypoint_count; index++) {
            write_odds(call->out, realm, index, odds[index]);
        }
    } else {
        print_graph(call->out, realm, odds);
    }
    free(odds);
    ch_realm_free(realm);
    return status;
}
