/* What the commands that judge a realm's goals share. */
#include "midnight/commands/commands.h"

ch_run_length realm_run_length(struct invocation *call) {
    return (ch_run_length){
        option_int(call, "nights", CH_FORECAST_NIGHTS, 0, CH_MAX_FORECAST_NIGHTS),
        option_text(call, "play-on") != NULL};
}

static ch_short_text name_of(const ch_realm *realm, int stronghold) {
    return ch_realm_waypoint_name(realm, realm->strongholds[stronghold].waypoint);
}

void realm_print_goal(FILE *out, const ch_realm *realm, int goal) {
    fprintf(out, "line %d: %s %s\n", realm->goals[goal].record->line,
            name_of(realm, realm->goals[goal].stronghold).text,
            ch_goal_wish(realm, goal, name_of).text);
}

void realm_write_goals(struct json *json, const ch_realm *realm, const int *met, int all_met) {
    json_open_list(json, "goals");
    for (int goal = 0; goal < realm->goal_count; goal++) {
        json_open_object(json, NULL);
        json_int(json, "line", realm->goals[goal].record->line);
        json_int(json, "met", met[goal]);
        json_close(json);
    }
    json_close(json);
    json_int(json, "all_met", all_met);
}
