#include "host/findings.h"

#include "core/buffer.h"

#include <stdlib.h>
#include <string.h>

static const char *keep(struct findings *findings, const char *text) {
    return ch_arena_copy(&findings->arena, text, strlen(text));
}

bool findings_add(struct findings *findings, const ch_diagnostic *diagnostic) {
    ch_diagnostic *items =
        ch_array_grow(findings->items, findings->count, &findings->capacity, sizeof *items);
    if (!items) {
        return false;
    }
    findings->items = items;
    ch_diagnostic copy = *diagnostic;
    copy.file = keep(findings, diagnostic->file);
    copy.message = keep(findings, diagnostic->message);
    copy.line_text = keep(findings, diagnostic->line_text ? diagnostic->line_text : "");
    if (!copy.file || !copy.message || !copy.line_text) {
        return false;
    }
    items[findings->count++] = copy;
    return true;
}

int findings_count(const struct findings *findings, ch_severity severity) {
    int count = 0;
    for (int index = 0; index < findings->count; index++) {
        count += findings->items[index].severity == severity;
    }
    return count;
}

void findings_move(struct findings *to, struct findings *from) {
    findings_free(to);
    *to = *from;
    *from = (struct findings){0};
}

void findings_free(struct findings *findings) {
    free(findings->items);
    ch_arena_free(findings->arena);
    *findings = (struct findings){0};
}
