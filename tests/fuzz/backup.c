/* Gives the input a right checksum and restores it. A refused backup changes nothing. After one
 * that is taken, every program starts, and a new backup can be restored. */
#include <string.h>

#include "base/platform.h"
#include "fuzz.h"
#include "sandbox.h"
#include "scenes/registry.h"
#include "ui/backup/backup.h"

static void back_up(Buffer *bytes)
{
    REQUIRE(backup_save(APPS, "backup", NULL));
    platform_read_file("backup", SIZE_MAX, bytes);
}

static bool restore(const Buffer *bytes)
{
    Findings findings = {0};
    platform_write_file("backup", bytes->data, bytes->length);
    bool restored = backup_restore(APPS, "backup", &findings);
    findings_free(&findings);
    return restored;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Buffer input = {0};
    Buffer before = {0};
    Buffer after = {0};
    sandbox_seal(bytes, length, &input);
    sandbox_add_levels("BLAST.LVL");
    back_up(&before);
    bool restored = restore(&input);
    for (const AppKind *const *kind = APPS; restored && *kind; kind++)
        shell_close(sandbox_start(*kind));
    back_up(&after);
    REQUIRE(restored ? restore(&after) : strcmp(before.data, after.data) == 0);
    sandbox_clear();
    buffer_free(&input);
    buffer_free(&before);
    buffer_free(&after);
    return 0;
}
