/* Loads the order system on its own, for a game that has its own levels and bodies. */
#include "platformer/sim/orders/book.h"

enum { MOST_FILES = 256 };

static const ch_record_type other_types[] = {{.keyword = "use"}, {.keyword = "body"}, {0}};
static const ch_record_type *const tables[] = {ch_order_record_types, other_types, NULL};
static const char *const extensions[] = {".orders", NULL};
static const ch_grammar grammar = {.kind = "orders", .tables = tables, .extensions = extensions};

static const ch_field use_fields[] = {
    {"file", CH_TEXT, 0, .word = 1, .required = true},
    {0},
};

struct shelf {
    const ch_document *documents[MOST_FILES];
    int count;
};

/* The files that a document uses come before it, so that its own records replace theirs. */
static void shelve(ch_reader *reader, const ch_document *document, struct shelf *shelf) {
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        const char *name = NULL;
        if (!ch_record_is(record, "use") || !ch_read_fields(reader, record, use_fields, &name)) {
            continue;
        }
        if (reader->document_count >= MOST_FILES) {
            ch_error(reader, record, record->keyword.span, "at most %d files may be used",
                     MOST_FILES);
            break;
        }
        const ch_document *used =
            ch_read_named_document(reader, record, record->words[0].span, name, &grammar);
        if (used != NULL) {
            shelve(reader, used, shelf);
        }
    }
    if (shelf->count < MOST_FILES) {
        shelf->documents[shelf->count++] = document;
    }
}

ch_orders *ch_orders_load(const char *name, const ch_source *source) {
    ch_reader reader = {.source = source};
    struct shelf shelf = {0};
    const ch_document *document = ch_read_document(&reader, name, &grammar);
    ch_orders *orders = NULL;
    if (document != NULL) {
        shelve(&reader, document, &shelf);
        orders = ch_orders_read(&reader, shelf.documents, shelf.count);
    }
    if (!ch_reader_finish(&reader) || orders == NULL) {
        return NULL;
    }
    orders->arena = reader.arena;
    return orders;
}

void ch_orders_free(ch_orders *orders) {
    if (orders != NULL) {
        ch_arena_free(orders->arena);
    }
}
