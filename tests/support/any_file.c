#include "support/any_file.h"

#include "app/history.h"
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

static void step_for_a_while(const struct simulation *simulation, const void *data) {
    struct history *history = history_create(simulation, data, 1);
    void *input = calloc(1, simulation->input_size);
    if (history && input) {
        for (int tick = 0; tick < TICKS; tick++) {
            history_step(history, input);
        }
        const uint64_t hash = history_hash(history);
        history_seek(history, TICKS - 2);
        history_seek(history, TICKS);
        if (history_hash(history) != hash) {
            abort();
        }
    }
    free(input);
    history_free(history);
}

bool try_any_file(const ch_file *file) {
    const struct module *module = module_of_file(file->name);
    const bool is_orders = ch_text_ends_with(file->name, ".orders");
    struct test_source holder;
    const ch_source *source =
        test_source(&holder, module->tools->name, "trial.level", level_for_orders);
    holder.files[holder.memory.file_count++] = *file;
    /* No folder: all that it can name is in memory. */
    struct files files = {.scene = module->tools->name};
    const struct invocation call = {.files = &files};
    struct load_request request = {file->name, source, &call};
    const bool loads = module->tools->check(&request);
    if (!loads && holder.memory.errors == 0) {
        abort();
    }
    request.name = is_orders ? "trial.level" : file->name;
    const struct simulation *simulation = &module->scene->simulation;
    void *data = loads ? simulation->load(&request) : NULL;
    if (data) {
        step_for_a_while(simulation, data);
        simulation->unload(data);
    }
    files_close(&files);
    return loads;
}
