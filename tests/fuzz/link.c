/* Takes the input as a link, as a link's body under a right checksum, and as a link's text. */
#include "fuzz.h"
#include "sandbox.h"
#include "scenes/blast/blast_app.h"
/* For its checksums, which nothing else has any business with. */
#include "../../src/base/links/link.c" /* NOLINT(bugprone-suspicious-include) */
#include "scenes/pentamino/pentamino_app.h"
#include "ui/shell/shell.h"
#include "ui/shell/shell_input.h"

static void open_in(const AppKind *kind, const char *link)
{
    Screen screen;
    sandbox_add_levels("BLAST.LVL");
    App *app = sandbox_start(kind);
    REQUIRE(shell_act(app, "open-link", link));
    shell_screen(app, &screen);
    shell_close(app);
    sandbox_clear();
}

static void round_trip(const AppKind *kind, const char *text, bool opens)
{
    Buffer link = {0};
    Buffer again = {0};
    if (link_encode(kind->id, text, &link)) {
        REQUIRE(link_decode(kind->id, link.data, &again) == LINK_READ);
        REQUIRE(strcmp(text, buffer_text(&again)) == 0);
        if (opens)
            open_in(kind, link.data);
    }
    buffer_free(&link);
    buffer_free(&again);
}

static void decode(const char *link)
{
    Buffer text = {0};
    if (link_decode(BLAST_APP.id, link, &text) == LINK_READ)
        round_trip(&BLAST_APP, buffer_text(&text), false);
    else
        REQUIRE(text.length == 0);
    buffer_free(&text);
}

static void decode_as_body(const uint8_t *bytes, size_t length)
{
    Buffer link = {0};
    add_number(&link, LINK_VERSION, 1);
    add_number(&link, (uint32_t)(HEAD + length + TAIL), LENGTH_DIGITS);
    add_number(&link, head_check(link.data), 1);
    for (size_t i = 0; i < length; i++)
        add_number(&link, bytes[i], 1);
    add_number(&link, checksum(BLAST_APP.id, link.data, link.length), TAIL);
    REQUIRE(check_frame(BLAST_APP.id, link.data, link.length) ==
            (link.length > LINK_MAX_LENGTH ? LINK_TOO_LONG : LINK_READ));
    decode(link.data);
    buffer_free(&link);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Buffer text = {0};
    buffer_add(&text, bytes, length);
    decode(buffer_text(&text));
    decode_as_body(bytes, length);
    round_trip(&BLAST_APP, buffer_text(&text), true);
    round_trip(&PENTAMINO_APP, buffer_text(&text), true);
    buffer_free(&text);
    return 0;
}
