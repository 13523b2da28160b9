/* Finds numbers in a match file that are each in range, and together will not work. */
#include "pitch/sim/match.h"

/* Points at the first of two keys that the file gives. The defaults agree, so it gives one. */
static void warn_of_keys(const ch_match *match, ch_reader *reader, const char *keyword,
                         const char *const keys[2], const char *message) {
    const ch_record *record = ch_match_record(match, keyword);
    if (record != NULL) {
        const char *key = ch_record_value(record, keys[0]) != NULL ? keys[0] : keys[1];
        ch_warning(reader, record, ch_record_span(record, key), "%s", message);
    }
}

static void check_kits(const ch_match *match, ch_reader *reader) {
    const ch_team *home = &match->teams[CH_HOME];
    const ch_team *away = &match->teams[CH_AWAY];
    if (away->record != NULL && home->shirt == away->shirt && home->pattern == away->pattern) {
        ch_warning(reader, away->record, ch_record_span(away->record, "shirt"),
                   "both teams wear the same shirt");
    }
}

void ch_match_check(const ch_match *match, ch_reader *reader) {
    const ch_match_rules *rules = &match->rules;

    check_kits(match, reader);
    if (rules->shoot.close > rules->shoot.range) {
        warn_of_keys(match, reader, "shoot", (const char *[]){"close", "range"},
                     "close is beyond range, so chance never counts");
    }
    if (rules->shoot.range > rules->shoot.assist) {
        warn_of_keys(match, reader, "shoot", (const char *[]){"range", "assist"},
                     "range is beyond assist, so the computer's longest shots become high balls");
    }
    if (rules->restart.pause > rules->restart.limit) {
        warn_of_keys(match, reader, "restart", (const char *[]){"limit", "pause"},
                     "limit is shorter than pause, so a human has less time than the computer");
    }
}
