/* choreo check: loads and analyses files, and whole folders of them. */
#include "app/commands.h"

#include "app/lesson/script.h"
#include "core/text.h"

enum { MAX_FOLDER_DEPTH = 16 };

struct tally {
    const struct invocation *call;
    int files;
    int errors;
    int warnings;
    int passed_over;
};

static void count_file(struct tally *tally, const char *path, int errors, int warnings) {
    tally->files++;
    tally->errors += errors;
    tally->warnings += warnings;
    FILE *out = tally->call->out;
    if (tally->call->json) {
        struct json json = json_begin(out);
        json_text(&json, "file", path);
        json_flag(&json, "ok", errors == 0);
        json_int(&json, "errors", errors);
        json_int(&json, "warnings", warnings);
        json_end(&json);
    } else if (errors + warnings == 0) {
        fprintf(out, "%s: ok\n", path);
    } else {
        fprintf(out, "%s: %d error%s, %d warning%s\n", path, errors, ch_plural(errors), warnings,
                ch_plural(warnings));
    }
    fflush(out);
}

static void refuse_file(struct tally *tally, const char *path, const char *cause) {
    fprintf(tally->call->err, "%s: error: %s\n", path, cause);
    count_file(tally, path, 1, 0);
}

/* A lesson names its own scene, so its files are no scene's. */
static const struct toolset lesson_tools = {.name = "lessons", .check = script_check};

/* NULL for a kind of file that is not ours. */
static const struct toolset *tools_of_file(const char *path) {
    const struct module *module = module_of_file(path);
    if (module) {
        return module->tools;
    }
    return script_is_file(path) ? &lesson_tools : NULL;
}

static void check_file(struct tally *tally, const struct toolset *tools, const char *path) {
    struct files files;
    const struct invocation call = command_with_files(tally->call, &files, tools->name);
    const ch_source source = files_source(&files);
    const bool loads = tools->check(&(struct load_request){path, &source, &call});
    count_file(tally, path, ch_max(files.errors, !loads), files.warnings);
    files_close(&files);
}

/* Programs of every kind write .json, so in a folder it is no sign of a level. */
static void check_found_file(struct tally *tally, const char *path) {
    const bool is_copy = ch_text_ends_with(path, "~");
    const struct toolset *tools =
        is_copy || ch_text_ends_with(path, ".json") ? NULL : tools_of_file(path);
    if (tools) {
        check_file(tally, tools, path);
    } else {
        tally->passed_over++;
    }
}

static void check_folder(struct tally *tally, const char *folder, int depth) {
    struct name_list names = {0};
    const char *cause =
        depth > MAX_FOLDER_DEPTH ? "folders may be only 16 deep" : disk_list(folder, &names);
    if (cause) {
        refuse_file(tally, folder, cause);
    }
    for (int index = 0; index < names.count; index++) {
        char path[PATH_SIZE];
        if (!path_join(path, folder, names.names[index])) {
            refuse_file(tally, names.names[index], "the path is too long");
        } else if (disk_is_folder(path)) {
            check_folder(tally, path, depth + 1);
        } else {
            check_found_file(tally, path);
        }
    }
    names_free(&names);
}

static void check_operand(struct tally *tally, const char *path) {
    if (disk_is_folder(path)) {
        const int before = tally->files;
        check_folder(tally, path, 0);
        if (tally->files == before) {
            refuse_file(tally, path, "there are no data files in this folder");
        }
        return;
    }
    const struct toolset *tools = tools_of_file(path);
    if (tools) {
        check_file(tally, tools, path);
    } else {
        refuse_file(tally, path, module_missing_cause(path));
    }
}

static void check_data_in_use(struct tally *tally, const struct module *module) {
    struct files files;
    struct name_list names = {0};
    files_open(&files, module->tools->name, option_text(tally->call, "data"),
               tally->call->program_folder);
    if (!files_list(&files, &names)) {
        refuse_file(tally, files.folder, "the folder cannot be listed");
    }
    for (int index = 0; index < names.count; index++) {
        char path[PATH_SIZE];
        if (files_locate(&files, names.names[index], path) && !disk_is_folder(path)) {
            check_found_file(tally, path);
        }
    }
    names_free(&names);
    files_close(&files);
}

static enum status run_check(struct invocation *call) {
    struct tally tally = {.call = call};
    for (int index = 0; index < call->operand_count; index++) {
        check_operand(&tally, call->operands[index]);
    }
    for (int index = 0; index < module_count && call->operand_count == 0; index++) {
        check_data_in_use(&tally, &modules[index]);
    }
    if (!call->json && tally.files + tally.passed_over > 1) {
        fprintf(call->out, "%d file%s: %d error%s, %d warning%s", tally.files,
                ch_plural(tally.files), tally.errors, ch_plural(tally.errors), tally.warnings,
                ch_plural(tally.warnings));
        if (tally.passed_over > 0) {
            fprintf(call->out, "; %d of other kinds passed over", tally.passed_over);
        }
        fputc('\n', call->out);
    }
    const bool strict = option_text(call, "strict") != NULL;
    return tally.errors > 0 || (strict && tally.warnings > 0) ? STATUS_FAILED : STATUS_OK;
}

static const struct command_option check_options[] = {
    {"strict", NULL, "fail on warnings too", false},
    {0},
};

const struct command check_command = {
    .name = "check",
    .operands = "[FILE or DIR...]",
    .max_operands = ANY_NUMBER,
    .summary = "Loads and analyses data: by default, all that is in use.",
    .example = "choreo check --strict data",
    .options = check_options,
    .run = run_check,
};
