#include "pentamino/formats/figure_text/piece_list.h"

#include <stdlib.h>

#include "base/platform.h"
#include "pentamino/formats/figure_text/own_pieces.h"
#include "pentamino/model/built_in_pieces.h"
#include "pentamino/shapes.h"

typedef struct {
    FigureLines *lines;
    TextLine line; /* numbered 0 for the option */
    bool one_sided;
    PieceSet own;
    PieceSet *set;
    int names; /* read so far */
    bool only_letters;
} List;

static Place place_of(const List *list, TextSpan word)
{
    return text_place(&list->line, word.begin);
}

static bool find_own(const List *list, const char *name, PieceKind *kind)
{
    char plain[PIECE_NAME_SIZE];
    SET_TEXT(plain, "%.*s", (int)strcspn(name, "'"), name);
    int index = piece_set_find(&list->own, plain);
    if (index < 0)
        return false;
    *kind = strchr(name, '\'') ? piece_mirrored(&list->own.kinds[index]) : list->own.kinds[index];
    return true;
}

static bool add_kind(List *list, TextSpan word, PieceKind kind, int copies)
{
    kind.copies = (uint16_t)copies;
    list->only_letters &= !kind.name[1] && piece_set_find(list->set, kind.name) < 0;
    return piece_set_add(list->set, &kind) ||
           figure_fail(list->lines, place_of(list, word), _("Expected at most %d kinds of piece."),
                       PIECE_SET_MAX_KINDS);
}

/* A set keeps a member whose name the file has taken, under a name that is free. */
static void rename_if_hidden(List *list, PieceKind *member)
{
    PieceKind own;
    const PieceKind before = *member;
    int length = (int)strcspn(before.name, "'");
    for (int number = 2; find_own(list, member->name, &own); number++)
        SET_TEXT(member->name, "%.*sv%d%s", length, before.name, number, before.name + length);
    if (strcmp(before.name, member->name) != 0)
        text_note(&list->lines->text, list->line.number,
                  _("The file defines its own piece %s, so the set's is called %s."), before.name,
                  member->name);
}

/* How many kinds the name stands for. */
static int look_up(List *list, const char *name, PieceKind kinds[BUILT_IN_SET_MAX_KINDS])
{
    if (find_own(list, name, kinds) || built_in_piece(name, kinds))
        return 1;
    int count = built_in_set(name, list->one_sided, kinds);
    for (int i = 0; i < count; i++)
        rename_if_hidden(list, &kinds[i]);
    list->only_letters &= count == 0;
    return count;
}

static bool fail_at_word(List *list, TextSpan word)
{
    char shown[64];
    text_value_copy((TextValue){word}, shown, sizeof shown);
    return figure_fail(list->lines, place_of(list, word),
                       _("Expected pieces' letters (%s), a piece such as L3 or Y*4, or a set such "
                         "as tetrominoes, but found “%s”."),
                       PENTA_LETTERS, shown);
}

static bool count_name(List *list, TextSpan word)
{
    return ++list->names <= PIECE_MAX_COPIES ||
           figure_fail(list->lines, place_of(list, word),
                       _("Expected at most %d pieces in the list. Write copies as in Y*25."),
                       PIECE_MAX_COPIES);
}

/* Such as FLP or ff'. */
static bool add_letters(List *list, TextSpan word)
{
    for (TextSpan rest = word; !text_is_empty(rest);) {
        int shape = penta_shape_from_letter(text_take(&rest));
        if (shape < 0)
            return fail_at_word(list, word);
        const char name[] = {PENTA_LETTERS[shape], text_take_prefix(&rest, "'") ? '\'' : '\0', 0};
        PieceKind kinds[BUILT_IN_SET_MAX_KINDS];
        look_up(list, name, kinds);
        if (!count_name(list, word) || !add_kind(list, word, kinds[0], 1))
            return false;
    }
    return true;
}

static bool add_word(List *list, TextSpan word)
{
    TextSpan rest = word;
    char name[PIECE_NAME_SIZE];
    PieceKind kinds[BUILT_IN_SET_MAX_KINDS];
    bool is_name =
        figure_take_piece_name(&rest, name) && (text_is_empty(rest) || text_first(rest) == '*');
    int count = is_name ? look_up(list, name, kinds) : 0;
    if (count == 0)
        return add_letters(list, word);
    int copies = 1;
    if (text_take_prefix(&rest, "*")) {
        list->only_letters = false;
        if (!text_take_number(&rest, PIECE_MAX_COPIES, &copies))
            copies = PIECE_ANY_NUMBER;
    }
    if (copies == 0 || !text_is_empty(rest))
        return fail_at_word(list, word);
    for (int i = 0; i < count; i++)
        if (!add_kind(list, word, kinds[i], copies))
            return false;
    return count_name(list, word);
}

static bool parts_words(int32_t character)
{
    return text_is_filler(character) || character == '"';
}

static bool add_words(List *list, TextSpan rest)
{
    while (!text_is_empty(rest = text_trim_start(rest, parts_words))) {
        TextSpan word = {rest.begin, rest.begin};
        while (!text_is_empty(rest) && !parts_words(text_take(&rest)))
            word.end = rest.begin;
        if (!add_word(list, word))
            return false;
    }
    return true;
}

static TextSpan span_of(const char *text)
{
    return (TextSpan){text, text + strlen(text)};
}

static PieceListKind read_list(List *list, const char *option)
{
    if (option)
        list->line = (TextLine){.span = span_of(option), .value = {span_of(option)}};
    if (!figure_read_own_pieces(list->lines, &list->own) || !add_words(list, list->line.value.span))
        return PIECES_FAULTY;
    if (list->set->count > 0)
        return list->only_letters && list->own.count == 0 ? PIECES_LETTERS : PIECES_OTHER;
    if (option) {
        fail_at_word(list, list->line.span);
        return PIECES_FAULTY;
    }
    if (list->line.number > 0)
        text_note(&list->lines->text, list->line.number,
                  _("No piece is named, so any may be used."));
    if (list->own.count > 0) {
        *list->set = list->own;
        return PIECES_OTHER;
    }
    list->set->count = built_in_set("pentominoes", list->one_sided, list->set->kinds);
    return PIECES_NOT_NAMED;
}

PieceListKind figure_read_pieces(FigureLines *lines, const char *option, bool one_sided,
                                 PieceSet *set)
{
    List *list = allocate(1, sizeof *list);
    list->lines = lines;
    list->line = lines->keys[FIGURE_KEY_PIECES];
    list->one_sided = one_sided;
    list->set = set;
    list->only_letters = true;
    PieceListKind kind = read_list(list, option);
    free(list);
    return kind;
}
