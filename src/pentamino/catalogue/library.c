#include "pentamino/catalogue/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "pentamino/formats/figure_text.h"

/* Each figure's text follows a line "@ID CATEGORY distinct=N total=N", which may end with
 * " retired". */
extern const unsigned char penta_library_text[];

#define RETIRED " retired\n"

static const struct {
    const char *id;
    const char *name;
} CATEGORIES[PENTA_CATEGORIES] = {
    [PENTA_RECTANGLES] = {"rectangles", N_("Rectangles")},
    [PENTA_HOLES] = {"holes", N_("Squares with Holes")},
    [PENTA_GEOMETRIC] = {"geometric", N_("Geometric Shapes")},
    [PENTA_ENLARGED] = {"enlarged", N_("Enlarged Pieces")},
    [PENTA_ALPHABET] = {"letters", N_("Letters")},
    [PENTA_DIGITS] = {"digits", N_("Digits")},
    [PENTA_ANIMALS] = {"animals", N_("Animals")},
    [PENTA_THINGS] = {"things", N_("Things")},
};

const char *penta_category_name(PentaCategory category)
{
    return _(CATEGORIES[category].name);
}

int penta_difficulty(int64_t total)
{
    static const int64_t FEWEST_SOLUTIONS[PENTA_MAX_DIFFICULTY - 1] = {1000, 100, 20, 5};
    int difficulty = 1;
    while (difficulty < PENTA_MAX_DIFFICULTY && total < FEWEST_SOLUTIONS[difficulty - 1])
        difficulty++;
    return difficulty;
}

static const char *after(const char *text, const char *label)
{
    return strstr(text, label) + strlen(label);
}

static void copy_until(const char *text, const char *stops, char *out, size_t size)
{
    size_t length = strcspn(text, stops);
    length = length < size ? length : size - 1;
    memcpy(out, text, length);
    out[length] = '\0';
}

static PentaCategory category_at(const char *text)
{
    int category = 0;
    while (category < PENTA_CATEGORIES - 1 &&
           strncmp(text, CATEGORIES[category].id, strlen(CATEGORIES[category].id)) != 0)
        category++;
    return (PentaCategory)category;
}

bool penta_entry_next(const char *data, PentaEntry *entry)
{
    const char *head = entry->text ? entry->text + entry->text_length : data;
    if (*head != '@')
        return false;
    const char *text = after(head, "\n");
    *entry = (PentaEntry){
        .category = category_at(after(head, " ")),
        .distinct = strtoll(after(head, "distinct="), NULL, 10),
        .total = strtoll(after(head, "total="), NULL, 10),
        .retired = strncmp(text - strlen(RETIRED), RETIRED, strlen(RETIRED)) == 0,
        .text = text,
        .text_length = strcspn(text, "@"),
    };
    entry->difficulty = penta_difficulty(entry->total);
    copy_until(head + 1, " ", entry->id, sizeof entry->id);
    copy_until(after(text, "name: "), "\r\n", entry->name, sizeof entry->name);
    return true;
}

bool penta_entry_find(const char *data, const char *id, PentaEntry *entry)
{
    for (PentaEntry next = {0}; penta_entry_next(data, &next);) {
        if (strcmp(next.id, id) == 0) {
            *entry = next;
            return true;
        }
    }
    return false;
}

bool penta_library_next(PentaEntry *entry)
{
    return penta_entry_next((const char *)penta_library_text, entry);
}

bool penta_library_find(const char *id, PentaEntry *entry)
{
    return penta_entry_find((const char *)penta_library_text, id, entry);
}

PentaGame penta_library_game(const PentaEntry *entry)
{
    PentaGame game = penta_new_game();
    penta_text_read((const uint8_t *)entry->text, entry->text_length, entry->id, &game, NULL);
    return game;
}
