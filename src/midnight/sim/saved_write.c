/* Writes a campaign's file. */
#include "midnight/sim/saved.h"

#include "core/hash.h"

#include <inttypes.h>

const char *const ch_news_words[] = {[CH_NEWS_FELL] = "fell",   [CH_NEWS_FREED] = "freed",
                                     [CH_NEWS_DIED] = "died",   [CH_NEWS_RECRUITED] = "recruited",
                                     [CH_NEWS_CROWN] = "crown", [CH_NEWS_RING] = "ring",
                                     [CH_NEWS_ENDED] = "ended", NULL};
const char *const ch_ending_words[] = {[CH_NOT_ENDED] = "none",
                                       [CH_ENDED_LORDS_DEAD] = "lords_dead",
                                       [CH_ENDED_CAPITAL_TAKEN] = "capital_taken",
                                       [CH_ENDED_DARK_CAPITAL_TAKEN] = "dark_capital_taken",
                                       [CH_ENDED_CROWN_DESTROYED] = "crown_destroyed",
                                       NULL};

/* ---- The fingerprint. Files keep it, so how it is worked out must never change. ---- */

static void add_word(uint64_t *hash, const ch_word *word) {
    for (const char *rest = word->text; *rest != '\0';) {
        uint32_t character = 0;
        const int length = ch_utf8_read(rest, &character);
        for (int index = 0; index < length && !ch_is_space(character); index++) {
            ch_hash_byte(hash, (uint8_t)ch_lower(rest[index]));
        }
        rest += length;
    }
    ch_hash_byte(hash, 0);
}

static void add_record(uint64_t *hash, const ch_record *record) {
    static const char *const idle_keys[] = {"name", "was", "parks", NULL};
    add_word(hash, &record->keyword);
    for (int index = 0; index < record->word_count; index++) {
        add_word(hash, &record->words[index]);
    }
    for (int index = 0; index < record->row_count; index++) {
        add_word(hash, &record->rows[index].keyword);
    }
    /* A sum, so that the options may come in any order. */
    uint64_t options = 0;
    for (int index = 0; index < record->option_count; index++) {
        const ch_option *option = &record->options[index];
        uint64_t one = CH_HASH_START;
        add_word(&one, &option->key);
        add_word(&one, &option->value);
        options += ch_text_index(idle_keys, option->key.text) == CH_NONE ? one : 0;
    }
    ch_hash_int(hash, (int64_t)options);
}

ch_short_text ch_realm_fingerprint(const ch_realm *realm) {
    uint64_t hash = CH_HASH_START;
    for (int index = 0; index < realm->document->record_count; index++) {
        const ch_record *record = &realm->document->records[index];
        if (!ch_record_is(record, "label") && !ch_record_is(record, "goal")) {
            add_record(&hash, record);
        }
    }
    return ch_short_print("%016" PRIx64, hash);
}

/* ---- The records. A key that is left out has its default. ---- */

static void write_flag(ch_buffer *text, const char *key, bool flag) {
    if (flag) {
        ch_buffer_print(text, " %s=yes", key);
    }
}

static void write_war(const ch_war *war, uint32_t seed, ch_buffer *text) {
    const ch_campaign *campaign = war->campaign;
    ch_buffer_print(text, "war night=%d seed=%" PRIu32 " dice=%" PRIu32, war->state->night, seed,
                    war->state->dice.state >> CH_DICE_SHIFT);
    write_flag(text, "crown_taken", war->state->crown_taken);
    write_flag(text, "ring_dropped", war->state->ring_dropped);
    if (campaign->ending != CH_NOT_ENDED) {
        ch_buffer_print(text, " ending=%s ended_night=%d", ch_ending_words[campaign->ending],
                        campaign->ended_night);
    }
    ch_buffer_print(text, "\n");
}

static void write_news(const ch_realm *realm, const ch_chronicle_entry *entry, ch_buffer *text) {
    ch_buffer_print(text, "news %s ", ch_news_words[entry->news]);
    if (entry->news == CH_NEWS_ENDED) {
        ch_buffer_print(text, "%s", ch_ending_words[entry->subject]);
    } else if (entry->news == CH_NEWS_FELL || entry->news == CH_NEWS_FREED) {
        ch_buffer_print(text, "%d", ch_realm_stronghold_id(realm, entry->subject));
    } else {
        ch_buffer_word(text, realm->lords[entry->subject].id);
    }
    ch_buffer_print(text, " night=%d\n", entry->night);
}

static void write_lord(const ch_war *war, int index, ch_buffer *text) {
    const ch_lord *lord = &war->lords[index];
    ch_buffer_print(text, "lord ");
    ch_buffer_word(text, war->realm->lords[index].id);
    ch_buffer_print(text, " position=%d,%d facing=%s half_hours=%d energy=%d", lord->cell.x,
                    lord->cell.y, ch_compass_words[lord->facing], lord->time, lord->energy);
    for (ch_troop troop = 0; troop < CH_TROOP_KINDS; troop++) {
        const ch_company *company = &lord->companies[troop];
        ch_buffer_print(text, " %s=%d %s_energy=%d", ch_troop_words[troop],
                        company->units * CH_MEN_PER_UNIT, ch_troop_words[troop], company->energy);
    }
    write_flag(text, "horse", lord->horse);
    write_flag(text, "recruited", lord->recruited);
    write_flag(text, "hidden", lord->hidden);
    write_flag(text, "dead", !lord->alive);
    if (lord->travelling) {
        ch_buffer_print(text, " destination=%d,%d", lord->destination.x, lord->destination.y);
    }
    ch_buffer_print(text, "\n");
}

static void write_stronghold(const ch_war *war, int index, ch_buffer *text) {
    const ch_stronghold *stronghold = &war->strongholds[index];
    ch_buffer_print(text, "stronghold %d owner=%s men=%d",
                    ch_realm_stronghold_id(war->realm, index), ch_banner_words[stronghold->owner],
                    stronghold->units * CH_MEN_PER_UNIT);
    if (stronghold->fell_night > 0) {
        ch_buffer_print(text, " fell_night=%d", stronghold->fell_night);
    }
    ch_buffer_print(text, "\n");
}

static void write_regiment(const ch_war *war, int index, ch_buffer *text) {
    const ch_realm *realm = war->realm;
    const ch_regiment *regiment = &war->regiments[index];
    const ch_regiment_order order = realm->regiments[index].order;
    ch_buffer_print(text, "regiment %d position=%d,%d order=%s", index + 1, regiment->cell.x,
                    regiment->cell.y, ch_regiment_order_words[order]);
    if (order == CH_ORDER_ROUTE) {
        ch_buffer_print(text, " target=%d", realm->waypoints[regiment->target].id);
    } else if (order == CH_ORDER_FOLLOW) {
        ch_buffer_print(text, " target=");
        ch_buffer_word(text, realm->lords[regiment->target].id);
    }
    ch_buffer_print(text, " men=%d\n", regiment->units * CH_MEN_PER_UNIT);
}

void ch_campaign_write(const ch_war *war, const char *realm_name, uint32_t seed, ch_buffer *text) {
    const ch_realm *realm = war->realm;
    ch_buffer_print(text, "campaign \"Day %d\" format=1 realm=", war->state->night + 1);
    ch_buffer_quote(text, realm_name);
    ch_buffer_print(text, " fingerprint=%s\n", ch_realm_fingerprint(realm).text);
    for (int index = 0; index < ch_chronicle_count(war); index++) {
        write_news(realm, ch_chronicle_entry_at(war, index), text);
    }
    for (int index = 0; index < realm->lord_count; index++) {
        write_lord(war, index, text);
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        write_stronghold(war, index, text);
    }
    for (int index = 0; index < realm->regiment_count; index++) {
        write_regiment(war, index, text);
    }
    /* Last, so that a file which is cut short lacks it. */
    write_war(war, seed, text);
}
