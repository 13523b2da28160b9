#include "app/modules.h"

#include "core/encoding.h"
#include "core/text.h"
#include "midnight/module.h"
#include "pitch/module.h"

#include "platformer/module.h"

enum { KIND_SIZE = 32 };

const struct module modules[] = {
    {&midnight_toolset, &midnight_scene, &midnight_teaching},
    {&pitch_toolset, &pitch_scene, &pitch_teaching},
    {&platformer_toolset, &platformer_scene, &platformer_teaching},
};

const int module_count = CH_COUNT(modules);

_Static_assert(CH_COUNT(modules) < MAX_MODULES,
               "each scene needs a digit key, and a lesson the last session");

const struct module *module_named(const char *name) {
    for (int index = 0; index < module_count; index++) {
        if (ch_text_equal(modules[index].tools->name, name)) {
            return &modules[index];
        }
    }
    return NULL;
}

static const struct module *module_of_kind(const char *kind) {
    for (int index = 0; index < module_count; index++) {
        if (ch_text_index(modules[index].tools->kinds, kind) != CH_NONE) {
            return &modules[index];
        }
    }
    return NULL;
}

static const struct module *module_of_extension(const char *extension) {
    for (int index = 0; index < module_count; index++) {
        if (ch_text_index(modules[index].tools->extensions, extension) != CH_NONE) {
            return &modules[index];
        }
    }
    return *extension ? module_of_kind(extension + 1) : NULL;
}

ch_short_text kind_of_file(const char *path) {
    ch_short_text kind = {""};
    ch_buffer bytes = {0};
    if (!disk_is_stream(path) && !disk_read(path, &bytes)) {
        const ch_file file = {path, ch_buffer_text(&bytes), bytes.size};
        ch_file_kind(&file, kind.text, sizeof kind.text);
    }
    ch_buffer_free(&bytes);
    return kind;
}

const struct module *module_of_file(const char *path) {
    const struct module *module = module_of_kind(kind_of_file(path).text);
    return module ? module : module_of_extension(path_extension(path));
}

const char *module_missing_cause(const char *path) {
    ch_buffer bytes = {0};
    ch_buffer text = {0};
    const char *cause = disk_is_stream(path)
                            ? "it is a pipe or a device, so its kind cannot be told"
                            : disk_read(path, &bytes);
    if (!cause) {
        const ch_file file = {path, ch_buffer_text(&bytes), bytes.size};
        ch_encoding encoding = CH_UTF8;
        cause = ch_decode(&file, &text, &encoding);
    }
    ch_buffer_free(&bytes);
    ch_buffer_free(&text);
    return cause ? cause
                 : "neither its first record nor its extension names a kind of file that choreo "
                   "reads; choreo --help lists them";
}

enum conversion module_convert(const struct module *module, const struct invocation *call,
                               const char *from, const char *to, ch_buffer *bytes) {
    char extension[KIND_SIZE];
    snprintf(extension, sizeof extension, "%s", path_extension(to));
    ch_text_lower(extension);
    const ch_source source = files_source(call->files);
    return module->tools->convert(&(struct load_request){from, &source, call}, extension, bytes);
}
