/* What a reader says of the lines that it ignores, or takes for a title. */
#pragma once

#include "base/text/reader.h"

/* If not, counts the note: millions of notes must not cost millions of translations. */
bool text_wants_note(TextReader *reader);
/* Names the file, and the line unless that is 0. Past TEXT_MAX_NOTES, notes are only counted. */
void text_note(TextReader *reader, int line, const char *format, ...) PRINTF_LIKE(3, 4);
/* Notes that a later key was passed over. The cause is a whole sentence. */
void text_ignore_key(TextReader *reader, const TextLine *line, const char *cause, ...)
    PRINTF_LIKE(3, 4);
/* Stores a later key in `kept`, whose number is 0 until then, and ignores any repeat. */
void text_keep_later_key(TextReader *reader, const TextLine *line, TextLine *kept);
/* For a line of separators above a drawing, which may have been meant as its top row. */
void text_note_dropped_row(TextReader *reader, int line);
/* Stores the first title line in `title`, whose number is 0 until then, and notes any other. */
void text_keep_title(TextReader *reader, const TextLine *line, TextLine *title);
/* Writes the key's value, or else the title line, or else "". A line numbered 0 is absent. */
void text_choose_title(TextReader *reader, const TextLine *key, const TextLine *title, char *out,
                       size_t size);
