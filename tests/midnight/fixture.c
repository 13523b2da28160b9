#include "midnight/fixture.h"

#include "host/files.h"

static ch_realm *load(const char *name, const char *text) {
    struct test_source holder;
    ch_realm *realm =
        ch_realm_load(name, test_source(&holder, "midnight", text ? name : NULL, text));
    assert_string_equal(holder.memory.messages, "");
    require(realm);
    return realm;
}

ch_realm *realm_of(const char *records) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "realm \"Test\"\n%s", records);
    ch_realm *realm = load("test.realm", ch_buffer_text(&text));
    ch_buffer_free(&text);
    return realm;
}

ch_realm *realm_shipped(const char *name) {
    return load(name, NULL);
}

ch_realm *realm_original(void) {
    struct files files;
    files_open(&files, "midnight", NULL, NULL);
    files.stream = stderr;
    const ch_source source = files_source(&files);
    ch_realm *realm = ch_realm_load(CHOREO_REFERENCE_DIR "/midnight/original.realm", &source);
    files_close(&files);
    require(realm);
    return realm;
}

ch_war war_on(ch_realm *realm, uint32_t seed) {
    void *state = malloc(ch_campaign_state_size(realm));
    void *scratch = calloc(1, ch_war_scratch_size(realm));
    require(state && scratch);
    const ch_war war = ch_campaign_open(realm, state, scratch);
    ch_campaign_start(&war, seed);
    return war;
}

ch_war war_of(uint32_t seed, const char *format, ...) {
    ch_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    ch_buffer_print_list(&text, format, arguments);
    va_end(arguments);
    ch_realm *realm = realm_of(ch_buffer_text(&text));
    ch_buffer_free(&text);
    return war_on(realm, seed);
}

void war_close(const ch_war *war) {
    /* These are the first parts of the two blocks. */
    free(war->state);
    free(war->grid.counts);
    ch_realm_free((ch_realm *)war->realm);
}

ch_refusal war_do(ch_war *war, ch_campaign_input input) {
    ch_campaign_step(war, input);
    return war->campaign->refusal;
}

void war_end_day(ch_war *war) {
    assert_int_equal(war_do(war, (ch_campaign_input){.deed = CH_DO_END_DAY}), CH_ALLOWED);
    while (!ch_campaign_is_day(war->campaign)) {
        ch_campaign_step(war, (ch_campaign_input){0});
    }
}

int dice_draw_of(uint32_t seed, int draw) {
    for (; draw > 0; draw--) {
        seed = seed * 214013U + 2531011U;
    }
    return (int)((seed >> 16) & 255U);
}
