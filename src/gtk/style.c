#include "gtk/style.h"

#include "gtk/widgets/widgets.h"

/* GTK counts in 1024ths of a dot per inch. */
enum { PLAIN_RESOLUTION = 96 * 1024 };

extern const unsigned char STYLE_SHEET[];

void style_install(void)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_data(provider, (const char *)STYLE_SHEET, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void on_system_style(Window *window)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    /* While the player's switch forces a scheme, libadwaita no longer tells the system's. */
    if (adw_style_manager_get_color_scheme(manager) == ADW_COLOR_SCHEME_DEFAULT)
        window->system_style.dark = adw_style_manager_get_dark(manager);
    gboolean animated = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animated, NULL);
    window->system_style.animated = animated;
    window->system_style.high_contrast = adw_style_manager_get_high_contrast(manager);
    widget_set_class(GTK_WIDGET(window->frame), "high-contrast",
                     window->system_style.high_contrast);
    int resolution = 0;
    g_object_get(gtk_settings_get_default(), "gtk-xft-dpi", &resolution, NULL);
    window->system_style.text_scale = (double)resolution / PLAIN_RESOLUTION;
    shell_set_style(window_begin(window), window->system_style);
    window_end(window);
}

void style_follow_system(Window *window)
{
    g_signal_connect_swapped(adw_style_manager_get_default(), "notify::dark",
                             G_CALLBACK(on_system_style), window);
    g_signal_connect_swapped(gtk_settings_get_default(), "notify::gtk-enable-animations",
                             G_CALLBACK(on_system_style), window);
    g_signal_connect_swapped(adw_style_manager_get_default(), "notify::high-contrast",
                             G_CALLBACK(on_system_style), window);
    g_signal_connect_swapped(gtk_settings_get_default(), "notify::gtk-xft-dpi",
                             G_CALLBACK(on_system_style), window);
    on_system_style(window);
}

void style_update(Window *window)
{
    bool dark = window->app->theme->dark;
    AdwColorScheme forced = dark ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       dark == window->system_style.dark ? ADW_COLOR_SCHEME_DEFAULT
                                                                         : forced);
}
