/* Tiled's objects. Each takes what it does not say from its template, and then from its tile. */
#include "platformer/import/tiled.h"

#include <string.h>

enum { ELLIPSE_POINTS = 16 };

/* XML has "0,0 70,-70". Returns the number of points, and stores them if there is a place. */
static int parse_points(struct importer *importer, const struct node *list, ch_vec2 *points) {
    int count = 0;
    const char *text = list->text + strspn(list->text, " ");
    for (; *text; text += strspn(text, " ")) {
        ch_vec2 point = {0};
        text = ch_number_parse(text, &point.x);
        text = text && *text == ',' ? ch_number_parse(text + 1, &point.y) : NULL;
        if (!text || !(ch_vec_length(point) <= LARGEST_NUMBER)) {
            importer_fail(importer, list, "points must be pairs such as 70,-70");
            return 0;
        }
        if (points) {
            points[count] = point;
        }
        count++;
    }
    return count;
}

static int gather_points(struct importer *importer, const struct node *shape, ch_vec2 *points) {
    const struct node *list = node_child(shape, "points");
    if (list) {
        return parse_points(importer, list, points);
    }
    int count = 0;
    for (; shape; shape = node_next(shape), count++) {
        if (points) {
            points[count] = node_point(importer, shape, "x", "y");
        }
    }
    return count;
}

static void read_outline(struct importer *importer, const struct node *node,
                         struct pattern *pattern) {
    const struct node *ellipse = node_child(node, "ellipse");
    pattern->round |= ellipse && strcmp(ellipse->text, "false") != 0;
    const struct node *shape = tiled_list(node, "polygon", "polyline");
    const int count = gather_points(importer, shape, NULL);
    ch_vec2 *points = count > 0 ? importer_allocate(importer, (size_t)count, sizeof *points) : NULL;
    if (points) {
        gather_points(importer, shape, points);
        const bool closes = count > 3 && ch_vec_distance(points[0], points[count - 1]) < 1;
        pattern->outline = node_is(shape, "polygon") || closes ? OUTLINE_CLOSED : OUTLINE_OPEN;
        pattern->points = points;
        pattern->point_count = count;
    }
}

ch_vec2 tiled_slant(struct importer *importer, const struct node *object) {
    /* More points than this are a rounded box, and a shorter side is a bevel. */
    enum { MAX_SLOPE_POINTS = 5 };
    const double most = 0.75;
    struct pattern shape = {0};
    read_outline(importer, object, &shape);
    for (int side = 0; shape.point_count <= MAX_SLOPE_POINTS && side < shape.point_count; side++) {
        const ch_vec2 size = bounds_size(bounds_round(shape.points, shape.point_count));
        const ch_vec2 normal = side_normal(shape.points, shape.point_count, shape.outline, side);
        if (is_slanted(normal) && fabs(normal.y) >= most * size.x) {
            return normal;
        }
    }
    return ch_vec(0, 0);
}

static void read_pattern(struct tiled *tiled, const struct node *node,
                         const struct palette *palette, struct pattern *pattern) {
    struct importer *importer = tiled->importer;
    const uint32_t id = (uint32_t)(int64_t)node_number(importer, node, "gid", 0);
    if (id & LARGEST_TILE_ID) {
        pattern->id = id;
        pattern->tile = palette_find(importer, palette, id & LARGEST_TILE_ID, &pattern->tileset);
        clues_add(importer, &pattern->clues, name_of_id(importer, id & LARGEST_TILE_ID, false));
    }
    const ch_vec2 size = node_point(importer, node, "width", "height");
    pattern->size.x = size.x != 0 ? size.x : pattern->size.x;
    pattern->size.y = size.y != 0 ? size.y : pattern->size.y;
    pattern->rotation = node_number(importer, node, "rotation", pattern->rotation);
    read_outline(importer, node, pattern);
    clues_add(importer, &pattern->clues,
              name_find(importer, LABEL_OBJECT, node_text(node, "name")));
    tiled_describe(importer, node, LABEL_CLASS, &pattern->clues);
    if (node_child(node, "text")) {
        clues_add(importer, &pattern->clues, name_find(importer, LABEL_CLASS, "text"));
    }
}

static const struct pattern *read_template(struct tiled *tiled, const struct node *name) {
    struct importer *importer = tiled->importer;
    struct pattern *pattern = importer_allocate(importer, 1, sizeof *pattern);
    struct tree tree = {.importer = importer};
    const struct node *file = tree_read(&tree, name, "template");
    if (pattern && node_child(file, "object")) {
        clues_add(importer, &pattern->clues,
                  name_find(importer, LABEL_TEMPLATE, file_stem(importer, name->text, ANY_SLASH)));
        read_pattern(tiled, node_child(file, "object"), tiled_read_palette(tiled, file), pattern);
    } else {
        importer_fail(importer, name, "%s is not a template", quoted(name->text).text);
    }
    tree_free(&tree);
    return pattern;
}

/* The object's names, and after them its tile's. */
static const struct clue *join_clues(struct importer *importer, const struct pattern *pattern) {
    const struct clue *joined = pattern->tile->clues;
    const struct clue **end = &joined;
    for (const struct clue *clue = pattern->clues; clue && importer_spend(importer, sizeof *clue);
         clue = clue->next) {
        clues_add(importer, end, clue->name);
        end = importer_failed(importer) ? end : (const struct clue **)&(*end)->next;
    }
    return joined;
}

/* The box of the outline, measured from the object's position and not yet turned. */
static struct bounds box_of(const struct pattern *pattern, ch_vec2 cell_size) {
    if (!pattern->tile) {
        return (struct bounds){.max = pattern->size};
    }
    const struct tileset *tileset = pattern->tileset;
    const ch_vec2 native =
        pattern->tile->size.x > 0 && pattern->tile->size.y > 0 ? pattern->tile->size : cell_size;
    const ch_vec2 size = {pattern->size.x != 0 ? pattern->size.x : native.x,
                          pattern->size.y != 0 ? pattern->size.y : native.y};
    /* The tileset's offset is stretched with the picture. */
    const ch_vec2 min = {(tileset->offset.x / native.x - tileset->anchor.x) * size.x,
                         (tileset->offset.y / native.y - tileset->anchor.y) * size.y};
    return (struct bounds){min, ch_vec_add(min, size)};
}

static void place(const struct pattern *pattern, struct bounds box, ch_vec2 position,
                  struct object *object) {
    static const ch_vec2 corners[BOX_POINTS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const ch_vec2 turn = {cos(pattern->rotation * CH_PI / 180),
                          sin(pattern->rotation * CH_PI / 180)};
    for (int index = 0; index < object->point_count; index++) {
        const double angle = 2 * CH_PI * index / ELLIPSE_POINTS;
        const ch_vec2 part = pattern->round ? ch_vec((1 + cos(angle)) / 2, (1 + sin(angle)) / 2)
                                            : corners[index % BOX_POINTS];
        const ch_vec2 point = pattern->points ? pattern->points[index]
                                              : ch_vec(ch_mix(box.min.x, box.max.x, part.x),
                                                       ch_mix(box.min.y, box.max.y, part.y));
        object->points[index] = ch_vec(position.x + point.x * turn.x - point.y * turn.y,
                                       position.y + point.x * turn.y + point.y * turn.x);
    }
    object->clues = pattern->clues;
    object->outline = pattern->outline;
    object->is_round = pattern->round;
}

void tiled_read_objects(struct tiled *tiled, const struct node *group, struct map_layer *layer) {
    struct importer *importer = tiled->importer;
    struct object **end = &layer->objects;
    for (const struct node *node = tiled_list(group, "object", "objects"); node;
         node = node_next(node)) {
        const struct node *template_name = node_child(node, "template");
        struct kept_file *kept = template_name ? tiled_keep(tiled, template_name) : NULL;
        if (kept && !kept->pattern) {
            kept->pattern = read_template(tiled, template_name);
        }
        struct pattern pattern = kept && kept->pattern ? *kept->pattern : (struct pattern){0};
        read_pattern(tiled, node, tiled->palette, &pattern);
        const int corners = pattern.round ? ELLIPSE_POINTS : BOX_POINTS;
        struct object *object = drawing_add_object(importer, tiled->drawing, &end,
                                                   pattern.points ? pattern.point_count : corners);
        if (!object) {
            return;
        }
        place(&pattern, box_of(&pattern, layer->cell_size), node_point(importer, node, "x", "y"),
              object);
        object->id = importer_print(importer, "%s", node_text(node, "id"));
        if (pattern.tile) {
            object->form = FORM_PICTURE;
            object->clues = join_clues(importer, &pattern);
            object->slant = pattern.rotation == 0 ? slant_flipped(pattern.tile->slant, pattern.id)
                                                  : object->slant;
        }
    }
}
