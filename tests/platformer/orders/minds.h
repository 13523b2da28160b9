/* What the tests of the order system share. */
#ifndef CHOREO_TESTS_PLATFORMER_ORDERS_MINDS_H
#define CHOREO_TESTS_PLATFORMER_ORDERS_MINDS_H

#include "core/basics.h"
#include "support/testing.h"

#include <choreo/orders.h>

/* The test's own records, after the shipped ones. */
ch_orders *orders_load(const char *records, struct test_source *holder);
ch_orders *orders_of(const char *records);

ch_mind mind_of(const ch_orders *orders, const char *name, uint64_t seed);

/* What a fresh actor does on seeing its target. */
const char *first_choice(const ch_orders *orders, const char *name, ch_senses senses);

/* Steps until `event`, and returns how many ticks that took. */
int ticks_until(const ch_orders *orders, ch_mind *mind, const ch_senses *senses, unsigned event);

#endif
