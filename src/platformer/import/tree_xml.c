/* XML into a tree, by expat. */
#include "platformer/import/tree.h"

#if CHOREO_HAS_EXPAT

#include <expat.h>

enum { MAX_NODES = 2000000 };

/* Counts elements and attributes beforehand, since expat is slow and large when their names all
   differ. */
static int count_nodes(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == '=' || (*text == '<' && text[1] != '/');
    }
    return count;
}

struct parse {
    struct tree *tree;
    XML_Parser parser;
    struct node *open[TREE_MAX_DEPTH + 1];
    int depth;
    ch_buffer text; /* since the last tag */
};

static int current_line(const struct parse *parse) {
    return (int)XML_GetCurrentLineNumber(parse->parser);
}

static void refuse(struct parse *parse, const char *why) {
    parse->tree->holder.line = current_line(parse);
    importer_fail(parse->tree->importer, &parse->tree->holder, "%s", why);
    XML_StopParser(parse->parser, XML_FALSE);
}

static void XMLCALL open_element(void *context, const char *name, const char **attributes) {
    struct parse *parse = context;
    if (parse->depth == TREE_MAX_DEPTH) {
        refuse(parse, importer_print(parse->tree->importer, "elements are nested more than %d deep",
                                     TREE_MAX_DEPTH));
        return;
    }
    struct node *node = tree_add(parse->tree, parse->open[parse->depth], name, "");
    if (!node) {
        XML_StopParser(parse->parser, XML_FALSE);
        return;
    }
    node->line = current_line(parse);
    for (; attributes[0]; attributes += 2) {
        tree_add(parse->tree, node, attributes[0], attributes[1]);
    }
    parse->open[++parse->depth] = node;
    ch_buffer_clear(&parse->text);
}

static void XMLCALL close_element(void *context, const char *name) {
    (void)name;
    struct parse *parse = context;
    if (importer_failed(parse->tree->importer)) {
        return;
    }
    struct node *node = parse->open[parse->depth--];
    if (parse->text.size > 0) {
        node->text = ch_arena_copy(&parse->tree->arena, parse->text.bytes, parse->text.size);
    }
    if (!node->text || parse->text.failed) {
        ch_reader_out_of_memory(&parse->tree->importer->reader);
        XML_StopParser(parse->parser, XML_FALSE);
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

void tree_parse_xml(struct tree *tree, const ch_buffer *text) {
    struct importer *importer = tree->importer;
    struct node *holder = &tree->holder;
    if (count_nodes(text->bytes) > MAX_NODES) {
        importer_fail(importer, holder, "too many elements and attributes: the limit is %d",
                      MAX_NODES);
        return;
    }
    struct parse parse = {tree, XML_ParserCreate("UTF-8"), .open = {holder}};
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
        holder->line = current_line(&parse);
        importer_fail(importer, holder, "the XML is %s: %s", cut ? "truncated" : "malformed",
                      cut ? "it ends before its last tag" : XML_ErrorString(error));
    }
    XML_ParserFree(parse.parser);
    ch_buffer_free(&parse.text);
}

#else

void tree_parse_xml(struct tree *tree, const ch_buffer *text) {
    (void)text;
    importer_fail(tree->importer, &tree->holder,
                  "this choreo was built without expat, which it needs to read XML");
}

#endif
