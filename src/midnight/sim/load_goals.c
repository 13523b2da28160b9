/* Loads a realm's goals. */
#include "midnight/sim/loader.h"

#include "midnight/sim/goals.h"

struct goal_line {
    ch_realm_goal goal;
    const ch_word *falls;
    const ch_word *stands;
    const ch_word *before;
};

static const ch_field goal_fields[] = {
    {"falls", CH_CUSTOM, .offset = offsetof(struct goal_line, falls)},
    {"stands", CH_CUSTOM, .offset = offsetof(struct goal_line, stands)},
    {"earliest", CH_INT, offsetof(struct goal_line, goal.earliest), .min = 1,
     .max = CH_MAX_FORECAST_NIGHTS},
    {"latest", CH_INT, offsetof(struct goal_line, goal.latest), .min = 1,
     .max = CH_MAX_FORECAST_NIGHTS},
    {"before", CH_CUSTOM, .offset = offsetof(struct goal_line, before)},
    {0},
};

static int read_stronghold(ch_realm_loader *loader, const ch_record *record, const ch_word *word) {
    const int waypoint = ch_loader_waypoint(loader, record, word);
    if (waypoint == CH_NONE) {
        return CH_NONE;
    }
    const int stronghold = loader->realm->waypoints[waypoint].stronghold;
    if (stronghold == CH_NONE) {
        ch_error(&loader->reader, record, word->span,
                 "a goal is about a stronghold, and waypoint %d has none",
                 loader->realm->waypoints[waypoint].id);
    }
    return stronghold;
}

static void read_goal(ch_realm_loader *loader, const ch_record *record) {
    ch_reader *reader = &loader->reader;
    struct goal_line line = {.goal.record = record};
    ch_realm_goal *goal = &line.goal;
    ch_read_fields(reader, record, goal_fields, &line);
    if ((line.falls == NULL) == (line.stands == NULL)) {
        ch_error(reader, record, record->keyword.span,
                 "a goal names one stronghold, with either falls= or stands=");
        return;
    }
    goal->stands = line.stands != NULL;
    goal->stronghold = read_stronghold(loader, record, goal->stands ? line.stands : line.falls);
    goal->before = read_stronghold(loader, record, line.before);
    if (goal->stands && (goal->earliest > 0 || goal->latest > 0 || line.before != NULL)) {
        ch_error(reader, record, line.stands->span,
                 "a stronghold that stands never falls, so earliest, latest and before go only "
                 "with falls=");
    } else if (goal->latest > 0 && goal->earliest > goal->latest) {
        ch_error(reader, record, ch_record_span(record, "earliest"),
                 "the nights are the wrong way round: earliest is %d, and latest %d",
                 goal->earliest, goal->latest);
    } else if (goal->before != CH_NONE && goal->before == goal->stronghold) {
        ch_error(reader, record, ch_record_span(record, "before"),
                 "a stronghold cannot fall before itself");
    } else if (goal->stronghold != CH_NONE &&
               loader->realm->strongholds[goal->stronghold].owner == CH_BANNER_DARK) {
        ch_warning(reader, record, (goal->stands ? line.stands : line.falls)->span,
                   "this stronghold is Doomdark's from the start, so it does not pass to him");
    }
    loader->realm->goals[loader->realm->goal_count++] = *goal;
}

void ch_loader_read_goals(ch_realm_loader *loader) {
    loader->realm->goals = ch_loader_allocate(loader, "goal", sizeof(ch_realm_goal));
    ch_loader_each(loader, "goal", read_goal);
}
