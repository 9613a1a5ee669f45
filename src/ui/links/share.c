#include "ui/links/share.h"

#include "base/platform.h"
#include "ui/links/link.h"
#include "ui/shell/shell_state.h"

bool app_can_share(const App *app)
{
    return app->shell->host.share != NULL;
}

bool app_share(App *app, const char *text)
{
    Buffer fragment = {0};
    buffer_printf(&fragment, "%s/", app->kind->id);
    bool fits = link_encode(app->kind->id, text, &fragment);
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
    static const char *const REASONS[] = {
        [LINK_CUT_SHORT] = N_("The link is cut short. Copy all of it, or ask for it again."),
        [LINK_ALTERED] = N_("The link has been altered since it was made. Ask for it again."),
        [LINK_TOO_LONG] = N_("The link is too long to be one that this game made."),
        [LINK_NEWER] =
            N_("The link is from a newer version of Pentablast. Open it in a newer copy."),
    };
    LinkResult result = link_decode(app->kind->id, link, text);
    if (result != LINK_READ)
        app_refuse_link(app, _(REASONS[result]));
    return result == LINK_READ;
}
