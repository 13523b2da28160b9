/* XML into a tree, by expat. */
#include "platformer/import/tree.h"

#ifdef CHOREO_HAS_EXPAT

#include <expat.h>

enum { MOST_NODES = 2000000 };

struct parse {
    struct importer *importer;
    XML_Parser parser;
    struct node *open[TREE_MOST_DEPTH + 1];
    int depth;
    int node_count;
    ch_buffer text; /* since the last tag */
};

static int current_line(const struct parse *parse) {
    return (int)XML_GetCurrentLineNumber(parse->parser);
}

static void refuse(struct parse *parse, const char *why) {
    importer_fail(parse->importer, parse->open[0]->file, current_line(parse), "%s", why);
    XML_StopParser(parse->parser, XML_FALSE);
}

static void XMLCALL open_element(void *context, const char *name, const char **attributes) {
    struct parse *parse = context;
    if (parse->depth == TREE_MOST_DEPTH) {
        refuse(parse, "elements are nested more than 64 deep");
        return;
    }
    parse->node_count += 1 + XML_GetSpecifiedAttributeCount(parse->parser) / 2;
    if (parse->node_count > MOST_NODES) {
        refuse(parse, "too many elements and attributes: the limit is 2000000");
        return;
    }
    struct node *node = node_add(parse->importer, parse->open[parse->depth], name, "");
    if (!node) {
        refuse(parse, "out of memory");
        return;
    }
    node->line = current_line(parse);
    for (; attributes[0]; attributes += 2) {
        node_add(parse->importer, node, attributes[0], attributes[1]);
    }
    parse->open[++parse->depth] = node;
    ch_buffer_clear(&parse->text);
}

static void XMLCALL close_element(void *context, const char *name) {
    (void)name;
    struct parse *parse = context;
    if (importer_failed(parse->importer)) {
        return;
    }
    struct node *node = parse->open[parse->depth--];
    if (parse->text.size > 0) {
        node->text =
            ch_arena_copy(&parse->importer->reader.arena, parse->text.bytes, parse->text.size);
    }
    if (!node->text || parse->text.failed) {
        refuse(parse, "out of memory");
    }
    ch_buffer_clear(&parse->text);
}

static void XMLCALL add_text(void *context, const char *text, int length) {
    struct parse *parse = context;
    ch_buffer_append(&parse->text, text, (size_t)length);
}

/* Declarations can make a small file vast, and no map editor writes any. */
static void XMLCALL check_doctype(void *context, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        refuse(context, "a DOCTYPE with declarations of its own is not read");
    }
}

void tree_parse_xml(struct importer *importer, const ch_buffer *text, struct node *holder) {
    struct parse parse = {importer, XML_ParserCreate("UTF-8"), .open = {holder}};
    if (!parse.parser) {
        ch_reader_out_of_memory(&importer->reader);
        return;
    }
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, open_element, close_element);
    XML_SetCharacterDataHandler(parse.parser, add_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, check_doctype);
    if (XML_Parse(parse.parser, text->bytes, (int)text->size, XML_TRUE) != XML_STATUS_OK) {
        const enum XML_Error error = XML_GetErrorCode(parse.parser);
        const bool cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
        importer_fail(importer, holder->file, current_line(&parse), "the XML is %s: %s",
                      cut ? "truncated" : "malformed",
                      cut ? "it ends before its last tag" : XML_ErrorString(error));
    }
    XML_ParserFree(parse.parser);
    ch_buffer_free(&parse.text);
}

#else

void tree_parse_xml(struct importer *importer, const ch_buffer *text, struct node *holder) {
    (void)text;
    importer_fail(importer, holder->file, 0,
                  "this choreo was built without expat, which it needs to read XML");
}

#endif
