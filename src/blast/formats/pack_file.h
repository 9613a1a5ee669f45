/* Finding, opening and saving packs in either format. */
#pragma once

#include "base/buffer.h"
#include "blast/formats/level_text.h"

#define BLAST_CAMPAIGN "@campaign"
#define BLAST_FANS "@fans"
#define BLAST_MINIATURES "@miniatures"

/* In the order of play, as PACK(the game's action that opens it, source, name, text). The build
 * makes each text from data/. Every list of packs that a player sees comes from here. */
#define BLAST_BUILT_IN_PACKS(PACK)                                                                 \
    PACK("built-in", BLAST_CAMPAIGN, N_("Campaign"), blast_campaign_text)                          \
    PACK("fans", BLAST_FANS, N_("Levels with Fans"), blast_fans_text)                              \
    PACK("miniatures", BLAST_MINIATURES, N_("Miniatures"), blast_miniatures_text)
#define BLAST_PACK_ACTION(action, source, name, text) action,

typedef struct {
    const char *action;
    const char *source;
    const char *name; /* N_() */
    const unsigned char *text;
} BlastBuiltInPack;

/* NULL past the last. */
const BlastBuiltInPack *blast_built_in_at(int index);
/* NULL unless the source is built in. */
const BlastBuiltInPack *blast_built_in(const char *source);
/* The pack that follows a built-in source, or NULL. */
const BlastBuiltInPack *blast_built_in_after(const char *source);

typedef struct {
    BlastTextOptions text;
    bool note_comments; /* no pack holds them, so they are lost if it is written anew */
} BlastOpening;

/* Content decides the format. */
void blast_pack_read(const uint8_t *bytes, size_t length, const char *file, BlastPack *pack,
                     Findings *findings);
void blast_pack_read_with(const uint8_t *bytes, size_t length, const char *file,
                          BlastTextOptions options, BlastPack *pack, Findings *findings);
/* `source` is a file, named in any letter case, "-", a link or a built-in pack. */
void blast_pack_open(const char *source, BlastPack *pack, Findings *findings);
void blast_pack_open_with(const char *source, BlastOpening how, BlastPack *pack,
                          Findings *findings);
bool blast_source_is_built_in(const char *source);
/* False, with the reason, unless the ending names a format that packs are saved in. */
bool blast_pack_check_ending(const char *path, Findings *findings);
/* `own_file` is what is at `path` if the pack came from there, and otherwise NULL. The ending picks
 * the format, except that level text under a .LVL name stays text. */
bool blast_pack_is_saved_as_lvl(const char *path, const Buffer *own_file);
/* Notes what that format cannot hold. False, with the reason, if it refuses the pack. */
bool blast_pack_encode(const BlastPack *pack, const char *path, const Buffer *own_file, Buffer *out,
                       Findings *findings);
/* Notes what a file holds besides its levels, and so loses when they are saved over it. */
void blast_pack_note_extras(const uint8_t *bytes, size_t length, const char *file, Findings *notes);
/* The ending picks the format. False, with the reason, if the file was left as it was. */
bool blast_pack_save(const BlastPack *pack, const char *path, Findings *findings);
/* The first of BLAST_LEVELS, a BLAST.LVL here, one beside the program, and BLAST_CAMPAIGN. The
 * caller frees it. */
char *blast_default_source(void);
