/* A campaign on a realm that a test writes. */
#ifndef CHOREO_TESTS_MIDNIGHT_FIXTURE_H
#define CHOREO_TESTS_MIDNIGHT_FIXTURE_H

#include "support/testing.h"

#include "midnight/sim/campaign.h"

#define PLAINS_ROW "....................\n"
#define PLAINS_ROWS PLAINS_ROW PLAINS_ROW PLAINS_ROW PLAINS_ROW PLAINS_ROW

/* 20 by 10 cells. */
#define OPEN_PLAINS "map\n" PLAINS_ROWS PLAINS_ROWS "end\n"

#define assert_cell(cell, column, row)                                                             \
    do {                                                                                           \
        assert_int_equal((cell).x, column);                                                        \
        assert_int_equal((cell).y, row);                                                           \
    } while (0)

/* Loads the records, under a first line that it adds. They must have no errors. */
ch_realm *realm_of(const char *records);

/* One of the files in data/midnight. */
ch_realm *realm_shipped(const char *name);

/* The 1984 tables, from CHOREO_REFERENCE_DIR. */
ch_realm *realm_original(void);

/* The campaign takes the realm over, and war_close frees them both. */
ch_war war_on(ch_realm *realm, uint32_t seed);
ch_war war_of(uint32_t seed, const char *format, ...) CH_PRINTF(2);
void war_close(const ch_war *war);

/* Steps once, and returns what came of the input. */
ch_refusal war_do(ch_war *war, ch_campaign_input input);

/* Ends the day, and steps on to dawn. */
void war_end_day(ch_war *war);

/* Draw number `draw`, from 1, of the dice as the rules give them. */
int dice_draw_of(uint32_t seed, int draw);

#endif
