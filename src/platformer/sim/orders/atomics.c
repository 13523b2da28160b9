/* Reads an atomic order. */
#include "platformer/sim/orders/orders.h"

#include "core/text.h"

const char *const ch_deed_names[] = {"melee", "shoot", "dash",   "block", "heal",
                                     "wait",  "jump",  "summon", "hide",  NULL};

enum { MAX_SPEED = 40, MAX_EXPOSED = 100, MAX_HEIGHT = 32, MAX_LIMIT = 100, HALF_TURN = 180 };

#define NOT_GIVEN (-1000)

static const double degrees_between_shots = 20;

struct written_atomic {
    ch_atomic atomic;
    const ch_word *does;
    const ch_word *actor;
};

#define ATOMIC(member) offsetof(struct written_atomic, atomic.member)
static const ch_field atomic_fields[] = {
    {"name", CH_ID, ATOMIC(name), .word = 1, .required = true},
    {"does", CH_CUSTOM, offsetof(struct written_atomic, does), .required = false},
    {"charge", CH_NUMBER, ATOMIC(charge), .fallback = "0.5", .max = CH_MAX_SECONDS},
    {"duration", CH_NUMBER, ATOMIC(duration), .max = CH_MAX_SECONDS},
    {"recovery", CH_NUMBER, ATOMIC(recovery), .fallback = "0.5", .max = CH_MAX_SECONDS},
    {"cooldown", CH_NUMBER, ATOMIC(cooldown), .fallback = "0", .max = CH_MAX_SECONDS},
    {"interruptible", CH_FLAG, ATOMIC(interruptible), .fallback = "no"},
    {"range", CH_NUMBER, ATOMIC(range), .max = CH_MAX_TILES},
    {"damage", CH_NUMBER, ATOMIC(damage), .fallback = "1", .max = CH_MAX_HEALTH},
    {"amount", CH_NUMBER, ATOMIC(amount), .fallback = "1", .max = CH_MAX_HEALTH},
    {"speed", CH_NUMBER, ATOMIC(speed), .fallback = "12", .min = 1, .max = MAX_SPEED},
    {"knockback", CH_NUMBER, ATOMIC(knockback), .fallback = "6", .max = MAX_SPEED},
    {"exposed", CH_NUMBER, ATOMIC(exposed), .fallback = "2", .max = MAX_EXPOSED},
    {"count", CH_INT, ATOMIC(count), .fallback = "1", .min = 1, .max = CH_MAX_FAN},
    {"spread", CH_NUMBER, ATOMIC(spread), .max = 2 * HALF_TURN},
    {"angle", CH_NUMBER, ATOMIC(angle), .min = -HALF_TURN, .max = HALF_TURN},
    {"arc", CH_NUMBER, ATOMIC(arc), .fallback = "0", .max = MAX_HEIGHT},
    {"height", CH_NUMBER, ATOMIC(height), .min = 0.1, .max = MAX_HEIGHT},
    {"actor", CH_CUSTOM, offsetof(struct written_atomic, actor), .required = false},
    {"limit", CH_INT, ATOMIC(limit), .fallback = "3", .min = 1, .max = MAX_LIMIT},
    {0},
};

/* The defaults that depend on what an atomic order does. */
static const struct {
    double range;
    double duration;
} deed_defaults[] = {
    [CH_MELEE] = {1.5, 0},  [CH_SHOOT] = {7, 0},  [CH_DASH] = {CH_MAX_TILES, 0.6},
    [CH_BLOCK] = {2, 1},    [CH_HEAL] = {2, 0},   [CH_WAIT] = {2, 1},
    [CH_JUMP] = {0, 3},     [CH_SUMMON] = {7, 0}, [CH_HIDE] = {2, 1},
    [CH_OWN_DEED] = {2, 0},
};

static void read_deed(ch_reader *reader, const ch_orders *orders, const ch_word *word,
                      ch_atomic *atomic) {
    static const ch_field known = {"does", CH_CHOICE, .choices = ch_deed_names};
    static const ch_field own = {"does", .type = CH_ID};
    const char *meant = ch_names_suggest(&orders->own.deeds, word->text);
    if (ch_names_find(&orders->own.deeds, word->text) != CH_NONE) {
        atomic->does = CH_OWN_DEED;
        ch_read_value(reader, atomic->record, word, &own, &atomic->deed);
    } else if (meant != NULL && ch_text_index(ch_deed_names, word->text) == CH_NONE) {
        ch_error_suggesting(reader, atomic->record, word->span, meant, "unknown deed \"%.80s\"",
                            word->text);
    } else if (ch_read_value(reader, atomic->record, word, &known, &atomic->does)) {
        atomic->deed = ch_deed_names[atomic->does];
    }
}

static double given_or(double value, double otherwise) {
    return value == NOT_GIVEN ? otherwise : value;
}

void ch_read_atomic(ch_reader *reader, const ch_orders *orders, const ch_entry *entry) {
    const ch_record *record = entry->written;
    struct written_atomic written = {.atomic = {.name = "",
                                                .deed = "",
                                                .record = record,
                                                .whole_record = entry->whole,
                                                .range = NOT_GIVEN,
                                                .duration = NOT_GIVEN,
                                                .spread = NOT_GIVEN,
                                                .angle = NOT_GIVEN}};
    ch_atomic *atomic = &written.atomic;
    ch_read_known_fields(reader, &orders->own, entry->whole, atomic_fields, &written);
    if (written.does != NULL) {
        read_deed(reader, orders, written.does, atomic);
    } else if (!entry->whole->malformed) {
        ch_error(reader, record, record->keyword.span, "atomic needs does=%s%.80s",
                 entry->replaces ? "; to change only some keys, add from=" : "",
                 entry->replaces ? atomic->name : "");
    }
    atomic->range = given_or(atomic->range, deed_defaults[atomic->does].range);
    atomic->duration = given_or(atomic->duration, deed_defaults[atomic->does].duration);
    atomic->spread = given_or(atomic->spread,
                              ch_min_real(degrees_between_shots * (atomic->count - 1), HALF_TURN));
    atomic->is_aimed = atomic->angle == NOT_GIVEN;
    atomic->angle = given_or(atomic->angle, 0);
    atomic->actor = ch_resolve_name(reader, record, written.actor, &orders->actor_names, "actor");
    if (atomic->does == CH_SUMMON && written.actor == NULL && !entry->whole->malformed) {
        ch_error(reader, record, ch_record_span(record, "does"), "summon whom? Add actor=NAME");
    }
    /* An atomic order that has the name of a later movement takes that one's place. */
    const int movement = ch_text_index(ch_movement_names, atomic->name);
    if (movement != CH_NONE && movement <= CH_PROTECT) {
        ch_error(reader, record, record->words[0].span,
                 "\"%s\" is a movement, so an atomic order needs another name", atomic->name);
    }
    orders->atomics[entry->index] = *atomic;
}
