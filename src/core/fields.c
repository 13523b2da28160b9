/* Matches a record's words and options with its table of fields. */
#include "core/fields.h"

#include "core/text.h"

/* Past this many errors none will be shown, so no time goes into suggestions. */
enum { MAX_SUGGESTED = 1000 };

static const ch_word *find_word(const ch_record *record, const ch_field *field) {
    if (field->word == 0) {
        return ch_record_value(record, field->key);
    }
    return field->word <= record->word_count ? &record->words[field->word - 1] : NULL;
}

static void check_key(ch_reader *reader, const ch_record *record, const ch_word *key,
                      const ch_field *fields) {
    for (const ch_field *field = fields; field->key; field++) {
        if (field->word == 0 && ch_text_equal(field->key, key->text)) {
            return;
        }
    }
    ch_suggestion suggestion = {.word = key->text};
    for (const ch_field *field = fields; field->key && reader->error_count < MAX_SUGGESTED;
         field++) {
        if (field->word == 0) {
            ch_suggestion_offer(&suggestion, field->key);
        }
    }
    ch_error_suggesting(reader, record, key->span, suggestion.best, "unknown key \"%.80s\" in %s",
                        key->text, record->keyword.text);
}

/* Says what a stray word most likely is: a key without its =, or the rest of a name. */
static void refuse_word(ch_reader *reader, const ch_record *record, const ch_word *word,
                        const ch_field *fields) {
    const char *advice =
        "write options as key=value, and put double quotes round text that has spaces";
    for (const ch_field *field = fields; field->key; field++) {
        if (field->word == 0 && ch_text_equal(field->key, word->text)) {
            advice = "it needs = and a value";
        }
    }
    if (ch_is_digit(word->text[0])) {
        advice = "write a number without spaces, and a pair as x,y";
    }
    ch_error(reader, record, word->span, "unexpected \"%.80s\"; %s", word->text, advice);
}

static void check_surplus(ch_reader *reader, const ch_record *record, const ch_field *fields) {
    int words = 0;
    for (const ch_field *field = fields; field->key; field++) {
        words = ch_max(words, field->word);
    }
    if (record->word_count > words && !record->malformed) {
        refuse_word(reader, record, &record->words[words], fields);
    }
    for (int index = 0; index < record->option_count; index++) {
        check_key(reader, record, &record->options[index].key, fields);
    }
}

static void set_default(ch_reader *reader, const ch_field *field, void *value) {
    if (field->type == CH_CUSTOM) {
        *(const ch_word **)value = NULL;
    } else if (field->type == CH_TEXT && field->fallback) {
        *(const char **)value = field->fallback;
    } else if (field->fallback) {
        const ch_word word = {field->fallback, {0, 0}};
        ch_read_value(reader, NULL, &word, field, value);
    }
}

bool ch_read_fields(ch_reader *reader, const ch_record *record, const ch_field *fields,
                    void *target) {
    const int errors_before = reader->error_count;
    for (const ch_field *field = fields; field->key; field++) {
        void *value = (char *)target + field->offset;
        set_default(reader, field, value);
        const ch_word *word = record ? find_word(record, field) : NULL;
        if (word) {
            ch_read_value(reader, record, word, field, value);
        } else if (record && field->required && !record->malformed) {
            ch_error(reader, record, record->keyword.span, "%s needs %s%s%s", record->keyword.text,
                     field->word > 0 ? "its " : "", field->key, field->word > 0 ? "" : "=");
        }
    }
    /* The first record's keys are checked when the file is read. */
    if (record && record != &record->document->header) {
        check_surplus(reader, record, fields);
    }
    return reader->error_count == errors_before && !(record && record->malformed);
}
