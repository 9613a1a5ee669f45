/* Which pack is open, and what is kept from one start to the next. */
#pragma once

#include "ui/app.h"

/* As in AppKind. */
bool blast_session_start(App *app, const Record *session);
void blast_session_save(const App *app, Record *session);
void blast_session_stop(App *app);

/* Reports the pack's faults. If none of its levels can be played, the present pack stays. */
void blast_open_pack(App *app, const char *source);
bool blast_pack_is_built_in(const App *app);
/* Shows the faults of the present pack again. */
void blast_report_faults(App *app);
