/* The limit on the work of `check`, which takes a while to reach. */
#include "midnight/fixture.h"

#include <string.h>

struct findings {
    int warnings;
    long unchecked;
};

static void tally(void *context, const ch_diagnostic *diagnostic) {
    struct findings *findings = context;
    if (diagnostic->severity == CH_NOTE) {
        assert_contains(diagnostic->message, "legs left unchecked: ");
        findings->unchecked = strtol(strrchr(diagnostic->message, ' '), NULL, 10);
    } else {
        findings->warnings++;
    }
}

/* A wall of frozen waste cuts off the top row, and a search from below it covers most of the map.
 */
TEST(check_says_so_when_it_stops_searching_and_still_passes_clear_legs) {
    enum { SIDE = 1024, CUT_OFF = 400, CLEAR = 5 };
    ch_buffer text = {0};
    ch_buffer_print(&text, "waypoint 1 position=%d,0 connections=1,1\nmap\n", SIDE / 2);
    for (int y = 0; y < SIDE; y++) {
        char row[SIDE + 1] = {0};
        memset(row, y == 1 ? '*' : '.', SIDE);
        ch_buffer_print(&text, "%s\n", row);
    }
    ch_buffer_print(&text, "end\n");
    for (int count = 0; count < CUT_OFF + CLEAR; count++) {
        ch_buffer_print(&text, "regiment position=0,%d order=route target=1\n",
                        count < CUT_OFF ? SIDE - 1 : 0);
    }
    ch_realm *realm = realm_of(ch_buffer_text(&text));
    struct findings findings = {0};
    assert_true(ch_realm_check(realm, &(ch_source){.report = tally, .context = &findings}));
    assert_between(findings.warnings, 1, CH_MAX_WARNINGS - 1);
    assert_int_equal(findings.warnings + findings.unchecked, CUT_OFF);
    ch_realm_free(realm);
    ch_buffer_free(&text);
}
