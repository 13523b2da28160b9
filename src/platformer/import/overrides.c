/* The names in --solid, --one-way, --ladder and --hazard, and the names there are to choose
   from. */
#include "platformer/import/importer.h"

#include "core/text.h"

#include <string.h>

static void read_ids(struct override *override) {
    const char *end = ch_number_parse(override->name, &override->first);
    override->last = override->first;
    if (end && *end == '-') {
        end = ch_number_parse(end + 1, &override->last);
    }
    if (!end || *end) {
        override->first = 1;
        override->last = 0;
    }
}

static void add_override(struct importer *importer, struct override override) {
    struct glossary *glossary = &importer->glossary;
    if (glossary->override_count == MAX_OVERRIDES) {
        importer_fail(importer, importer->file, 0, "the options may hold %d names", MAX_OVERRIDES);
        return;
    }
    read_ids(&override);
    glossary->overrides[glossary->override_count++] = override;
}

static void read_list(struct importer *importer, const char *option, const char *list,
                      enum role role) {
    if (!list) {
        return;
    }
    importer->glossary.overruled[role] = true;
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        int length = (int)strcspn(list, ",");
        while (list[length - 1] == ' ') {
            length--;
        }
        const char *name = importer_print(importer, "%.*s", length, list);
        add_override(importer,
                     (struct override){option, name, role, .used = ch_text_equal(name, "none")});
        list += length;
    }
}

void overrides_read(struct importer *importer, const struct import_options *options) {
    read_list(importer, "ladder", options->ladder, ROLE_LADDER);
    read_list(importer, "one-way", options->one_way, ROLE_ONE_WAY);
    read_list(importer, "hazard", options->hazard, ROLE_HAZARD);
    read_list(importer, "solid", options->solid, ROLE_SOLID);
    bool *overruled = importer->glossary.overruled;
    overruled[ROLE_PLATFORM] = overruled[ROLE_ONE_WAY];
    for (enum role role = ROLE_VAGUE; role <= ROLE_PLATFORM_LAYER; role++) {
        overruled[role] = overruled[ROLE_SOLID];
    }
}

static enum role find_override(struct glossary *glossary, const char *name, double id) {
    enum role role = ROLE_NONE;
    for (int index = 0; index < glossary->override_count; index++) {
        struct override *override = &glossary->overrides[index];
        if (name ? ch_text_equal(override->name, name)
                 : id >= override->first && id <= override->last) {
            override->used = true;
            role = role == ROLE_NONE ? override->role : role;
        }
    }
    return role;
}

enum role override_for_name(struct importer *importer, const char *name) {
    return find_override(&importer->glossary, name, 0);
}

enum role override_for_id(struct importer *importer, uint32_t id) {
    return find_override(&importer->glossary, NULL, id);
}

void glossary_remember(struct importer *importer, enum label label, const char *name) {
    struct glossary *glossary = &importer->glossary;
    const char **names = label == LABEL_LAYER ? glossary->layers : glossary->others;
    /* The last stays NULL, and ends the list. */
    if (label == LABEL_IMAGE || strnlen(name, CH_MESSAGE_SIZE) == CH_MESSAGE_SIZE ||
        names[MAX_KNOWN_NAMES - 2] || ch_text_index(names, name) != CH_NONE) {
        return;
    }
    while (*names) {
        names++;
    }
    *names = importer_copy(importer, name);
}

/* As part of an error, so that it is seen wherever errors are. */
static void list_names(struct importer *importer, const char *heading, const char *const *names) {
    enum { LINE = 200 };
    ch_buffer line = {0};
    for (; *names; names++) {
        ch_buffer_print(&line, "%s%s", line.size > 0 ? ", " : "", quoted(*names).text);
        if (line.size > LINE || !names[1]) {
            ch_report_file(&importer->reader, importer_failed(importer) ? CH_ERROR : CH_NOTE,
                           importer->file, 0, "%s: %s", heading, ch_buffer_text(&line));
            ch_buffer_clear(&line);
        }
    }
    ch_buffer_free(&line);
}

void glossary_list_names(struct importer *importer) {
    list_names(importer, "its layers are", importer->glossary.layers);
    list_names(importer, "its other names are", importer->glossary.others);
}

bool overrides_all_used(struct importer *importer) {
    for (int index = 0; index < importer->glossary.override_count; index++) {
        const struct override *override = &importer->glossary.overrides[index];
        if (!override->used) {
            importer_fail(importer, importer->file, 0,
                          "--%s names %s, and the map has no such name", override->option,
                          quoted(override->name).text);
            glossary_list_names(importer);
            return false;
        }
    }
    return true;
}
