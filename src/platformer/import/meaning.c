/* Weighs the names of a thing against each other, and against those of its layer. */
#include "platformer/import/importer.h"

#include "core/text.h"

#include <string.h>

static const char *const label_words[] = {"layer", "object",   "class", "value",   "entity",
                                          "tag",   "template", "image", "property"};

static const char *const yes_words[] = {"true", "yes", "on", "1", NULL};
static const char *const no_words[] = {"false", "no", "off", "0", "none", NULL};

/* Properties whose value is a name for the thing. */
static const char naming_keys[] = "type|class|kind|name|role|tag|colli*|material|terrain|entity";

/* Properties that say something by being there, with any value but no. */
static const char *const telling_keys[] = {"bodyType", "body_type", "collision", "collides",
                                           "collider", "collide",   "solid",     "damage",
                                           "ladder",   "oneway",    "one_way",   NULL};

/* Looking a name up is about as much work as painting this many cells. */
enum { WORK_OF_A_NAME = 200, WORK_OF_A_LETTER = 30 };

static bool may_judge(struct importer *importer, const char *name) {
    const int64_t letters = (int64_t)strnlen(name, LONGEST_JUDGED_NAME);
    return importer_spend(importer, WORK_OF_A_NAME + WORK_OF_A_LETTER * letters);
}

static bool is_cast(enum role role) {
    return role >= ROLE_SPAWN;
}

/* What is called both a spawn and a coin spawns nobody. */
static bool spawns_scenery(const struct meaning *spawn, const struct meaning *scenery) {
    return spawn->role == ROLE_SPAWN && scenery->role == ROLE_SCENERY &&
           scenery->label != LABEL_PROPERTY;
}

static bool outweighs(const struct meaning *fresh, const struct meaning *old) {
    if (fresh->role == ROLE_NONE) {
        return !old->reason || (old->role == ROLE_NONE && old->label == LABEL_IMAGE);
    }
    if (fresh->given != old->given) {
        /* Ladders and one-ways often say that they collide too, so the general yields to them. */
        const struct meaning *given = fresh->given ? fresh : old;
        const struct meaning *guessed = fresh->given ? old : fresh;
        const bool yields = given->role == ROLE_SOLID && given->collides &&
                            guessed->role >= ROLE_HAZARD && guessed->label != LABEL_IMAGE;
        return fresh->given != yields;
    }
    if (spawns_scenery(fresh, old) || spawns_scenery(old, fresh)) {
        return fresh->role == ROLE_SCENERY;
    }
    const bool says_solid = fresh->role == ROLE_SOLID && fresh->label == LABEL_PROPERTY;
    return fresh->role > old->role || old->label == LABEL_IMAGE ||
           (says_solid && old->role == ROLE_SCENERY);
}

/* Whether `fresh` took the place of the meaning so far. Then it needs a reason. */
static bool weigh(struct importer *importer, struct meaning *meaning, struct meaning fresh) {
    if (!fresh.given && importer->glossary.overruled[fresh.role]) {
        fresh.role = ROLE_NONE;
    }
    meaning->collides |= fresh.collides;
    if (!outweighs(&fresh, meaning)) {
        return false;
    }
    meaning->role = fresh.role;
    meaning->label = fresh.label;
    meaning->given = fresh.given;
    return true;
}

/* The same word says less of a layer, which may be a mere picture, than of one thing. */
static enum role role_of_name(enum label label, const char *name) {
    const enum role role = vocabulary_role(name);
    switch (label) {
    case LABEL_LAYER:
        return role == ROLE_PLATFORM ? ROLE_PLATFORM_LAYER : role;
    case LABEL_IMAGE:
        return role == ROLE_HAZARD || role == ROLE_LADDER || role >= ROLE_ENEMY ? role : ROLE_NONE;
    case LABEL_VALUE:
        return role == ROLE_TERRAIN || role == ROLE_VAGUE ? ROLE_SOLID : role;
    default:
        return role == ROLE_TERRAIN ? ROLE_SOLID : role == ROLE_VAGUE ? ROLE_NONE : role;
    }
}

static void note_traits(struct meaning *meaning, const char *name) {
    const char *actor = vocabulary_actor(name);
    meaning->actor = actor ? actor : meaning->actor;
    meaning->slope |= vocabulary_has("slope*|lslope|rslope|ramp", name);
}

void meaning_add(struct importer *importer, struct meaning *meaning, enum label label,
                 const char *name) {
    if (!name[0] || !may_judge(importer, name)) {
        return;
    }
    glossary_remember(importer, label, name);
    note_traits(meaning, name);
    meaning->in_front |=
        label == LABEL_LAYER && vocabulary_has("foreground*|forground|fg|front", name);
    struct meaning fresh = {override_for_name(importer, name), label, .given = true};
    if (fresh.role == ROLE_NONE) {
        fresh = (struct meaning){role_of_name(label, name), label, .given = false};
        fresh.collides = label == LABEL_LAYER && fresh.role == ROLE_SOLID;
    }
    if (weigh(importer, meaning, fresh)) {
        meaning->reason = importer_print(importer, "%s %s", label_words[label], quoted(name).text);
    }
}

/* What the value of a property such as "type" or "collision" calls the thing. */
static enum role role_of_value(const char *key, const char *value, bool of_collision) {
    if (!vocabulary_has(naming_keys, key)) {
        return ROLE_NONE;
    }
    if (of_collision && vocabulary_has("=top|=up|=above", value)) {
        return ROLE_ONE_WAY;
    }
    /* "collidesWith=player" is no player. */
    const enum role role = role_of_name(LABEL_PROPERTY, value);
    return is_cast(role) && vocabulary_has("with|mask|filter", key) ? ROLE_NONE : role;
}

static struct meaning guess_property(const char *key, const char *value) {
    const enum role of_key = role_of_name(LABEL_PROPERTY, key);
    /* Some engines only ask whether a tile has a property such as "blocked". */
    const bool yes = ch_text_index(yes_words, value) != CH_NONE ||
                     (!value[0] && vocabulary_role(key) >= ROLE_SOLID && of_key <= ROLE_LADDER);
    const bool no = ch_text_index(no_words, value) != CH_NONE;
    const bool of_collision = of_key == ROLE_SOLID && vocabulary_role(key) == ROLE_SOLID;
    const enum role of_value = role_of_value(key, value, of_collision);
    struct meaning guess = {.label = LABEL_PROPERTY, .collides = of_collision && !no};
    if (of_value != ROLE_NONE) {
        guess.role = of_value;
        guess.label = LABEL_CLASS;
    } else if (vocabulary_has("=passable|is passable|=walkable|is walkable", key) && no) {
        guess.role = ROLE_SOLID;
        guess.collides = true;
    } else if (no) {
        guess.role = of_collision ? ROLE_SCENERY : ROLE_NONE;
    } else if (yes || ch_text_index(telling_keys, key) != CH_NONE) {
        /* "hidden" or "light" as a switch does not make a thing scenery. */
        const bool denies = vocabulary_has("no|non|not|nocolli*|passable|sensor|trigger", key);
        guess.role = of_key == ROLE_SCENERY && !denies ? ROLE_NONE : of_key;
    }
    return guess;
}

void meaning_add_property(struct importer *importer, struct meaning *meaning, const char *key,
                          const char *value) {
    if (!key[0] || !may_judge(importer, key) || !may_judge(importer, value)) {
        return;
    }
    const bool yes = ch_text_index(yes_words, value) != CH_NONE;
    const bool no = ch_text_index(no_words, value) != CH_NONE;
    const char *pair = importer_print(importer, "%.100s=%.100s", key, value);
    const char *name = yes || !value[0] ? key : pair;
    glossary_remember(importer, LABEL_PROPERTY, name);
    note_traits(meaning, yes ? key : value);
    struct meaning fresh = guess_property(key, value);
    const char *const spellings[] = {no ? "" : key, value, pair};
    for (int index = 0; index < CH_COUNT(spellings); index++) {
        const enum role role = override_for_name(importer, spellings[index]);
        fresh.role = role != ROLE_NONE ? role : fresh.role;
        fresh.given |= role != ROLE_NONE;
    }
    if (fresh.role != ROLE_NONE && weigh(importer, meaning, fresh) && meaning->role != ROLE_NONE) {
        meaning->reason = importer_print(importer, "property %s", quoted(name).text);
    }
}

void meaning_add_id(struct importer *importer, struct meaning *meaning, uint32_t id) {
    const struct meaning fresh = {override_for_id(importer, id), LABEL_VALUE, .given = true};
    if (fresh.role != ROLE_NONE && weigh(importer, meaning, fresh)) {
        meaning->reason = "the ids given";
    }
}

void meaning_suggest(struct importer *importer, struct meaning *meaning, enum role role,
                     const char *reason) {
    if (!importer->glossary.overruled[role] &&
        weigh(importer, meaning, (struct meaning){role, LABEL_TAG, .given = false})) {
        meaning->reason = reason;
    }
}

static bool layer_decides(const struct meaning *layer, const struct meaning *thing,
                          bool is_object) {
    if (thing->given) {
        return false;
    }
    if (thing->label == LABEL_IMAGE && thing->role != ROLE_NONE) {
        return !is_object || layer->role > ROLE_SHAPED;
    }
    if (layer->given) {
        const bool special = thing->role >= ROLE_HAZARD || thing->role == ROLE_PLATFORM;
        return layer->role != ROLE_SOLID || !special;
    }
    if (is_cast(layer->role)) {
        /* An enemy may well do damage, or have a body that collides. */
        return thing->label == LABEL_PROPERTY || thing->role < ROLE_PLATFORM ||
               (thing->role == ROLE_SPAWN && layer->role != ROLE_SPAWN);
    }
    if (layer->role == ROLE_SCENERY) {
        /* The tiles of a wall also serve to draw its background. */
        return is_object ? thing->role < ROLE_PLATFORM : thing->role != ROLE_LADDER;
    }
    return layer->role == ROLE_MOVING ||
           (layer->role > thing->role &&
            (layer->role != ROLE_SOLID || thing->role != ROLE_PLATFORM) &&
            thing->role != ROLE_SCENERY);
}

struct meaning meaning_in_layer(const struct meaning *layer, const struct meaning *thing,
                                bool is_object) {
    const bool unnamed =
        thing->role == ROLE_NONE && (!thing->reason || thing->label == LABEL_IMAGE);
    struct meaning result = unnamed || layer_decides(layer, thing, is_object) ? *layer : *thing;
    result.actor = thing->actor ? thing->actor : layer->actor;
    result.collides = layer->collides || thing->collides;
    result.slope = layer->slope || thing->slope;
    if (is_object && result.role == ROLE_HAZARD && !result.given) {
        result.role = ROLE_HAZARD_ZONE;
    }
    if (is_object && result.role == ROLE_VAGUE) {
        result.role = ROLE_NONE;
    }
    return result;
}
