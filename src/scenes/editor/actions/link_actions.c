#include "scenes/editor/actions/link_actions.h"

#include "scenes/blast/levels/links.h"
#include "scenes/blast/levels/pack_saving.h"
#include "scenes/editor/editor.h"
#include "scenes/editor/tools/clipboard.h"
#include "ui/links/share.h"

void editor_share_level(App *app, const char *unused)
{
    blast_share_level(document_level(&editor_of(app)->document), app);
}

bool editor_can_share_level(const App *app, const char *unused)
{
    return !document_level(&editor_of(app)->document)->fault;
}

void editor_open_link(App *app, const char *link)
{
    Editor *editor = editor_to_change(app);
    Buffer text = {0};
    if (app_read_link(app, link, &text)) {
        editor_end_activity(editor);
        clipboard_paste(&editor->tools, app, &editor->document, buffer_text(&text));
    }
    buffer_free(&text);
}

bool editor_write_puzzle(const App *app, Buffer *name, Buffer *text, Findings *findings)
{
    const Editor *editor = editor_of(app);
    return blast_write_for_page(&editor->document.pack, document_file_name(&editor->files.file),
                                name, text, findings);
}
