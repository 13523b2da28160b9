/* A campaign as a text file: where everything stands, in the words and ids of its realm.

   It holds the position and not the moves that led there, so it means the same whatever becomes of
   the rules, and can still be played when the realm has changed. */
#ifndef CHOREO_MIDNIGHT_SAVED_H
#define CHOREO_MIDNIGHT_SAVED_H

#include "midnight/sim/campaign.h"

/* What a player opens: a realm, or a saved campaign with its realm. */
typedef struct ch_game {
    ch_realm realm;         /* first, so that a game serves as its realm, and is freed as that is */
    const void *state;      /* a campaign's, by day and under command; NULL for a bare realm */
    const char *name;       /* of the campaign's file */
    const char *realm_name; /* as that file writes it */
    uint32_t seed;
    bool realm_has_changed;
} ch_game;

/* Loads either kind of file. NULL after an error. */
ch_game *ch_game_load(const char *name, const ch_source *source);

extern const ch_grammar ch_campaign_grammar;

/* Gives a game that has its realm the state and the seed of a campaign's file. */
void ch_campaign_read(ch_reader *reader, const ch_document *document, ch_game *game);

/* `realm_name` is how the file is to name its realm. */
void ch_campaign_write(const ch_war *war, const char *realm_name, uint32_t seed, ch_buffer *text);

/* Of what the realm's file says about the war: not of its comments, names, labels or goals. */
ch_short_text ch_realm_fingerprint(const ch_realm *realm);

/* The file's words for ch_news and ch_ending. Each list ends with NULL. */
extern const char *const ch_news_words[];
extern const char *const ch_ending_words[];

#endif
