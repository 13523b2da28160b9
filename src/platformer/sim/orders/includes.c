/* The files of one load, gathered by their `use` records. */
#include "platformer/sim/orders/orders.h"

#include "core/fields.h"

const ch_record_type ch_order_record_types[] = {
    {.keyword = "use"},
    {.keyword = "body"},
    {.keyword = "atomic"},
    {.keyword = "combat", .block = CH_BLOCK_RECORDS},
    {.keyword = "actor"},
    {.keyword = "squad"},
    {0},
};

const ch_grammar ch_orders_grammar = {
    .kind = "orders",
    .tables = (const ch_record_type *const[]){ch_order_record_types, NULL},
    .extensions = (const char *const[]){".orders", NULL},
};

static const ch_field use_fields[] = {
    {"file", CH_CUSTOM, 0, .word = 1, .required = true},
    {0},
};

void ch_include(ch_reader *reader, ch_includes *includes, const ch_document *document) {
    if (document == NULL) {
        includes->lacks_file = true;
        return;
    }
    for (int index = 0; index < document->record_count; index++) {
        const ch_record *record = &document->records[index];
        const ch_word *name = NULL;
        if (ch_record_is(record, "use") && ch_read_fields(reader, record, use_fields, &name)) {
            const ch_document *used =
                ch_read_named_document(reader, record, name->span, name->text, &ch_orders_grammar);
            ch_include(reader, includes, used);
        }
    }
    const ch_document **documents = ch_array_grow(includes->documents, includes->count,
                                                  &includes->capacity, sizeof(ch_document *));
    if (documents == NULL) {
        ch_reader_out_of_memory(reader);
        return;
    }
    documents[includes->count++] = document;
    includes->documents = documents;
}

int ch_includes_count(const ch_includes *includes, const char *keyword) {
    int count = 0;
    for (int file = 0; file < includes->count; file++) {
        count += ch_document_count(includes->documents[file], keyword);
    }
    return count;
}
