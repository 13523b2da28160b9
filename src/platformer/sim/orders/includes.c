/* The files of one load, gathered by their `use` records. */
#include "platformer/sim/orders/orders.h"

#include "core/fields.h"
#include "core/text.h"

#include <string.h>

const ch_record_type ch_order_record_types[] = {
    {.keyword = "use"},
    {.keyword = "own"},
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

static bool is_base_orders(const ch_document *document) {
    const size_t length = strlen(document->name);
    const size_t base = strlen(CH_BASE_ORDERS);
    return ch_text_ends_with(document->name, CH_BASE_ORDERS) &&
           (length == base || strchr("/\\:", document->name[length - base - 1]));
}

void ch_include_base(ch_reader *reader, ch_includes *includes, const ch_document *document) {
    const ch_record *header = &document->header;
    if (!is_base_orders(document)) {
        ch_include(reader, includes,
                   ch_read_named_document(reader, header, header->keyword.span, CH_BASE_ORDERS,
                                          &ch_orders_grammar));
    }
}

int ch_includes_count(const ch_includes *includes, const char *keyword) {
    int count = 0;
    for (int file = 0; file < includes->count; file++) {
        count += ch_document_count(includes->documents[file], keyword);
    }
    return count;
}
