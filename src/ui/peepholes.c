#include "ui/peepholes.h"

#include "draw/pixels.h"

#include <string.h>

/* How far beyond the actor the card fades back in, in points. */
static const double rim = 9;

/* Keeping the whole view would add a tenth to a frame. So, like labels, this goes by where the
   cards were in the frame before. */
struct peepholes peepholes_begin(const struct ui *ui) {
    const struct image *picture = &ui->canvas->image;
    struct peepholes holes = {.ui = ui};
    for (int index = 0; index < MAX_CARDS; index++) {
        const struct box box =
            box_clip(canvas_snap(ui->canvas, ui->cards[index]), ui->canvas->clip);
        struct image *scene = &holes.under[index].scene;
        if (box.left >= box.right || box.top >= box.bottom ||
            !image_resize(scene, box.right - box.left, box.bottom - box.top)) {
            continue;
        }
        for (int y = 0; y < scene->height; y++) {
            memcpy(image_row(scene, y), image_row(picture, box.top + y) + box.left,
                   (size_t)scene->width * sizeof *scene->pixels);
        }
        holes.under[index].box = box;
    }
    return holes;
}

/* How far a pixel's middle lies outside a stretch of pixels. */
static double beyond(int pixel, int first, int end) {
    return ch_max(0, ch_max(first - pixel, pixel + 1 - end));
}

static void uncover(const struct canvas *canvas, const struct under_card *under, struct box actor,
                    struct box area) {
    const double reach = rim * canvas->scale;
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = image_row(&canvas->image, y);
        const uint32_t *scene = image_row(&under->scene, y - under->box.top);
        const double down = beyond(y, actor.top, actor.bottom);
        for (int x = area.left; x < area.right; x++) {
            const double across = beyond(x, actor.left, actor.right);
            pixel_cover(&row[x], RGB(scene[x - under->box.left]),
                        1 - ch_vec_length(ch_vec(across, down)) / reach);
        }
    }
}

void peepholes_open(const struct peepholes *holes, struct rect actor) {
    const struct ui *ui = holes->ui;
    const struct rect hole = rect_inset(actor, -rim);
    for (int index = 0; index < ui->card_count; index++) {
        const struct under_card *under = &holes->under[index];
        const bool is_spared = holes->spares_hovered && ui_hovered(ui, ui->cards[index]);
        if (under->scene.pixels && rect_overlaps(ui->cards[index], hole) && !is_spared) {
            const struct box area = canvas_snap(ui->canvas, rect_shared(ui->cards[index], hole));
            uncover(ui->canvas, under, canvas_snap(ui->canvas, actor), box_clip(area, under->box));
        }
    }
}

void peepholes_end(struct peepholes *holes) {
    for (int index = 0; index < MAX_CARDS; index++) {
        image_free(&holes->under[index].scene);
    }
}
