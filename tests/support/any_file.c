#include "support/any_file.h"

#include "app/history.h"
#include "app/lesson/script.h"
#include "app/modules.h"
#include "core/text.h"
#include "support/testing.h"

#include <stdlib.h>

enum { TICKS = 70 };

/* An orders file does nothing until a level uses it. */
static const char level_for_orders[] = "level \"Trial\"\n"
                                       "use \"fuzzed.orders\"\n"
                                       "map\n"
                                       "............\n"
                                       "............\n"
                                       "......==H...\n"
                                       "........H...\n"
                                       "############\n"
                                       "end\n"
                                       "player position=1,3\n"
                                       "spawn charger position=5,3\n"
                                       "spawn archer position=7,1\n"
                                       "spawn shield position=10,3\n"
                                       "spawn flyer position=10,1\n";

static uint64_t step_idly(struct history *history, const void *input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        history_step(history, input);
    }
    const uint64_t hash = history_hash(history);
    history_seek(history, ticks - 2);
    history_seek(history, ticks);
    if (history_hash(history) != hash) {
        abort();
    }
    return hash;
}

uint64_t hash_of_run(const char *name, const ch_source *source, uint32_t seed, int ticks) {
    const struct module *module = module_of_file(name);
    const struct simulation *simulation = &module->scene->simulation;
    /* No scene's folder, so nothing is read but what the file names. */
    struct files files = {.scene = "none"};
    const struct invocation call = {.files = &files};
    void *data = simulation->load(&(struct load_request){name, source, &call});
    const bool is_prepared =
        data && (!simulation->prepare || simulation->prepare(data, source, NULL));
    struct history *history = is_prepared ? history_create(simulation, data, seed) : NULL;
    void *input = calloc(1, simulation->input_size);
    const uint64_t hash =
        history && history_make_scratch(history) && input ? step_idly(history, input, ticks) : 0;
    free(input);
    history_free(history);
    if (data) {
        simulation->unload(data);
    }
    files_close(&files);
    return hash;
}

static void convert_every_way(const struct toolset *tools, const struct load_request *request) {
    static const char *const extensions[] = {".dot", ".tac", ".tactic"};
    for (int index = 0; index < CH_COUNT(extensions); index++) {
        ch_buffer bytes = {0};
        tools->convert(request, extensions[index], &bytes);
        ch_buffer_free(&bytes);
    }
}

static bool try_lesson(const ch_file *file) {
    ch_memory memory = {.files = file, .file_count = 1};
    const ch_source source = ch_memory_source(&memory);
    struct script *script = script_load(file->name, &source);
    if ((script != NULL) != (memory.errors == 0)) {
        abort();
    }
    script_free(script);
    return memory.errors == 0;
}

bool try_any_file(const ch_file *file) {
    if (ch_text_ends_with(file->name, ".lesson")) {
        return try_lesson(file);
    }
    const struct toolset *tools = module_of_file(file->name)->tools;
    struct test_source holder;
    const ch_source *source = test_source(&holder, tools->name, "trial.level", level_for_orders);
    holder.files[holder.memory.file_count++] = *file;
    const struct invocation call = {.err = stderr};
    const struct load_request request = {file->name, source, &call};
    const bool loads = tools->check(&request);
    if (!loads && holder.memory.errors == 0) {
        abort();
    }
    if (loads) {
        convert_every_way(tools, &request);
        hash_of_run(ch_text_ends_with(file->name, ".orders") ? "trial.level" : file->name, source,
                    1, TICKS);
    }
    return loads;
}
