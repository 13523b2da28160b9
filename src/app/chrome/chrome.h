/* The bars, the panel and the sheets round a scene. Their buttons do nothing themselves: each
 * presses its key. */
#ifndef CHOREO_APP_CHROME_CHROME_H
#define CHOREO_APP_CHROME_CHROME_H

#include "app/app.h"

void top_bar_draw(struct app *app);
void bottom_bar_draw(struct app *app);
void timeline_draw(struct app *app, struct rect track);
void side_panel_draw(struct app *app);
void text_pane_draw(struct app *app);
void picker_sheet_draw(struct app *app);
void help_sheet_draw(struct app *app);

void problems_draw(struct app *app);
void loading_draw(struct app *app);
void under_pointer_draw(const struct app *app);
void question_draw(struct app *app);

/* Enough for one line, or two small ones, but at most `room`. */
double notice_width(const struct app *app, double room);
void notice_draw(const struct app *app, struct rect card);

/* One of session_findings. A click on it opens the text there. */
void finding_row(struct app *app, struct panel *panel, int index);

/* "2 errors" or "1 warning", and its colour; empty when there are none. */
ch_short_text findings_summary(const struct session *session, rgba *colour);

/* Save, Undo and Redo. */
void chrome_edit_buttons(struct app *app, struct rect row, bool with_done);

/* The mark of the program, `size` wide. */
void logo_draw(const struct canvas *canvas, ch_vec2 centre, double size);

/* Makes `area` a button for a key, and returns whether the pointer is on it. */
bool chrome_key_area(struct app *app, struct rect area, struct key_press press);

/* Dims everything, and returns a sheet of this size in the middle. */
struct rect chrome_sheet(const struct app *app, double width, double height);

#endif
