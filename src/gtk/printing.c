#include "gtk/printing.h"

#include <cairo-pdf.h>
#include <math.h>

#include "base/platform.h"
#include "base/text/utf8.h"
#include "gtk/cairo_canvas.h"
#include "ui/files/picture_file.h"

enum { PIXELS_PER_UNIT = 2, DOTS_PER_INCH = 300, POINTS_PER_INCH = 72 };

static cairo_status_t collect(void *buffer, const unsigned char *bytes, unsigned length)
{
    buffer_add(buffer, bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_status_t png_encode(cairo_t *cairo, Buffer *out)
{
    if (cairo_status(cairo) != CAIRO_STATUS_SUCCESS)
        return cairo_status(cairo);
    return cairo_surface_write_to_png_stream(cairo_get_target(cairo), collect, out);
}

static cairo_status_t render_png(const Sheet *sheet, Buffer *out)
{
    double scale = sheet->is_paper ? (double)DOTS_PER_INCH / POINTS_PER_INCH : PIXELS_PER_UNIT;
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)(sheet->width * scale), (int)(sheet->height * scale));
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, scale, scale);
    Canvas canvas = cairo_canvas(cairo, (int)ceil(scale));
    sheet_draw(sheet, 0, &canvas);
    cairo_status_t status = png_encode(cairo, out);
    cairo_destroy(cairo);
    cairo_surface_destroy(image);
    return status;
}

/* Puts a page in the middle of the paper, at its true size unless the paper is too small. */
static void centre_on_paper(cairo_t *cairo, double width, double height)
{
    double scale = fmin(1, fmin(width / PAPER_WIDTH, height / PAPER_HEIGHT));
    cairo_translate(cairo, (width - PAPER_WIDTH * scale) / 2, (height - PAPER_HEIGHT * scale) / 2);
    cairo_scale(cairo, scale, scale);
}

/* On A4 or Letter, as the locale has it. */
static cairo_status_t render_pdf(const Sheet *sheet, Buffer *out)
{
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(NULL);
    double width = gtk_paper_size_get_width(paper, GTK_UNIT_POINTS);
    double height = gtk_paper_size_get_height(paper, GTK_UNIT_POINTS);
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(collect, out, width, height);
    Buffer title = {0};
    utf8_add_showable(&title, sheet->title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, buffer_text(&title));
    buffer_free(&title);
    cairo_t *cairo = cairo_create(pdf);
    centre_on_paper(cairo, width, height);
    Canvas canvas = cairo_canvas(cairo, 0);
    for (int page = 0; page < sheet->pages; page++) {
        sheet_draw(sheet, page, &canvas);
        cairo_show_page(cairo);
    }
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(pdf);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(pdf);
    cairo_surface_destroy(pdf);
    return status;
}

static const char *render(const Sheet *sheet, PictureFormat format, Buffer *out)
{
    cairo_status_t status = (format == PICTURE_PDF ? render_pdf : render_png)(sheet, out);
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo_status_to_string(status);
}

static void on_draw_page(GtkPrintOperation *job, GtkPrintContext *paper, int page,
                         cairo_surface_t *recording)
{
    cairo_t *cairo = gtk_print_context_get_cairo_context(paper);
    centre_on_paper(cairo, gtk_print_context_get_width(paper), gtk_print_context_get_height(paper));
    cairo_set_source_surface(cairo, recording, 0, 0);
    cairo_paint(cairo);
}

static void on_done(GtkPrintOperation *job, GtkPrintOperationResult result, Window *window)
{
    if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
        return;
    g_autoptr(GError) error = NULL;
    gtk_print_operation_get_error(job, &error);
    app_alert(window_begin(window), _("Could Not Print"), error ? error->message : "");
    window_end(window);
}

/* The page is recorded now, since the game goes on while the dialog is open. */
static void print(void *context, const Sheet *sheet)
{
    Window *window = context;
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cairo = cairo_create(recording);
    Canvas canvas = cairo_canvas(cairo, 0);
    sheet_draw(sheet, 0, &canvas);
    cairo_destroy(cairo);
    g_autoptr(GtkPrintOperation) job = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "job-name", sheet->title, "n-pages", 1, "unit", GTK_UNIT_POINTS,
        "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(job), "page", recording, (GDestroyNotify)cairo_surface_destroy);
    g_signal_connect(job, "draw-page", G_CALLBACK(on_draw_page), recording);
    g_signal_connect(job, "done", G_CALLBACK(on_done), window);
    gtk_print_operation_run(job, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window->frame, NULL);
}

void printing_serve(Host *host)
{
    host->render = render;
    host->print = print;
}
