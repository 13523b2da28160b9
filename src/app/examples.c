/* A scene's examples are the files in its folder, by name. Tab goes round them from the first
   example, and then on to the scene's lesser kinds of file: matches, and then bare tactics. */
#include "app/session.h"

#include "core/text.h"

#include <string.h>

/* Files of one group come before those of the next. CH_NONE for a file that is no example. */
static int group_of(const struct scene *scene, const char *name) {
    const int kind = ch_text_index(scene->example_extensions, path_extension(name));
    if (kind == 0) {
        return strcmp(name, scene->first_example) < 0;
    }
    return kind == CH_NONE ? CH_NONE : kind + 1;
}

struct name_list session_examples(const struct session *session) {
    const struct scene *scene = session->module->scene;
    struct name_list all = {0};
    struct name_list examples = {0};
    files_list(&session->files, &all);
    for (int group = 0; group == 0 || scene->example_extensions[group - 1]; group++) {
        for (int index = 0; index < all.count; index++) {
            if (group_of(scene, all.names[index]) == group &&
                !names_add(&examples, all.names[index])) {
                break;
            }
        }
    }
    names_free(&all);
    return examples;
}

bool session_next_example(const struct session *session, int step, char path[PATH_SIZE]) {
    struct name_list examples = session_examples(session);
    /* From a file that is not among them, either way leads to the first. */
    int next = 0;
    for (int index = 0; index < examples.count; index++) {
        if (strcmp(examples.names[index], path_name(session->path)) == 0) {
            next = (index + step + examples.count) % examples.count;
        }
    }
    const bool found =
        examples.count > 0 && files_locate(&session->files, examples.names[next], path);
    names_free(&examples);
    return found;
}
