/* Fetches a file from the source, decodes it and has it parsed. */
#include "core/reader.h"

#include "core/encoding.h"
#include "core/scanner.h"

#include <string.h>

/* Without these, eight small files that each use the next many times would never finish. */
enum { MAX_DOCUMENTS = 1000, MAX_BYTES_IN_ALL = 2 * CH_MAX_FILE_BYTES };

static bool fill_text(ch_reader *reader, const ch_file *file, const ch_grammar *grammar,
                      ch_buffer *text) {
    if (file->size > CH_MAX_FILE_BYTES) {
        ch_report_file(reader, CH_ERROR, file->name, 0,
                       "the file is larger than the limit of 16 MiB");
        return false;
    }
    const ch_translation translation =
        grammar->translate ? grammar->translate(reader, file, text) : CH_IS_TEXT;
    if (translation != CH_IS_TEXT) {
        return translation == CH_TRANSLATED;
    }
    ch_encoding encoding = CH_UTF8;
    const char *cause = ch_decode(file, text, &encoding);
    if (cause) {
        ch_report_file(reader, CH_ERROR, file->name, 1, "%s", cause);
    }
    return !cause;
}

static const ch_document *make_document(ch_reader *reader, const ch_file *file,
                                        const ch_document *named_by, const ch_grammar *grammar) {
    const int order = reader->document_count++;
    reader->bytes_read += file->size;
    ch_buffer text = {0};
    ch_document *document = NULL;
    if (fill_text(reader, file, grammar, &text)) {
        document = ch_reader_allocate(reader, 1, sizeof *document);
    }
    if (document) {
        document->name = ch_arena_copy(&reader->arena, file->name, strlen(file->name));
        document->text = ch_arena_copy(&reader->arena, ch_buffer_text(&text), text.size);
        document->size = (int)text.size;
        document->named_by = named_by;
        document->order = order;
        if (!document->name || !document->text || text.failed) {
            ch_reader_out_of_memory(reader);
            document = NULL;
        }
    }
    ch_buffer_free(&text);
    return document && ch_parse_document(reader, document, grammar) ? document : NULL;
}

const ch_document *ch_read_document(ch_reader *reader, const char *name,
                                    const ch_grammar *grammar) {
    if (!reader->first_name) {
        reader->first_name = name;
    }
    const ch_request request = {name, NULL, grammar->extensions};
    ch_file file = {0};
    const char *cause = reader->source->read(reader->source->context, &request, &file);
    if (cause) {
        ch_report_file(reader, CH_ERROR, name, 0, "%s", cause);
        return NULL;
    }
    return make_document(reader, &file, NULL, grammar);
}

/* Why `record` may not bring in this file, or NULL. */
static const char *check_chain(const ch_record *record, const ch_file *file) {
    int depth = 0;
    for (const ch_document *above = record->document; above; above = above->named_by) {
        if (strcmp(above->name, file->name) == 0) {
            return "the files name each other in a circle";
        }
        depth++;
    }
    return depth > CH_MAX_FILE_DEPTH ? "files may name files only 8 deep, and never in a circle"
                                     : NULL;
}

const ch_document *ch_read_named_document(ch_reader *reader, const ch_record *record, ch_span span,
                                          const char *name, const ch_grammar *grammar) {
    const ch_request request = {name, record->document->name, grammar->extensions};
    ch_file file = {0};
    const char *cause = NULL;
    if (reader->document_count >= MAX_DOCUMENTS || reader->bytes_read > MAX_BYTES_IN_ALL) {
        cause = "one load reads at most 1000 files, and 32 MiB";
    } else {
        cause = reader->source->read(reader->source->context, &request, &file);
    }
    if (!cause) {
        cause = check_chain(record, &file);
    }
    if (cause) {
        /* A file that is refused has cost as much to look for, or to read, as any other. */
        reader->document_count++;
        reader->bytes_read += file.size;
        ch_error(reader, record, span, "cannot read \"%.160s\": %s", name, cause);
        return NULL;
    }
    return make_document(reader, &file, record->document, grammar);
}
