#include "platformer/orders/minds.h"

#include "platformer/sim/orders/orders.h"

ch_orders *orders_load(const char *records, struct test_source *holder) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "orders \"Test\"\nuse \"angels.orders\"\n%s\n", records);
    ch_orders *orders = ch_orders_load(
        "test.orders", test_source(holder, "platformer", "test.orders", ch_buffer_text(&text)));
    ch_buffer_free(&text);
    return orders;
}

ch_orders *orders_of(const char *records) {
    struct test_source holder;
    ch_orders *orders = orders_load(records, &holder);
    assert_string_equal(holder.memory.messages, "");
    require(orders != NULL);
    return orders;
}

ch_mind mind_of(const ch_orders *orders, const char *name, uint64_t seed) {
    const int actor = ch_orders_find_actor(orders, name);
    require(actor >= 0);
    return ch_mind_start(orders, actor, seed);
}

const char *first_choice(const ch_orders *orders, const char *name, ch_senses senses) {
    ch_mind mind = mind_of(orders, name, 1);
    senses.sees_target = true;
    const ch_intent intent = ch_mind_step(orders, &mind, &senses);
    return intent.atomic != NULL ? intent.atomic->name : ch_movement_names[intent.movement];
}

int ticks_until(const ch_orders *orders, ch_mind *mind, const ch_senses *senses, unsigned event) {
    for (int ticks = 1; ticks < 1000; ticks++) {
        if (ch_mind_step(orders, mind, senses).events & event) {
            return ticks;
        }
    }
    return CH_NONE;
}
