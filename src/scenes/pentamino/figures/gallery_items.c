#include "scenes/pentamino/figures/gallery_items.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "pentamino/catalogue/seeded.h"
#include "scenes/pentamino/play/found_solutions.h"

static void add(PentaOffers *offers, PentaOffer offer)
{
    offer.key = penta_figure_key(&offer.game);
    offer.name = penta_shown_name(&offer.game);
    offers->all = grow(offers->all, &offers->capacity, offers->count + 1, sizeof offer);
    offers->all[offers->count++] = offer;
}

void penta_offers_gather(PentaOffers *offers, const PentaOwnFigures *own, int date, int seed)
{
    offers->count = 0;
    PentaGame empty = penta_new_game();
    empty.select_mode = true;
    add(offers, (PentaOffer){OFFER_EMPTY, empty});
    add(offers, (PentaOffer){OFFER_DAILY, penta_daily_figure(date)});
    add(offers, (PentaOffer){OFFER_RANDOM, penta_random_figure(seed)});
    for (PentaEntry entry = {0}; penta_library_next(&entry);)
        add(offers, (PentaOffer){OFFER_LIBRARY, penta_library_game(&entry), .entry = entry});
    for (size_t i = 0; i < own->count; i++)
        add(offers, (PentaOffer){OFFER_OWN, own->figures[i].game});
    for (PentaChallenge step = {0}; penta_ladder_next(&step);)
        add(offers, (PentaOffer){OFFER_LADDER, penta_ladder_game(&step), .challenge = step});
}

void penta_offers_free(PentaOffers *offers)
{
    free(offers->all);
    free(offers->shown);
    *offers = (PentaOffers){0};
}

const char *penta_offer_title(const PentaOffer *offer)
{
    if (offer->kind == OFFER_EMPTY)
        return _("Empty field");
    if (offer->kind == OFFER_DAILY)
        return _("Daily figure");
    if (offer->kind == OFFER_RANDOM)
        return _("Random figure");
    return *offer->name.text ? offer->name.text : _("Unnamed");
}

const char *penta_offer_section(const PentaOffer *offer)
{
    if (offer->kind == OFFER_EMPTY)
        return _("Draw your own");
    if (offer->kind == OFFER_LIBRARY)
        return penta_category_name(offer->entry.category);
    if (offer->kind == OFFER_OWN)
        return _("My Figures");
    return offer->kind == OFFER_LADDER ? "" : offer->name.text;
}

const char *penta_offer_difficulty(const PentaOffer *offer)
{
    static const char *const GRADES[PENTA_MAX_DIFFICULTY] = {
        N_("Gentle"), N_("Moderate"), N_("Tricky"), N_("Hard"), N_("Fiendish")};
    return offer->kind == OFFER_LIBRARY ? _(GRADES[offer->entry.difficulty - 1]) : "";
}

/* Latin and Cyrillic, whatever the locale. Russians often type ё without its dots. */
static int32_t lower_case(int32_t letter)
{
    enum { TIMES = 0xd7, CAPITAL_YO = 0x401, SMALL_YO = 0x451, SMALL_YE = 0x435 };
    if (letter == TIMES)
        return 'x';
    if ((letter >= 'A' && letter <= 'Z') || (letter >= 0xc0 && letter <= 0xde) ||
        (letter >= 0x410 && letter <= 0x42f))
        return letter + 0x20;
    /* In Latin Extended-A, where Polish has its letters, each capital precedes its small letter. */
    if ((letter >= 0x139 && letter <= 0x148) || (letter >= 0x179 && letter <= 0x17e))
        return letter + letter % 2;
    if (letter >= 0x100 && letter <= 0x177)
        return letter | 1;
    if (letter == CAPITAL_YO || letter == SMALL_YO)
        return SMALL_YE;
    return letter >= 0x400 && letter <= 0x40f ? letter + 0x50 : letter;
}

/* Each word follows a space. */
static void add_words(Buffer *words, const char *text)
{
    buffer_add_char(words, ' ');
    for (const char *end = text + strlen(text); text < end;) {
        int32_t letter = utf8_next(&text, end);
        utf8_add(words, letter == UTF8_INVALID || letter == '@' ? ' ' : lower_case(letter));
    }
}

typedef enum { MATCH_NONE, MATCH_BEGINNINGS, MATCH_WHOLE_WORDS, MATCH_TITLE } Match;

/* Each word that is wanted must at least begin one of the offer's. */
static Match match(const PentaOffer *offer, const char *wanted)
{
    Buffer words = {0};
    Buffer word = {0};
    add_words(&words, penta_offer_title(offer));
    Match found = strcmp(buffer_text(&words), wanted) == 0 ? MATCH_TITLE : MATCH_WHOLE_WORDS;
    add_words(&words, penta_offer_section(offer));
    add_words(&words, penta_offer_difficulty(offer));
    if (offer->kind == OFFER_LIBRARY || offer->kind == OFFER_LADDER)
        add_words(&words, offer->kind == OFFER_LIBRARY ? offer->entry.id : offer->challenge.id);
    buffer_add_char(&words, ' ');
    while (found != MATCH_NONE && *wanted) {
        buffer_clear(&word);
        buffer_add(&word, wanted, 1 + strcspn(wanted + 1, " "));
        wanted += word.length;
        bool begins = strstr(buffer_text(&words), buffer_text(&word)) != NULL;
        buffer_add_char(&word, ' ');
        bool blank = word.length == 2;
        if (!blank && !strstr(buffer_text(&words), buffer_text(&word)))
            found = begins ? MATCH_BEGINNINGS : MATCH_NONE;
    }
    buffer_free(&word);
    buffer_free(&words);
    return found;
}

static bool is_on_tab(const PentaOffer *offer, int tab)
{
    if (tab == PENTA_TAB_LADDER)
        return offer->kind == OFFER_LADDER;
    if (tab == PENTA_TAB_OWN)
        return offer->kind == OFFER_OWN || offer->kind == OFFER_EMPTY;
    if (tab == PENTA_TAB_LIBRARY)
        return offer->kind <= OFFER_LIBRARY;
    return offer->kind == OFFER_LIBRARY && (int)offer->entry.category == tab;
}

void penta_offers_filter(PentaOffers *offers)
{
    Buffer wanted = {0};
    add_words(&wanted, offers->search);
    free(offers->shown);
    offers->shown = allocate(offers->count + 1, sizeof *offers->shown);
    offers->shown_count = 0;
    /* Enter opens the first, and "letter l" means the letter L, not Letterbox. */
    for (Match grade = MATCH_TITLE; grade != MATCH_NONE; grade--) {
        for (size_t i = 0; i < offers->count; i++) {
            const PentaOffer *offer = &offers->all[i];
            if (*offers->search ? match(offer, buffer_text(&wanted)) == grade
                                : grade == MATCH_TITLE && is_on_tab(offer, offers->tab))
                offers->shown[offers->shown_count++] = i;
        }
    }
    buffer_free(&wanted);
}
