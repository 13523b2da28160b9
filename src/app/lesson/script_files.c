/* The files that a lesson names: finding them, and checking that they load. */
#include "app/lesson/script.h"

#include <string.h>

bool script_is_file(const char *path) {
    const ch_short_text kind = kind_of_file(path);
    return ch_text_equal(kind.text, "lesson") ||
           (ch_text_ends_with(path, ".lesson") && !module_of_file(path));
}

bool script_locate(const struct script *script, const struct files *scene_files, const char *name,
                   char path[PATH_SIZE]) {
    struct files files = {.scene = scene_files->scene};
    memcpy(files.folder, scene_files->folder, PATH_SIZE);
    const ch_source source = files_source(&files);
    const ch_request request = {name, .named_by = script->document->name};
    ch_file file = {0};
    const bool is_found = !source.read(source.context, &request, &file);
    char folder[PATH_SIZE];
    path_folder(script->document->name, folder);
    path_join(path, is_found ? "" : folder, is_found ? file.name : name);
    files_close(&files);
    return is_found;
}

static void check_found(ch_reader *reader, const struct step *step, const char *name, bool found) {
    if (!found) {
        ch_error(reader, step->record, step->record->span,
                 "cannot read \"%.160s\", beside the lesson or among the scene's data", name);
    }
}

/* The example's own errors are printed as they come, and count as one of the lesson's. */
static void check_step(ch_reader *reader, const struct script *script, const struct step *step,
                       const struct invocation *call) {
    const struct simulation *simulation = &script->module->scene->simulation;
    char path[PATH_SIZE];
    if (step->open_file) {
        check_found(reader, step, step->open_file,
                    script_locate(script, call->files, step->open_file, path));
    }
    const bool is_found = script_locate(script, call->files, step->example, path);
    check_found(reader, step, step->example, is_found);
    const ch_source source = files_source(call->files);
    void *data = is_found ? simulation->load(&(struct load_request){path, &source, call}) : NULL;
    if (data) {
        simulation->unload(data);
    } else if (is_found) {
        ch_error(reader, step->record, ch_record_span(step->record, "example"),
                 "this example does not load in the scene %s", script->module->tools->name);
    }
    files_reset(call->files);
}

bool script_check(const struct load_request *request) {
    struct script *script = script_load(request->name, request->source);
    if (!script) {
        return false;
    }
    struct files files;
    const struct invocation call =
        command_with_files(request->call, &files, script->module->tools->name);
    ch_reader reader = {.source = request->source};
    for (int index = 0; index < script->step_count; index++) {
        check_step(&reader, script, &script->steps[index], &call);
    }
    const bool loads = ch_reader_finish(&reader);
    ch_arena_free(reader.arena);
    files_close(&files);
    script_free(script);
    return loads;
}
