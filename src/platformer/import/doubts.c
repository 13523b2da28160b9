/* Warns wherever what was decided may well be wrong, and names the option that settles it. */
#include "platformer/import/grid.h"

enum { MAX_DOUBTS = 8 };

/* A layer of collisions with so few kinds of tile, in so many cells, may mean something by each. */
enum { FEW_MARKERS = 4, MANY_CELLS = 50 };

/* The map as it came out. */
struct review {
    struct grid *grid;
    int cells;       /* of terrain */
    int solid_cells; /* without those of a layer of scenery */
    int stated;      /* cells of things that are solid by more than a name like Ground */
    int colliding;   /* cells that say outright that they do */
    int doubts;
};

struct coverage {
    int cells;
    int open;    /* those that no tile has taken */
    int stacked; /* under a one-way platform */
};

static struct coverage coverage_of(const struct grid *grid, const struct finding *finding) {
    struct coverage coverage = {0};
    for (const struct run *run = finding->runs; run; run = run->next) {
        for (int x = run->left; x < run->right; x++) {
            coverage.cells++;
            coverage.open += ch_tile_at(&grid->tiles, x, run->y) == CH_TILE_EMPTY;
            coverage.stacked += ch_tile_at(&grid->tiles, x, run->y - 1) == CH_TILE_ONE_WAY;
        }
    }
    return coverage;
}

static bool is_on_scenery(const struct finding *finding) {
    return finding_is_aside(finding) && finding->layer->verdict.role == ROLE_SCENERY;
}

/* Why it may be wrong to have left it out, or NULL. */
static const char *doubt_of_omission(const struct review *review, const struct finding *finding) {
    const struct grid *grid = review->grid;
    const enum role role = finding->verdict.role;
    const struct map_layer *layer = finding->layer;
    const struct coverage coverage = coverage_of(grid, finding);
    const bool shows = 4 * coverage.open > coverage.cells;
    const bool is_ground = role == ROLE_GROUND || role == ROLE_PLATFORM_LAYER;
    if (grid_is_underfoot(grid, finding)) {
        return "is left out, though the player stands on it";
    }
    if (grid->importer->glossary.overruled[ROLE_SOLID] && role <= ROLE_SOLID) {
        return NULL;
    }
    const bool is_thing = role == ROLE_ITEM || is_machine(role);
    if (finding_is_aside(finding) ||
        (is_thing && finding->verdict.collides && !layer->verdict.collides)) {
        return coverage.open > 0 ? "claims to collide, and is left out" : NULL;
    }
    if (is_ground && finding->is_drawn &&
        (shows || 10 * coverage.cells < 9 * review->solid_cells)) {
        return "is left out, and disagrees with what is taken as solid";
    }
    if (is_ground && layer->is_taken && layer->shaped_count > 0 && !layer->has_colliders) {
        return shows ? "has tiles with no collision shape, which are left out" : NULL;
    }
    if (is_ground || role == ROLE_SHAPED) {
        return shows && !layer->has_colliders ? "is left out, as only a picture of the ground"
                                              : NULL;
    }
    const bool is_wide = finding->runs && finding->runs->right - finding->runs->left > 1;
    if (role == ROLE_NONE && finding->is_drawn && is_wide && shows &&
        finding_reason(finding)->label <= LABEL_ENTITY) {
        return "is left out, though it is wide enough to stand on";
    }
    const bool is_unknown = role <= ROLE_VAGUE && (layer->chunks || role == ROLE_BOXES);
    const bool is_backdrop = 2 * coverage.cells > grid->tiles.width * grid->tiles.height;
    const bool is_minor =
        2 * review->stated > review->solid_cells || (layer->verdict.traits & TRAIT_IN_FRONT);
    if (is_unknown && shows && !is_backdrop &&
        (layer->has_values || !is_minor || coverage.open > review->cells)) {
        return "is left out, as its name says nothing";
    }
    return NULL;
}

/* Why it may be wrong to have taken it, or NULL. */
static const char *doubt_of_taking(const struct review *review, const struct finding *finding) {
    const struct judgement *verdict = &finding->verdict;
    if (is_on_scenery(finding) && review->solid_cells > 0) {
        return "is taken, though that layer is named as scenery";
    }
    if (verdict->role == ROLE_ONE_WAY && verdict->source == FROM_LAYER && !finding->is_drawn &&
        3 * coverage_of(review->grid, finding).stacked > finding->count) {
        return "is taken as one-way, though it is too thick for platforms";
    }
    const bool has_rival = finding->layer->has_colliders || 4 * review->colliding > finding->count;
    if (verdict->role == ROLE_GROUND && !finding->is_drawn && !verdict->is_shaped && has_rival) {
        return "is taken as solid, though only other things say that they collide";
    }
    return NULL;
}

/* What is solid for a weak reason, and may well be another kind of tile; or NULL. */
static struct name *doubt_of_kind(const struct review *review, const struct finding *finding) {
    const struct judgement *verdict = &finding->verdict;
    const struct map_layer *layer = finding->layer;
    const bool has_markers =
        layer->has_values ||
        (ch_is_between(layer->marker_count, 1, FEW_MARKERS) && layer->tile_count >= MANY_CELLS);
    if (finding->tile != CH_TILE_SOLID || review->grid->is_guessed) {
        return NULL;
    }
    const bool is_rare = verdict->source == FROM_LAYER && 2 * finding->count < layer->tile_count;
    return has_markers && is_rare ? verdict->own : verdict->rival;
}

static void doubt(struct review *review, const struct finding *finding) {
    struct importer *importer = review->grid->importer;
    const enum role role = finding->verdict.role;
    const char *why =
        (finding->tile == CH_TILE_EMPTY ? doubt_of_omission : doubt_of_taking)(review, finding);
    struct name *name = why ? finding_reason(finding) : doubt_of_kind(review, finding);
    if (!name || name->is_doubted || ++review->doubts > MAX_DOUBTS) {
        return;
    }
    name->is_doubted = true;
    const enum role taken = role == ROLE_HAZARD_ZONE ? ROLE_HAZARD : role;
    const struct name *ignored = finding_is_aside(finding) ? finding->layer->name : name;
    ch_short_text other = option_advice(importer, ROLE_IGNORED, ignored->text);
    if (!why) {
        why = "is taken as solid, and may be another kind of tile";
        other = option_advice(importer,
                              name->sense.role >= ROLE_HAZARD ? name->sense.role : ROLE_ONE_WAY,
                              name->text);
    } else if (name->label == LABEL_LAYER && finding->layer->is_taken) {
        /* To ignore the layer would lose the rest of it too. */
        other = option_advice(importer, ROLE_SOLID, NULL);
    }
    const ch_short_text place = ch_short_print(" on %s", name_text(finding->layer->name).text);
    importer_say(importer, CH_WARNING, "%s%s %s; settle it with %s or %s", name_text(name).text,
                 name->label == LABEL_LAYER ? "" : place.text, why,
                 option_advice(importer, taken, name->text).text, other.text);
}

void grid_tell_doubts(struct grid *grid) {
    struct importer *importer = grid->importer;
    struct review review = {.grid = grid};
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        const struct judgement *verdict = &finding->verdict;
        const int cells = finding->tile == CH_TILE_EMPTY ? 0 : coverage_of(grid, finding).cells;
        review.cells += cells;
        review.solid_cells += finding->tile == CH_TILE_SOLID && !is_on_scenery(finding) ? cells : 0;
        review.stated += (verdict->role == ROLE_SOLID && verdict->source < FROM_PLAIN_LABEL) ||
                                 verdict->is_shaped
                             ? cells
                             : 0;
        review.colliding += verdict->role == ROLE_SOLID && verdict->collides ? cells : 0;
        finding->layer->is_taken |=
            cells > 0 && (verdict->name != finding->layer->name || verdict->is_shaped);
        finding->layer->marker_count += verdict->own && verdict->own->label == LABEL_ID;
    }
    if (grid->is_guessed) {
        importer_say(importer, CH_WARNING,
                     "nothing is named as solid, so that is a guess; %s overrules it",
                     option_advice(importer, ROLE_SOLID, NULL).text);
        names_list(importer);
    }
    for (const struct finding *finding = grid->findings; finding; finding = finding->next) {
        const bool is_unmade = is_machine(finding->verdict.role) && finding->made == 0;
        if (!is_given(&finding->verdict) && (!is_being(finding->verdict.role) || is_unmade)) {
            doubt(&review, finding);
        }
    }
    if (grid->may_be_buried) {
        importer_say(importer, CH_WARNING,
                     "a polygon fills most of the map with solid; if it is drawn round the space "
                     "to play in, put an object named player inside it");
    }
}
