/* Everything that the gallery of figures can show, and which of it a tab or a search picks. */
#pragma once

#include "pentamino/catalogue/built_in.h"
#include "pentamino/catalogue/ladder.h"
#include "scenes/pentamino/figures/own_figures.h"
#include "ui/shell/view.h"

typedef enum {
    OFFER_EMPTY,
    OFFER_DAILY,
    OFFER_RANDOM,
    OFFER_LIBRARY,
    OFFER_OWN,
    OFFER_LADDER,
} PentaOfferKind;

typedef struct {
    PentaOfferKind kind;
    PentaGame game;
    uint64_t key; /* penta_figure_key() */
    PentaShownName name;
    union {
        PentaEntry entry;
        PentaChallenge challenge;
    };
} PentaOffer;

/* A tab below PENTA_CATEGORIES is that category of the library. */
enum { PENTA_TAB_LIBRARY = PENTA_CATEGORIES, PENTA_TAB_LADDER, PENTA_TAB_OWN };

/* Start from {0}. */
typedef struct {
    PentaOffer *all;
    size_t count;
    size_t capacity;
    int tab;
    char search[LINE_TEXT]; /* looks through every tab */
    size_t *shown;          /* indexes into `all` */
    int shown_count;
} PentaOffers;

void penta_offers_gather(PentaOffers *offers, const PentaOwnFigures *own, int date, int seed);
/* Sets `shown` from the tab and the search. */
void penta_offers_filter(PentaOffers *offers);
void penta_offers_free(PentaOffers *offers);

/* All translated. The last is "" for an offer with no grade. */
const char *penta_offer_title(const PentaOffer *offer);
const char *penta_offer_section(const PentaOffer *offer);
const char *penta_offer_difficulty(const PentaOffer *offer);
