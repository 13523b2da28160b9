/* What things are called on screen, where there is little room. */
#include "midnight/scene/view.h"

#include <stdio.h>
#include <string.h>

enum { MAX_NAME_BYTES = 40 };

/* At most `end` bytes of it, and never much more than MAX_NAME_BYTES. */
static ch_short_text cut(const char *name, size_t end) {
    size_t length = 0;
    while (length < end && length < MAX_NAME_BYTES) {
        uint32_t character = 0;
        length += (size_t)ch_utf8_read(name + length, &character);
    }
    return ch_short_print("%.*s%s", (int)length, name, length < end ? "…" : "");
}

static ch_short_text name_in_short(const char *name) {
    for (const char *of = strstr(name, " of "); of != NULL; of = strstr(name, " of ")) {
        name = of + strlen(" of ");
    }
    const char *epithet = strstr(name, " the ");
    return cut(name, epithet != NULL ? (size_t)(epithet - name) : strlen(name));
}

/* A stronghold's picture says "Keep of" for it; "The Gap of Emberlea" has to stay whole. */
ch_short_text waypoint_short_name(const ch_realm *realm, int waypoint) {
    const ch_short_text name = ch_realm_waypoint_name(realm, waypoint);
    return realm->waypoints[waypoint].stronghold == CH_NONE ? cut(name.text, strlen(name.text))
                                                            : name_in_short(name.text);
}

ch_short_text stronghold_short_name(const ch_realm *realm, int stronghold) {
    return waypoint_short_name(realm, realm->strongholds[stronghold].waypoint);
}

/* A lord with a name of his own goes by it, so as not to be taken for his keep. */
ch_short_text lord_short_name(const ch_realm *realm, int lord) {
    static const char *const titles[] = {"The ", "Lord ", "Lady "};
    const char *name = realm->lords[lord].name;
    for (int index = 0; index < CH_COUNT(titles); index++) {
        if (strncmp(name, titles[index], strlen(titles[index])) == 0) {
            return name_in_short(name);
        }
    }
    return cut(name, strcspn(name, " ,"));
}

ch_short_text region_short_name(const ch_realm *realm, int region) {
    return cut(realm->regions[region].text, strlen(realm->regions[region].text));
}

ch_short_text thing_name(const ch_realm *realm, struct thing thing) {
    if (thing.kind == THING_WAYPOINT) {
        return waypoint_short_name(realm, thing.index);
    }
    if (thing.kind == THING_LORD) {
        return lord_short_name(realm, thing.index);
    }
    return ch_short_print("Regiment %d", thing.index + 1);
}

ch_short_text men_text(int64_t men) {
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%lld", (long long)men);
    ch_short_text result = {{0}};
    char *next = result.text;
    for (int index = 0; index < count; index++) {
        if (index > 0 && (count - index) % 3 == 0) {
            *next++ = ',';
        }
        *next++ = digits[index];
    }
    return result;
}

ch_short_text war_date(const ch_war *war) {
    if (ch_campaign_is_day(war->campaign)) {
        return ch_short_print("Day %d", war->state->night + 1);
    }
    if (war->state->night == 0) {
        return ch_short_print("The eve");
    }
    return ch_short_print("Night %d", war->state->night);
}
