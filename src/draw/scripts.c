#include "draw/scripts.h"

enum { NON_JOINER = 0x200C, JOINER = 0x200D };

/* In order of character. */
static const struct script scripts[] = {
    {"Hebr", 0x0590, 0x05FF, true},  {"Arab", 0x0600, 0x06FF, true},
    {"Syrc", 0x0700, 0x074F, true},  {"Thaa", 0x0780, 0x07BF, true},
    {"Nkoo", 0x07C0, 0x07FF, true},  {"Deva", 0x0900, 0x097F, false},
    {"Beng", 0x0980, 0x09FF, false}, {"Guru", 0x0A00, 0x0A7F, false},
    {"Gujr", 0x0A80, 0x0AFF, false}, {"Orya", 0x0B00, 0x0B7F, false},
    {"Taml", 0x0B80, 0x0BFF, false}, {"Telu", 0x0C00, 0x0C7F, false},
    {"Knda", 0x0C80, 0x0CFF, false}, {"Mlym", 0x0D00, 0x0D7F, false},
    {"Sinh", 0x0D80, 0x0DFF, false}, {"Thai", 0x0E00, 0x0E7F, false},
    {"Laoo", 0x0E80, 0x0EFF, false}, {"Tibt", 0x0F00, 0x0FFF, false},
    {"Mymr", 0x1000, 0x109F, false}, {"Khmr", 0x1780, 0x17FF, false},
};

const struct script *script_of(uint32_t character) {
    for (int index = 0; index < CH_COUNT(scripts) && scripts[index].first <= character; index++) {
        if (character <= scripts[index].last) {
            return &scripts[index];
        }
    }
    return NULL;
}

/* From right to left the words change places too, so the spaces between them are taken along. */
static bool may_come_between(const struct script *script, uint32_t character) {
    return character == JOINER || character == NON_JOINER ||
           (script->right_to_left && character == ' ');
}

ch_piece script_cluster(const char *text) {
    uint32_t character = 0;
    ch_piece cluster = {text, (size_t)ch_utf8_read(text, &character)};
    const struct script *script = script_of(character);
    for (size_t at = cluster.length; script;) {
        at += (size_t)ch_utf8_read(text + at, &character);
        if (at <= LONGEST_CLUSTER && script_of(character) == script) {
            cluster.length = at;
        } else if (!may_come_between(script, character)) {
            break;
        }
    }
    return cluster;
}
