/* A name is split into words at anything but a letter, and where a capital begins one. A phrase
   matches a run of whole words that has the same letters. */
#include "platformer/import/vocabulary.h"

#include "core/fields.h"
#include "core/text.h"

#include <limits.h>
#include <string.h>

enum { MAX_LETTERS = 64, MAX_PHRASES = 10000, SHORTEST_HALF = 3 };

/* One meaning of a spelling. They are kept in the file's order, and the first counts. */
struct phrase {
    int choice; /* of a role or a trait */
    struct sense sense;
    const char *list;
    bool alone;
    int earlier; /* with the same spelling, or CH_NONE */
};

/* From "hazard" on, these are in the order of their enum, and so are the traits. */
static const enum role first_roles[] = {ROLE_VAGUE, ROLE_GROUND,  ROLE_PLATFORM,
                                        ROLE_SOLID, ROLE_SCENERY, ROLE_ITEM};
static const char *const role_words[] = {"vague",      "ground", "platform", "solid",  "scenery",
                                         "item",       "hazard", "one_way",  "ladder", "spawn",
                                         "door",       "switch", "teleport", "spring", "lift",
                                         "checkpoint", "exit",   "enemy",    "player", NULL};
static const char *const trait_words[] = {
    "top",    "bottom",   "left",   "right",   "filler",     "slope", "in_front", "naming",
    "filter", "passable", "denial", "telling", "from_above", "speed", "height",   "open",
    "target", "channel",  "move_x", "move_y",  "end_x",      "end_y", "limit",    NULL};

static const ch_record_type types[] = {
    {"role", .max = 0}, {"trait", .max = 0}, {"actor", .max = 0}, {0}};

static const ch_grammar grammar = {"vocabulary",
                                   .tables = (const ch_record_type *const[]){types, NULL}};

struct words {
    char letters[MAX_LETTERS + 1]; /* in lower case */
    bool begins[MAX_LETTERS + 1];  /* a word; and the end counts as one */
    int size;
};

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/* The letters of other alphabets count as small. */
static bool is_small(char letter) {
    return (letter >= 'a' && letter <= 'z') || (unsigned char)letter > SCHAR_MAX;
}

static struct words split_words(const char *name, size_t length) {
    struct words words = {0};
    for (const char *at = name; at < name + length && words.size < MAX_LETTERS; at++) {
        if (is_capital(*at) || is_small(*at)) {
            /* As in "mainPlayer" and "BGWalls", but not "NPCs". */
            const bool goes_on = at > name && (is_small(at[-1]) || is_capital(at[-1]));
            words.begins[words.size] =
                !goes_on ||
                (is_capital(*at) && (is_small(at[-1]) || (is_small(at[1]) && is_small(at[2]))));
            words.letters[words.size++] = ch_lower(*at);
        }
    }
    words.begins[words.size] = true;
    return words;
}

static void read_line(struct vocabulary *vocabulary, ch_reader *reader, const ch_record *record) {
    const bool is_role = ch_record_is(record, "role");
    const bool is_actor = ch_record_is(record, "actor");
    const ch_field fields[] = {
        {record->type->keyword, is_actor ? CH_ID : CH_CHOICE,
         is_actor ? offsetof(struct phrase, sense.actor) : offsetof(struct phrase, choice),
         .choices = is_role ? role_words : trait_words, .word = 1, .required = true},
        {"words", CH_TEXT, offsetof(struct phrase, list), .word = 2, .required = true},
        {"alone", CH_FLAG, offsetof(struct phrase, alone), .fallback = "no"},
        {0},
    };
    struct phrase phrase = {0};
    const char *list = ch_read_fields(reader, record, fields, &phrase) ? phrase.list : "";
    const int later = phrase.choice - CH_COUNT(first_roles);
    if (is_role) {
        phrase.sense.role =
            later < 0 ? first_roles[phrase.choice] : (enum role)(ROLE_HAZARD + later);
    }
    phrase.sense.traits = is_role || is_actor ? 0 : 1U << phrase.choice;
    for (; *list; list += strspn(list, ",;")) {
        const struct words words = split_words(list, strcspn(list, ",;"));
        const char *spelling = ch_arena_copy(&reader->arena, words.letters, (size_t)words.size);
        if (!spelling || vocabulary->count == MAX_PHRASES) {
            ch_error(reader, record, record->span, "%s",
                     spelling ? "a vocabulary may have 10,000 words" : CH_NO_MEMORY);
            return;
        }
        phrase.earlier = ch_names_set(&vocabulary->spellings, spelling, vocabulary->count);
        vocabulary->phrases[vocabulary->count++] = phrase;
        list += strcspn(list, ",;");
    }
}

void vocabulary_read(struct vocabulary *vocabulary, ch_reader *reader, const char *name) {
    vocabulary->phrases = ch_reader_allocate(reader, MAX_PHRASES, sizeof *vocabulary->phrases);
    if (!vocabulary->phrases ||
        !ch_names_create(&vocabulary->spellings, &reader->arena, MAX_PHRASES)) {
        ch_reader_out_of_memory(reader);
        return;
    }
    const ch_document *document = ch_read_document(reader, name, &grammar);
    for (int index = 0; document && index < document->record_count; index++) {
        read_line(vocabulary, reader, &document->records[index]);
    }
}

/* The last phrase that is spelt as these letters, or as their singular. */
static int find(const struct vocabulary *vocabulary, const struct words *words, int from, int to) {
    char text[MAX_LETTERS + 1] = "";
    memcpy(text, &words->letters[from], (size_t)(to - from));
    int found = ch_names_find(&vocabulary->spellings, text);
    for (const char *ending = "se"; found == CH_NONE && *ending && to - from > 2; ending++) {
        if (text[--to - from] != *ending ||
            (*ending == 'e' && !strchr("hsx", text[to - from - 1]))) {
            break;
        }
        text[to - from] = '\0';
        found = ch_names_find(&vocabulary->spellings, text);
    }
    return found;
}

/* An unknown word may be two known ones, run together as in "groundlayer". */
static void split_compound(const struct vocabulary *vocabulary, struct words *words, int from) {
    int to = from + 1;
    while (!words->begins[to]) {
        to++;
    }
    bool is_known = find(vocabulary, words, from, to) != CH_NONE;
    for (int cut = to - SHORTEST_HALF; !is_known && cut > from + 1; cut--) {
        is_known = find(vocabulary, words, from, cut) != CH_NONE &&
                   find(vocabulary, words, cut, to) != CH_NONE;
        words->begins[cut] = is_known;
    }
}

struct sense vocabulary_look_up(const struct vocabulary *vocabulary, const char *name) {
    struct words words = split_words(name, strlen(name));
    struct sense sense = {.is_plain = true};
    int role_rank = INT_MAX;
    int actor_rank = INT_MAX;
    int known = 0;
    for (int from = 0; from < words.size; from++) {
        if (words.begins[from]) {
            split_compound(vocabulary, &words, from);
        }
        for (int to = from + 1; words.begins[from] && to <= words.size; to++) {
            int index = words.begins[to] ? find(vocabulary, &words, from, to) : CH_NONE;
            for (; index != CH_NONE; index = vocabulary->phrases[index].earlier) {
                const struct phrase *phrase = &vocabulary->phrases[index];
                if (phrase->alone && to - from < words.size) {
                    continue;
                }
                role_rank = phrase->sense.role != ROLE_NONE ? ch_min(role_rank, index) : role_rank;
                actor_rank = phrase->sense.actor ? ch_min(actor_rank, index) : actor_rank;
                sense.traits |= phrase->sense.traits;
                known = ch_max(known, to);
            }
        }
        sense.is_plain &= known > from;
    }
    sense.role = role_rank == INT_MAX ? ROLE_NONE : vocabulary->phrases[role_rank].sense.role;
    sense.actor = actor_rank == INT_MAX ? NULL : vocabulary->phrases[actor_rank].sense.actor;
    return sense;
}
