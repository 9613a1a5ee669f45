#include "ui/links/share.h"

#include "base/links/address.h"
#include "base/platform.h"
#include "ui/shell/shell_state.h"

bool app_share(App *app, const char *text)
{
    Buffer fragment = {0};
    buffer_printf(&fragment, "%s/", app_game(app));
    bool fits = link_encode(app_game(app), text, &fragment);
    if (fits)
        app->shell->host.share(app->shell->host.context, buffer_text(&fragment));
    else
        app_alert(app, _("Could not make a link"),
                  _("The link would be too long. Shorten the name or title, or send a file."));
    buffer_free(&fragment);
    return fits;
}

void app_refuse_link(App *app, const char *reason)
{
    app_refuse(app);
    app_alert(app, _("Could not open the link"), reason);
}

bool app_read_link(App *app, const char *link, Buffer *text)
{
    const char *refusal = address_read(app_game(app), link, text);
    if (refusal)
        app_refuse_link(app, refusal);
    return !refusal;
}

void app_paste_link(App *app, const char *text)
{
    if (*text)
        app_alert(app, _("Nothing was pasted"), _("The clipboard does not hold a link."));
    else
        app_ask_for_paste(app, "paste");
}
