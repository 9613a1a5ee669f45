#include "base/links/address.h"

#include <string.h>

#include "base/platform.h"

#define SCHEME "pentablast:"
#define SPACES " \t\r\n"

static const char *const GAMES[] = {"pentamino", "blast"};

void address_write(const char *page, const char *fragment, Buffer *out)
{
    if (page)
        buffer_printf(out, "%s#%s", page, fragment);
    else
        buffer_printf(out, SCHEME "%s", fragment);
}

static const char *fragment_in(const char *word)
{
    const char *page = strstr(word, "://");
    const char *mark = page ? strchr(page, '#') : NULL;
    const char *scheme = strstr(word, SCHEME);
    if (mark)
        return mark + 1;
    return scheme ? scheme + strlen(SCHEME) : "";
}

static const char *find_in_word(const char *start, size_t length, Buffer *link)
{
    Buffer word = {0};
    buffer_add(&word, start, length);
    const char *fragment = fragment_in(buffer_text(&word));
    const char *game = NULL;
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        size_t name = strlen(GAMES[i]);
        if (strncmp(fragment, GAMES[i], name) == 0 && fragment[name] == '/')
            game = GAMES[i];
    }
    if (game && link)
        buffer_add_text(link, fragment + strlen(game) + 1);
    buffer_free(&word);
    return game;
}

const char *address_find(const char *text, Buffer *link)
{
    text += strspn(text, SPACES);
    const char *word = text + strlen(text);
    while (word > text && strchr(SPACES, word[-1]))
        word--;
    while (word > text && word[-1] != '\n')
        word--;
    /* A figure or a level may mention a link in a title or a comment, but starts no line with it.
     */
    bool is_one_line = word == text;
    const char *game = NULL;
    do {
        size_t length = strcspn(word, SPACES);
        game = find_in_word(word, length, link);
        word += length + strspn(word + length, SPACES);
    } while (!game && is_one_line && *word);
    return game;
}

bool address_stands_for_file(const char *source)
{
    return address_find(source, NULL) && platform_file_time(source) < 0;
}

const char *address_read(const char *game, const char *address, Buffer *text)
{
    Buffer link = {0};
    const char *named = address_find(address, &link);
    const char *reason = NULL;
    if (named && strcmp(named, game) != 0)
        reason = strcmp(named, "blast") == 0 ? _("The link is for Blast. Open it there.")
                                             : _("The link is for Pentamino. Open it there.");
    else
        reason = link_refusal(link_decode(game, named ? buffer_text(&link) : address, text));
    buffer_free(&link);
    return reason;
}
