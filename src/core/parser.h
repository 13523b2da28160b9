/* Turns a document's text into its records and blocks, as a grammar allows. */
#ifndef CHOREO_CORE_PARSER_H
#define CHOREO_CORE_PARSER_H

#include "core/reader.h"

/* False when there is nothing to go on with. */
bool ch_parse_document(ch_reader *reader, ch_document *document, const ch_grammar *grammar);

#endif
