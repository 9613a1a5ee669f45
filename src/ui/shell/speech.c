#include "ui/shell/speech.h"

#include <string.h>

#include "base/buffer.h"
#include "base/random.h"
#include "base/text/utf8.h"

static void add_line(Buffer *text, const char *line)
{
    if (*line)
        buffer_printf(text, "%s%s", text->length ? "\n" : "", line);
}

void speech_announce(Speech *speech, const char *news)
{
    SET_TEXT(speech->news, "%s", news);
}

bool speech_follow(Speech *speech, const View *view)
{
    const char *parts[SPEECH_PARTS] = {view->spoken.position, view->spoken.remark,
                                       view->card.heading,    view->card.body,
                                       view->spoken.cursor,   view->note};
    Buffer text = {0};
    add_line(&text, speech->news);
    speech->news[0] = '\0';
    for (int i = 0; i < SPEECH_PARTS; i++) {
        uint64_t hash = hash_bytes(parts[i], strlen(parts[i]));
        if (hash != speech->said[i])
            add_line(&text, parts[i]);
        speech->said[i] = hash;
    }
    bool is_new = text.length > 0;
    if (is_new)
        SET_TEXT(speech->text, "%s", buffer_text(&text));
    buffer_free(&text);
    return is_new;
}

void speech_add(char line[LINE_TEXT], const char *format, ...)
{
    Buffer text = {0};
    if (*line)
        buffer_printf(&text, "%s ", line);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    utf8_format(line, LINE_TEXT, "%s", buffer_text(&text));
    buffer_free(&text);
}
