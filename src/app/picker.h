/* The sheet that lists a scene's examples, and asks for the name of a new file. */
#ifndef CHOREO_APP_PICKER_H
#define CHOREO_APP_PICKER_H

#include "host/name_list.h"
#include "sdl/input.h"

enum { PICKER_COLUMNS = 2, PICKER_NAME_SIZE = 101 };

struct picker {
    enum picker_page { PICKER_CLOSED, PICKER_EXAMPLES, PICKER_NEW, PICKER_SAVE_AS } page;
    /* These three run side by side. */
    struct name_list names;
    struct name_list titles;
    struct name_list captions;
    int chosen;
    double top; /* the first row in view */
    bool reveals_chosen;
    char name[PICKER_NAME_SIZE]; /* as typed so far */
    const char *refusal;         /* why that name would not do, or NULL */
};

struct app;

void picker_open(struct app *app, enum picker_page page);
void picker_close(struct picker *picker);

void picker_read_key(struct app *app, struct key_press press);
void picker_read_text(struct picker *picker, const char *text);

static inline bool picker_asks_name(const struct picker *picker) {
    return picker->page == PICKER_NEW || picker->page == PICKER_SAVE_AS;
}

#endif
