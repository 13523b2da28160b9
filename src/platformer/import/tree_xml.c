/* XML into a tree, by expat. */
#include "platformer/import/tree.h"

#if CHOREO_HAS_EXPAT

#include <expat.h>

struct parse {
    ch_arena *arena;
    XML_Parser parser;
    struct node *open[TREE_MAX_DEPTH + 1];
    int depth;
    ch_buffer text;  /* since the last tag */
    const char *why; /* it was stopped */
};

static void refuse(struct parse *parse, const char *why) {
    parse->why = why;
    XML_StopParser(parse->parser, XML_FALSE);
}

static void XMLCALL open_element(void *context, const char *name, const char **attributes) {
    struct parse *parse = context;
    struct node *node = tree_add(parse->arena, parse->open[parse->depth], name, "");
    if (!node || parse->depth == TREE_MAX_DEPTH) {
        refuse(parse, node ? "elements are nested more than 64 deep" : CH_NO_MEMORY);
        return;
    }
    node->line = (int)XML_GetCurrentLineNumber(parse->parser);
    for (; attributes[0]; attributes += 2) {
        if (!tree_add(parse->arena, node, attributes[0], attributes[1])) {
            refuse(parse, CH_NO_MEMORY);
        }
    }
    parse->open[++parse->depth] = node;
    ch_buffer_clear(&parse->text);
}

static void XMLCALL close_element(void *context, const char *name) {
    (void)name;
    struct parse *parse = context;
    struct node *node = parse->open[parse->depth--];
    node->text = ch_arena_copy(parse->arena, parse->text.bytes, parse->text.size);
    if (!node->text || parse->text.failed) {
        refuse(parse, CH_NO_MEMORY);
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

void tree_parse_xml(struct importer *importer, struct node *holder) {
    const ch_buffer *text = &importer->decoded;
    struct parse parse = {&importer->scratch, XML_ParserCreate("UTF-8"), .open = {holder}};
    if (!parse.parser) {
        importer_fail(importer, holder, CH_NO_MEMORY);
    }
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, open_element, close_element);
    XML_SetCharacterDataHandler(parse.parser, add_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, check_doctype);
    XML_Parse(parse.parser, text->bytes, (int)text->size, XML_TRUE);
    const enum XML_Error error = XML_GetErrorCode(parse.parser);
    holder->line = (int)XML_GetCurrentLineNumber(parse.parser);
    XML_ParserFree(parse.parser);
    ch_buffer_free(&parse.text);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN) {
        parse.why = "the XML is truncated: it ends before its last tag";
    }
    if (error != XML_ERROR_NONE) {
        importer_fail(importer, holder, parse.why ? "%s" : "the XML is malformed: %s",
                      parse.why ? parse.why : XML_ErrorString(error));
    }
}

#else

void tree_parse_xml(struct importer *importer, struct node *holder) {
    importer_fail(importer, holder,
                  "this choreo was built without expat, which it needs to read XML");
}

#endif
