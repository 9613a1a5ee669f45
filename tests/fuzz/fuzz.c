#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/utf8.h"
#include "blast/formats/level_text_write.h"
#include "blast/formats/lvl.h"
#include "blast/formats/pack_file.h"
#include "pentamino/formats/figure_text_write.h"
#include "pentamino/formats/game_file.h"
#include "pentamino/formats/pmn_write.h"

void fuzz_fail(const char *file, int line, const char *promise)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, promise);
    abort();
}

size_t fuzz_count_faults(Findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        const char *at = findings->items[i].message;
        for (const char *end = at + strlen(at); at < end;) {
            int32_t character = utf8_next(&at, end);
            REQUIRE(character != UTF8_INVALID && !utf8_is_control(character));
        }
    }
    size_t faults = findings->faults;
    findings_free(findings);
    return faults;
}

static void require_same_level(const BlastLevel *a, const BlastLevel *b, bool with_text)
{
    REQUIRE(!b->fault && a->bombs == b->bombs && memcmp(&a->map, &b->map, sizeof a->map) == 0);
    if (!with_text)
        return;
    REQUIRE(strcmp(a->title ? a->title : "", b->title ? b->title : "") == 0);
    REQUIRE(strcmp(a->note ? a->note : "", b->note ? b->note : "") == 0);
    REQUIRE(strcmp(a->chapter, b->chapter) == 0);
    REQUIRE(a->solution_length == b->solution_length);
    for (int i = 0; i < a->solution_length; i++)
        REQUIRE(cell_equal(a->solution[i], b->solution[i]));
}

static void require_pack_in(const Buffer *file, const BlastPack *pack, bool with_text)
{
    BlastPack again = {0};
    Findings findings = {0};
    blast_pack_read((const uint8_t *)file->data, file->length, "again", &again, &findings);
    REQUIRE(fuzz_count_faults(&findings) == 0 && again.count == pack->count);
    REQUIRE(!with_text || (strcmp(pack->credits.name, again.credits.name) == 0 &&
                           strcmp(pack->credits.author, again.credits.author) == 0));
    for (int i = 0; i < pack->count; i++)
        require_same_level(&pack->levels[i], &again.levels[i], with_text);
    blast_pack_free(&again);
}

void fuzz_round_trip_pack(const BlastPack *pack)
{
    BlastPack playable = {.credits = pack->credits}; /* borrows its levels */
    for (int i = 0; i < pack->count; i++)
        if (!pack->levels[i].fault)
            *blast_pack_add(&playable) = pack->levels[i];
    if (playable.count == 0)
        return;
    Buffer file = {0};
    blast_text_write(&playable, &file);
    require_pack_in(&file, &playable, true);
    buffer_clear(&file);
    if (blast_lvl_write(&playable, "again", &file, NULL))
        require_pack_in(&file, &playable, false);
    buffer_free(&file);
    free(playable.levels);
}

static bool read_again(const void *bytes, size_t length, PentaGame *game)
{
    static PentaFigure figure;
    return penta_read_figure(bytes, length, "again", NULL, &figure, NULL, NULL) &&
           penta_figure_to_game(&figure, "again", game, NULL);
}

static void round_trip_as_text(const PentaGame *game)
{
    Buffer text = {0};
    Buffer text_again = {0};
    PentaGame again;
    penta_text_write(game, "again", &text, NULL);
    REQUIRE(read_again(text.data, text.length, &again));
    REQUIRE(penta_count_figure(game) == penta_count_figure(&again));
    REQUIRE(strcmp(game->name, again.name) == 0 && game->named_shapes == again.named_shapes);
    penta_text_write(&again, "again", &text_again, NULL);
    REQUIRE(strcmp(text.data, text_again.data) == 0);
    buffer_free(&text);
    buffer_free(&text_again);
}

static void round_trip_as_pmn(const PentaGame *game)
{
    uint8_t bytes[PMN_SIZE];
    Findings losses = {0};
    PentaGame again;
    pmn_write(game, "again", bytes, &losses);
    REQUIRE(read_again(bytes, sizeof bytes, &again));
    REQUIRE(losses.count > 0 || penta_games_equal(game, &again));
    REQUIRE(fuzz_count_faults(&losses) == 0);
}

void fuzz_round_trip_game(const PentaGame *game)
{
    round_trip_as_text(game);
    round_trip_as_pmn(game);
}
