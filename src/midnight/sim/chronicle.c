/* The chronicle is a ring, in which the newest entry takes the place of the oldest. */
#include "midnight/sim/campaign.h"

void ch_chronicle_add(const ch_war *war, ch_news news, int subject) {
    const int place = war->journal.counts->entries++ % CH_CHRONICLE_LENGTH;
    war->journal.chronicle[place] =
        (ch_chronicle_entry){news, subject, war->state->night, war->campaign->tick};
}

int ch_chronicle_count(const ch_war *war) {
    return ch_min(war->journal.counts->entries, CH_CHRONICLE_LENGTH);
}

const ch_chronicle_entry *ch_chronicle_entry_at(const ch_war *war, int index) {
    const int oldest = war->journal.counts->entries - ch_chronicle_count(war);
    return &war->journal.chronicle[(oldest + index) % CH_CHRONICLE_LENGTH];
}

void ch_chronicle_describe(const ch_realm *realm, const ch_chronicle_entry *entry,
                           ch_buffer *text) {
    static const char *const deeds[] = {
        [CH_NEWS_FELL] = "falls",
        [CH_NEWS_FREED] = "is taken by the Free",
        [CH_NEWS_DIED] = "is slain",
        [CH_NEWS_RECRUITED] = "joins you",
        [CH_NEWS_CROWN] = "takes the crown",
        [CH_NEWS_RING] = "takes up the ring",
    };
    if (entry->news == CH_NEWS_ENDED) {
        ch_buffer_print(text, "%s", ch_ending_text((ch_ending)entry->subject));
    } else if (entry->news == CH_NEWS_FELL || entry->news == CH_NEWS_FREED) {
        const int waypoint = realm->strongholds[entry->subject].waypoint;
        ch_buffer_print(text, "%s %s", ch_realm_waypoint_name(realm, waypoint).text,
                        deeds[entry->news]);
    } else {
        ch_buffer_print(text, "%s %s", realm->lords[entry->subject].name, deeds[entry->news]);
    }
}
