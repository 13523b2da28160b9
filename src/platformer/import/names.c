/* Keeps each name once, with what the vocabulary and the options say of it. */
#include "platformer/import/importer.h"

#include <string.h>

const struct role_option role_options[ROLE_OPTIONS] = {
    {ROLE_SOLID, "solid", "solid"},     {ROLE_ONE_WAY, "one-way", "one_way"},
    {ROLE_LADDER, "ladder", "ladder"},  {ROLE_HAZARD, "hazard", "hazard"},
    {ROLE_IGNORED, "ignore", "ignore"},
};

static const char *const label_words[] = {"class",  "entity",   "value",    "tag",
                                          "object", "template", "property", "tiles with",
                                          "id",     "image",    "layer"};
static const char *const yes_words[] = {"true", "yes", "on", "1", NULL};
static const char *const no_words[] = {"false", "no", "off", "0", "none", NULL};

static void read_list(struct importer *importer, const struct role_option *option,
                      const char *list) {
    struct glossary *glossary = &importer->glossary;
    glossary->overruled[option->role] = *list != '+';
    for (list += strspn(list, "+, "); *list; list += strspn(list, ", ")) {
        const ch_piece piece = ch_trim((ch_piece){list, strcspn(list, ",")}, ch_is_space);
        const char *name = importer_print(importer, "%.*s", (int)piece.length, piece.text);
        if (glossary->override_count == MAX_OVERRIDES) {
            importer_fail(importer, NULL, "the options may hold %d names", MAX_OVERRIDES);
        }
        glossary->overrides[glossary->override_count++] =
            (struct override){option, name, .used = ch_text_equal(name, "none")};
        list += strcspn(list, ",");
    }
}

void options_read(struct importer *importer) {
    const struct import_options *options = &importer->options;
    const char *const lists[ROLE_OPTIONS] = {options->solid, options->one_way, options->ladder,
                                             options->hazard, options->ignore};
    for (int index = 0; index < ROLE_OPTIONS; index++) {
        if (lists[index]) {
            read_list(importer, &role_options[index], lists[index]);
        }
    }
    bool *overruled = importer->glossary.overruled;
    overruled[ROLE_PLATFORM] = overruled[ROLE_ONE_WAY];
    for (enum role role = ROLE_BOXES; role <= ROLE_PLATFORM_LAYER; role++) {
        overruled[role] = overruled[ROLE_SOLID];
    }
}

void options_check(struct importer *importer) {
    const ch_record *record = importer->record;
    for (int index = 0; index < importer->glossary.override_count; index++) {
        const struct override *override = &importer->glossary.overrides[index];
        if (!override->used && record) {
            ch_warning(&importer->reader, record, ch_record_span(record, override->option->key),
                       "%s= names %s, and the map has no such name", override->option->key,
                       quoted(override->name).text);
        } else if (!override->used) {
            importer_say(importer, CH_ERROR, "--%s names %s, and the map has no such name",
                         override->option->flag, quoted(override->name).text);
            names_list(importer);
            importer_check(importer);
        }
    }
}

ch_short_text option_advice(const struct importer *importer, enum role role, const char *name) {
    const struct role_option *option = &role_options[ROLE_OPTIONS - 1];
    while (option > role_options && option->role != role) {
        option--;
    }
    const char *plus = role == ROLE_IGNORED ? "" : "+";
    const ch_short_text value =
        name ? quoted(ch_short_print("%s%s", plus, name).text) : ch_short_print("NAME");
    return importer->record ? ch_short_print("%s=%s", option->key, value.text)
                            : ch_short_print("--%s %s", option->flag, value.text);
}

/* `list` is one item of an option: "17" or "17-19". */
static bool holds_id(const char *list, double id) {
    double first = 0;
    const char *end = ch_number_parse(list, &first);
    double last = first;
    end = end && *end == '-' ? ch_number_parse(end + 1, &last) : end;
    return end && !*end && id >= first && id <= last;
}

/* What the options make of a name or, without one, of a tile's id. */
static enum role given_role(struct glossary *glossary, const char *text, double id) {
    enum role role = ROLE_NONE;
    for (int index = 0; index < glossary->override_count; index++) {
        struct override *override = &glossary->overrides[index];
        if (text ? ch_text_equal(override->name, text) : holds_id(override->name, id)) {
            override->used = true;
            role = override->option->role > role ? override->option->role : role;
        }
    }
    return role;
}

struct name *name_find(struct importer *importer, enum name_kind label, const char *text) {
    struct glossary *glossary = &importer->glossary;
    const ch_piece piece = ch_trim((ch_piece){text, strnlen(text, CH_MESSAGE_SIZE)}, ch_is_space);
    ch_short_text clean = ch_short_print("%.*s", (int)piece.length, piece.text);
    /* A comma would part it in an option. */
    for (char *comma = strchr(clean.text, ','); comma; comma = strchr(comma, ',')) {
        *comma = ';';
    }
    struct name **link = &glossary->by_hash[ch_text_hash(clean.text) % NAME_HASHES];
    while (*link && ((*link)->label != label || strcmp((*link)->text, clean.text) != 0)) {
        importer_step(importer, 1);
        link = &(*link)->next_alike;
    }
    if (*link || !clean.text[0]) {
        return *link;
    }
    struct name *name = importer_keep(importer, sizeof *name);
    *name = (struct name){label, importer_print(importer, "%s", clean.text),
                          .sense = vocabulary_look_up(&glossary->vocabulary, clean.text)};
    name->given = label == LABEL_KEY ? ROLE_NONE : given_role(glossary, name->text, 0);
    *(glossary->last_name ? &glossary->last_name->next : &glossary->names) = name;
    glossary->last_name = name;
    *link = name;
    if (label == LABEL_CLASS || label == LABEL_OBJECT) {
        name->key = name_find(importer, LABEL_KEY, label == LABEL_CLASS ? "<class>" : "<name>");
    }
    return name;
}

/* What a property says: by its value, as in type=ladder, or else by its key, as in ladder=true. */
static struct sense sense_of_property(const struct name *property, struct sense value) {
    const struct sense key = property->key->sense;
    const bool is_bare = !property->value[0] && key.role >= ROLE_SOLID && key.role <= ROLE_LADDER;
    struct sense sense = {.actor = property->is_on ? key.actor : value.actor,
                          .traits = (property->is_on ? key.traits : value.traits) & TRAIT_SLOPE};
    if (key.role == ROLE_SOLID && (value.traits & TRAIT_FROM_ABOVE)) {
        sense.role = ROLE_ONE_WAY;
    } else if ((key.traits & TRAIT_NAMING) && value.role > ROLE_VAGUE &&
               !(is_being(value.role) && (key.traits & TRAIT_FILTER))) {
        sense.role = value.role;
        sense.traits |= TRAIT_NAMING;
    } else if (property->is_off) {
        sense.role = key.traits & TRAIT_PASSABLE ? ROLE_SOLID
                     : key.role == ROLE_SOLID    ? ROLE_SCENERY
                                                 : ROLE_NONE;
    } else if (key.role == ROLE_SCENERY || key.role == ROLE_ITEM) {
        /* "light" as a switch does not make a thing scenery, but "sensor" does. */
        sense.role =
            (key.traits & TRAIT_DENIAL) && (property->is_on || is_bare) ? ROLE_SCENERY : ROLE_NONE;
    } else if ((property->is_on || is_bare || (key.traits & TRAIT_TELLING)) &&
               !(key.traits & (TRAIT_TARGET | TRAIT_LIMIT))) {
        sense.role = key.role;
    }
    return sense;
}

struct name *name_of_property(struct importer *importer, const char *key, const char *value) {
    struct glossary *glossary = &importer->glossary;
    struct name *key_name = name_find(importer, LABEL_KEY, key);
    struct name *name =
        name_find(importer, LABEL_PROPERTY, ch_short_print("%.60s=%s", key, value).text);
    if (!key_name || !name || name->key) {
        return key_name ? name : NULL;
    }
    name->key = key_name;
    name->value = importer_print(importer, "%s", value);
    name->is_on = ch_text_index(yes_words, value) != CH_NONE;
    name->is_off = ch_text_index(no_words, value) != CH_NONE;
    name->sense = sense_of_property(name, vocabulary_look_up(&glossary->vocabulary, name->value));
    name->collides =
        name->is_off ? name->sense.role == ROLE_SOLID : key_name->sense.role == ROLE_SOLID;
    /* An option may also name it by its value, or by its key. */
    const enum role by_value = given_role(glossary, name->value, 0);
    const enum role by_key = name->is_off ? ROLE_NONE : given_role(glossary, key_name->text, 0);
    name->given = name->given != ROLE_NONE ? name->given
                  : by_value != ROLE_NONE  ? by_value
                                           : by_key;
    return name;
}

struct name *name_of_id(struct importer *importer, uint32_t id, bool is_wanted) {
    const enum role given = given_role(&importer->glossary, NULL, id);
    struct name *name = given != ROLE_NONE || is_wanted
                            ? name_find(importer, LABEL_ID, ch_number_format(id, 0).text)
                            : NULL;
    if (name) {
        name->given = given;
    }
    return name;
}

ch_short_text name_text(const struct name *name) {
    const bool is_flag = name->value && (name->is_on || !name->value[0]);
    return ch_short_print("%s %s", label_words[name->label],
                          quoted(is_flag ? name->key->text : name->text).text);
}

/* After an error, as part of it, so that it is seen wherever errors are. */
void names_list(struct importer *importer) {
    for (int others = 0; others <= 1; others++) {
        struct listing listing = {importer, importer->reader.error_count > 0 ? CH_ERROR : CH_NOTE,
                                  .heading = others ? "its other names are" : "its layers are"};
        for (const struct name *name = importer->glossary.names; name; name = name->next) {
            if (others ? name->label < LABEL_ID : name->label == LABEL_LAYER) {
                listing_add(&listing, quoted(name->text).text);
            }
        }
        listing_end(&listing);
    }
}

void clues_add(struct importer *importer, const struct clue **clues, struct name *name) {
    if (name) {
        struct clue *clue = importer_allocate(importer, 1, sizeof *clue);
        *clue = (struct clue){name, *clues};
        *clues = clue;
    }
}

void clues_name(struct importer *importer, const struct clue **clues, enum name_kind label,
                const char *text) {
    clues_add(importer, clues, name_find(importer, label, text));
}

const struct name *clues_property(const struct clue *clues, unsigned traits) {
    while (clues && !(clues->name->value && (clues->name->key->sense.traits & traits) == traits)) {
        clues = clues->next;
    }
    return clues ? clues->name : NULL;
}
