/* The setting that warns, unasked, when there is no way to win. */
#pragma once

#include "ui/shell/app.h"

bool blast_loss_warning_is_on(const App *app);
void blast_loss_warning_toggle(App *app);
