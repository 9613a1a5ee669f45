/* Making and following links through the harness. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "base/links/link.h"
#include "ui/harness.h"
#include "unit.h"

/* The name or title in both pinned links. */
#define PINNED_TITLE "<b>Ёж</b> & 100%s"

/* Returns the link, which holds until the next share. */
static inline const char *share(Harness *harness)
{
    assert_true(harness_act(harness, "share", NULL));
    size_t length = strlen(harness->kind->id);
    assert_true(harness->shared.length > length);
    assert_memory_equal(harness->shared.data, harness->kind->id, length);
    assert_int_equal(harness->shared.data[length], '/');
    return harness->shared.data + length + 1;
}

static inline void assert_shares(Harness *harness, const char *expected)
{
    Buffer text = {0};
    assert_int_equal(link_decode(harness->kind->id, share(harness), &text), LINK_READ);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static inline void follow_link_to(Harness *harness, const char *text)
{
    Buffer link = {0};
    assert_true(link_encode(harness->kind->id, text, &link));
    assert_true(harness_act(harness, "open-link", link.data));
    buffer_free(&link);
}

static inline void follow_pinned_link(Harness *harness, const char *path)
{
    char link[LINK_MAX_LENGTH];
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_non_null(fgets(link, sizeof link, file));
    fclose(file);
    assert_true(harness_act(harness, "open-link", link));
}

/* Dismisses the message too. */
static inline void assert_told(Harness *harness, const char *part)
{
    assert_non_null(strstr(harness->screen.view.card.body, part));
    assert_true(harness_act(harness, "dismiss", NULL));
}
