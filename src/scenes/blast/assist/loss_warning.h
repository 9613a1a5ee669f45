/* The setting that warns, unasked, when there is no way to win. Until the player chooses, it is on
 * only while the campaign teaches, since it invites clicking until the warning goes. */
#pragma once

#include "scenes/blast/levels/open_pack.h"

bool blast_loss_warning_is_on(const App *app, const BlastOpenPack *open, int number);
bool blast_loss_warning_is_refused(const App *app);
void blast_loss_warning_set(App *app, bool on);
