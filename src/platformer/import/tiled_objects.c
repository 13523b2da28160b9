/* Tiled's objects. Each takes what it does not say from its template, and then from its tile. */
#include "platformer/import/tiled.h"

#include "core/text.h"
#include "core/vector.h"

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
            importer_fail(importer, list->file, list->line, "points must be pairs such as 70,-70");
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
            points[count].x = node_number(importer, shape, "x", 0);
            points[count].y = node_number(importer, shape, "y", 0);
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

bool tiled_is_slope(struct importer *importer, const struct node *object) {
    /* More points than this are a rounded box. */
    enum { MAX_SLOPE_POINTS = 5 };
    struct pattern shape = {0};
    read_outline(importer, object, &shape);
    const struct object outline = {
        .outline = shape.outline, .points = shape.points, .point_count = shape.point_count};
    return shape.point_count <= MAX_SLOPE_POINTS && object_is_slanted(&outline);
}

static void read_pattern(struct tiled *tiled, const struct node *node,
                         const struct palette *palette, struct pattern *pattern) {
    struct importer *importer = tiled->importer;
    const uint32_t id = (uint32_t)(int64_t)node_number(importer, node, "gid", 0) & TILED_ID_MASK;
    if (id != 0) {
        const struct tileset *tileset = palette_tileset(palette, id);
        if (pattern->meaning.role == ROLE_NONE) {
            pattern->meaning = *tileset_meaning(tileset, id);
        }
        if (pattern->size.x == 0) {
            pattern->size =
                tileset->tile_size.x > 0 ? tileset->tile_size : tiled->drawing->cell_size;
        }
        pattern->anchor = tileset->anchor;
        meaning_add_id(importer, &pattern->meaning, id);
    }
    const ch_vec2 size = {node_number(importer, node, "width", 0),
                          node_number(importer, node, "height", 0)};
    pattern->size.x = size.x != 0 ? size.x : pattern->size.x;
    pattern->size.y = size.y != 0 ? size.y : pattern->size.y;
    pattern->rotation = node_number(importer, node, "rotation", pattern->rotation);
    read_outline(importer, node, pattern);
    meaning_add(importer, &pattern->meaning, LABEL_NAME, node_text(node, "name"));
    tiled_describe(importer, node, "type", &pattern->meaning);
}

static struct pattern read_template(struct tiled *tiled, const struct node *name) {
    struct importer *importer = tiled->importer;
    struct pattern pattern = {0};
    struct tree tree = {.importer = importer};
    const struct node *file = tree_read(&tree, name, "template");
    const struct node *object = node_child(file, "object");
    if (object) {
        const struct palette palette = tiled_read_palette(tiled, file);
        read_pattern(tiled, object, &palette, &pattern);
        meaning_add(importer, &pattern.meaning, LABEL_TEMPLATE,
                    file_stem(importer, name->text, ANY_SLASH));
    } else {
        importer_fail(importer, name->file, name->line, "%s is not a template",
                      quoted(name->text).text);
    }
    tree_free(&tree);
    return pattern;
}

static struct pattern find_template(struct tiled *tiled, const struct node *name) {
    int index = ch_names_find(&tiled->template_names, name->text);
    if (index == CH_NONE && tiled->template_count == MAX_TEMPLATES) {
        importer_fail(tiled->importer, name->file, name->line, "a map may use %d templates",
                      MAX_TEMPLATES);
        return (struct pattern){0};
    }
    if (index == CH_NONE) {
        index = tiled->template_count++;
        ch_names_set(&tiled->template_names, name->text, index);
        tiled->templates[index] = read_template(tiled, name);
    }
    return tiled->templates[index];
}

/* A point of the outline, measured from the object's position and not yet turned. */
static ch_vec2 outline_point(const struct pattern *pattern, int index) {
    static const ch_vec2 bounds[BOX_POINTS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (pattern->points) {
        return pattern->points[index];
    }
    const double angle = 2 * CH_PI * index / ELLIPSE_POINTS;
    const ch_vec2 part =
        pattern->round ? ch_vec((1 + cos(angle)) / 2, (1 + sin(angle)) / 2) : bounds[index];
    return ch_vec((part.x - pattern->anchor.x) * pattern->size.x,
                  (part.y - pattern->anchor.y) * pattern->size.y);
}

static void place(struct importer *importer, const struct pattern *pattern, ch_vec2 position,
                  struct object *object) {
    const int corners = pattern->round ? ELLIPSE_POINTS : BOX_POINTS;
    const int count = pattern->points ? pattern->point_count : corners;
    if (!importer_spend(importer, count * (int64_t)sizeof(ch_vec2))) {
        return;
    }
    ch_vec2 *points = importer_allocate(importer, (size_t)count, sizeof *points);
    if (!points) {
        return;
    }
    const double angle = pattern->rotation * CH_PI / 180;
    const ch_vec2 turn = {cos(angle), sin(angle)};
    for (int index = 0; index < count; index++) {
        const ch_vec2 point = outline_point(pattern, index);
        points[index] = ch_vec(position.x + point.x * turn.x - point.y * turn.y,
                               position.y + point.x * turn.y + point.y * turn.x);
    }
    *object =
        (struct object){pattern->meaning, pattern->outline, points, count, .next = object->next};
}

void tiled_read_objects(struct tiled *tiled, const struct node *group, struct map_layer *layer) {
    struct importer *importer = tiled->importer;
    const struct node *node = tiled_list(group, "object", "objects");
    layer_add_objects(importer, tiled->drawing, layer, node);
    for (struct object *object = layer->objects; object && !importer_failed(importer);
         object = object->next) {
        const struct node *template_name = node_child(node, "template");
        struct pattern pattern =
            template_name ? find_template(tiled, template_name) : (struct pattern){0};
        read_pattern(tiled, node, &tiled->palette, &pattern);
        if (node_child(node, "text")) {
            meaning_suggest(importer, &pattern.meaning, ROLE_SCENERY, "text");
        }
        ch_vec2 position = {0};
        position.x = node_number(importer, node, "x", 0);
        position.y = node_number(importer, node, "y", 0);
        place(importer, &pattern, position, object);
        node = node_next(node);
    }
}
