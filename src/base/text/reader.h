/* Reads level text and figure text a line at a time, and says what each line is. */
#pragma once

#include "base/findings.h"
#include "base/text/keys.h"

enum { TEXT_MAX_NOTES = 20, TEXT_UNKNOWN_KEY = -1 };

/* What differs between the formats. */
typedef struct {
    TextTest *is_cell;       /* every character that a cell may hold, apart from a space */
    const char *const *keys; /* lower case; ends with NULL */
    /* Keys from this index on came after the first release, which passed over them. So that its
     * files still open, such a key is never a fault, and never starts or ends a level. */
    int first_later_key;
    unsigned unwritten_keys;  /* a bit for each that a game's save does not write back */
    unsigned whole_file_keys; /* a bit for each later key that a text has only once */
    bool has_comments;        /* otherwise a comment is skipped with a note */
} TextDialect;

typedef enum {
    TEXT_BLANK,
    TEXT_SEPARATORS, /* an empty row between rows, otherwise a blank line */
    TEXT_KEY,
    TEXT_ROW,
    TEXT_MISTYPED_ROW,
    TEXT_TITLE, /* if it is above a drawing; anywhere else, a mistyped row */
} TextLineKind;

typedef struct {
    TextLineKind kind;
    int number;
    TextSpan span;
    int key; /* an index into the dialect's keys, or TEXT_UNKNOWN_KEY */
    TextSpan name;
    TextValue value;
} TextLine;

typedef struct {
    TextSource source;
    TextSpan rest;
    int line_number;
    const TextDialect *dialect;
    uint8_t ascii_classes[128];
    const char *file;
    Findings *findings;
    int notes;
    bool has_fences; /* the drawing is a block of code, such as between lines of ``` */
    bool in_fence;
} TextReader;

/* False, with nothing to close, unless the bytes are text. */
bool text_open(TextReader *reader, const uint8_t *bytes, size_t length, const TextDialect *dialect,
               const char *file, Findings *findings);
void text_close(TextReader *reader);
/* Why the text cannot be read at all, and where; or NULL. Such a text gives no line. */
const char *text_flaw(const TextReader *reader, Place *place);
/* Whether any line has a key of that name, which is lower-case ASCII. */
bool text_has_key(const TextReader *reader, const char *name);
/* Passes over comments, and notes unknown keys. False at the end. */
bool text_next_line(TextReader *reader, TextLine *line);

/* The line and column of `at`, which points into the line or after it. */
Place text_place(const TextLine *line, const char *at);

typedef struct {
    char text[48];
} TextShown;

/* A character for a message. Unless it is ASCII it comes with its number, since it may be
 * invisible or look like another. */
TextShown text_show(int32_t character);
