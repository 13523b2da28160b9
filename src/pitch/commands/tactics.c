/* The tactics that a command plays: those that it is given, and those of the data folder. */
#include "pitch/commands/commands.h"

#include <string.h>

bool pitch_tactics_add(struct tactic_list *list, struct invocation *call, const char *name) {
    if (list->count == PITCH_MAX_TACTICS) {
        command_failed(call, "at most %d tactics can take part", PITCH_MAX_TACTICS);
        return false;
    }
    const ch_source source = files_source(call->files);
    ch_tactic *tactic = ch_tactic_load(name, &source);
    if (tactic == NULL) {
        return false;
    }
    list->tactics[list->count++] = tactic;
    return true;
}

bool pitch_tactics_add_operands(struct tactic_list *list, struct invocation *call) {
    bool good = true;
    for (int index = 0; good && index < call->operand_count; index++) {
        good = pitch_tactics_add(list, call, call->operands[index]);
    }
    return good;
}

bool pitch_tactics_add_presets(struct tactic_list *list, struct invocation *call) {
    const char *named = list->count > 0 ? list->tactics[0]->document->name : "";
    struct name_list names = {0};
    bool good = files_list(call->files, &names);
    if (!good) {
        command_failed(call, "cannot list the tactics in %s", call->files->folder);
    }
    for (int index = 0; good && index < names.count; index++) {
        const char *name = names.names[index];
        char path[PATH_SIZE];
        if (ch_tactic_is_file_name(name) && files_locate(call->files, name, path) &&
            strcmp(path, named) != 0 && !disk_is_same_file(path, named)) {
            good = pitch_tactics_add(list, call, path);
        }
    }
    names_free(&names);
    return good;
}

void pitch_tactics_free(struct tactic_list *list) {
    for (int index = 0; index < list->count; index++) {
        ch_tactic_free(list->tactics[index]);
    }
    list->count = 0;
}
