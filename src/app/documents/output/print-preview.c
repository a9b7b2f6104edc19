/* SPDX-License-Identifier: MIT */

#include "app/documents/output/print-preview.h"

#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/documents/output/exporting.h"
#include "app/documents/output/printing.h"
#include "app/widgets/widgets.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

/* The front and the back of a sheet. */
#define PAGES_ABREAST 2
#define PAGE_GAP 16

struct _LegioPrintPreview {
  AdwWindow parent_instance;

  GtkDropDown *layout;
  GtkStringList *layout_names;
  GtkDropDown *paper;
  GtkWidget *print;
  GtkMenuButton *export;
  GtkStack *stack;
  GtkDrawingArea *view;
  AdwStatusPage *refusal;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *position;

  LegioPage *page;
  GCancellable *cancellable;
  LegioRecording *recording; /* NULL while there is nothing to show */
  guint first;               /* the page on the left */
};

G_DEFINE_FINAL_TYPE (LegioPrintPreview, legio_print_preview, ADW_TYPE_WINDOW)

static LegioWriteOptions
chosen_options (LegioPrintPreview *self)
{
  const LegioLayout *layouts = legio_page_get_document (self->page)->kind->layouts;

  return (LegioWriteOptions){ &layouts[gtk_drop_down_get_selected (self->layout)],
                              gtk_drop_down_get_selected (self->paper) };
}

static guint
count_pages (LegioPrintPreview *self)
{
  return self->recording != NULL ? self->recording->pages->len : 0;
}

static void
draw_pages (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  LegioPrintPreview *self = data;
  const guint shown = MIN (count_pages (self) - self->first, PAGES_ABREAST);
  LegioSize size;
  double scale;

  if (self->recording == NULL)
    return;

  size = self->recording->size;
  scale = MIN ((width - (shown + 1.0) * PAGE_GAP) / (shown * size.width),
               (height - 2.0 * PAGE_GAP) / size.height);
  for (guint i = 0; i < shown && scale > 0; i++)
    {
      const double pitch = size.width * scale + PAGE_GAP;

      cairo_save (cr);
      cairo_translate (cr, (int) ((width + PAGE_GAP - shown * pitch) / 2 + i * pitch),
                       (int) ((height - size.height * scale) / 2));
      cairo_scale (cr, scale, scale);
      cairo_rectangle (cr, 0, 0, size.width, size.height);
      cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
      cairo_stroke_preserve (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill (cr);
      legio_recording_draw (self->recording, self->first + i, cr);
      cairo_restore (cr);
    }
}

static void
turn_to (LegioPrintPreview *self, guint first)
{
  const guint count = count_pages (self);
  const guint last = MIN (first + PAGES_ABREAST, count);
  g_autofree char *position =
      last > first + 1 ? g_strdup_printf (_ ("Pages %u–%u of %u"), first + 1, last, count)
                       : g_strdup_printf (_ ("Page %u of %u"), last, count);

  self->first = first;
  gtk_label_set_text (self->position, count > 0 ? position : "");
  gtk_widget_set_sensitive (self->previous, first > 0);
  gtk_widget_set_sensitive (self->next, last < count);
  gtk_widget_set_sensitive (self->print, count > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->export), count > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
on_previous (LegioPrintPreview *self)
{
  turn_to (self, self->first - PAGES_ABREAST);
}

static void
on_next (LegioPrintPreview *self)
{
  turn_to (self, self->first + PAGES_ABREAST);
}

static void
on_recorded (GObject *source, GAsyncResult *result, gpointer data)
{
  LegioRecording *recording = legio_record_finish (result);
  LegioPrintPreview *self = data;

  /* If it was cancelled, the preview may be gone. */
  if (recording == NULL)
    return;

  self->recording = recording;
  gtk_stack_set_visible_child_name (self->stack, "pages");
  turn_to (self, 0);
}

static void
forget_recording (LegioPrintPreview *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->recording, legio_recording_unref);
}

static void
lay_out (LegioPrintPreview *self)
{
  g_autoptr (GError) error = NULL;
  LegioWriteOptions options;
  LegioSheet *sheet;

  if (self->page == NULL)
    return;

  forget_recording (self);
  turn_to (self, 0);
  options = chosen_options (self);
  sheet = options.layout->make_sheet (legio_page_get_document (self->page), &error);
  gtk_stack_set_visible_child_name (self->stack, sheet != NULL ? "waiting" : "refusal");
  if (sheet == NULL)
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->refusal, markup);
      return;
    }
  self->cancellable = g_cancellable_new ();
  legio_record_async (sheet, options.paper, self, self->cancellable, on_recorded);
}

static void
on_print (LegioPrintPreview *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (LegioRecording) recording = legio_recording_ref (self->recording);
  g_autofree char *name = legio_page_suggest_name (self->page, "");
  const LegioPaper paper = chosen_options (self).paper;

  gtk_window_destroy (GTK_WINDOW (self));
  legio_print (parent, recording, paper, name);
}

static void export(GtkWidget *widget, const char *action, GVariant *extension)
{
  LegioPrintPreview *self = LEGIO_PRINT_PREVIEW (widget);
  LegioPage *page = self->page;
  const LegioWriteOptions options = chosen_options (self);

  gtk_window_destroy (GTK_WINDOW (self));
  legio_export (page, legio_format_find (g_variant_get_string (extension, NULL)), options);
}

void
legio_print_preview_present (LegioPage *page)
{
  LegioPrintPreview *self = g_object_new (LEGIO_TYPE_PRINT_PREVIEW, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);
  const LegioDocument *document = legio_page_get_document (page);
  g_autoptr (GMenu) formats = g_menu_new ();

  for (guint i = 0; i < document->kind->n_layouts; i++)
    gtk_string_list_append (self->layout_names, _ (document->kind->layouts[i].name));
  gtk_widget_set_visible (GTK_WIDGET (self->layout), document->kind->n_layouts > 1);
  gtk_drop_down_set_selected (self->paper, legio_settings_get_paper ());
  legio_export_list_formats (formats, document, "preview.export", TRUE);
  gtk_menu_button_set_menu_model (self->export, G_MENU_MODEL (formats));

  self->page = g_object_ref (page);
  lay_out (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_paper_chosen (LegioPrintPreview *self)
{
  if (self->page != NULL)
    legio_settings_set_paper (gtk_drop_down_get_selected (self->paper));
  lay_out (self);
}

static void
legio_print_preview_dispose (GObject *object)
{
  LegioPrintPreview *self = LEGIO_PRINT_PREVIEW (object);

  forget_recording (self);
  g_clear_object (&self->page);
  G_OBJECT_CLASS (legio_print_preview_parent_class)->dispose (object);
}

static void
legio_print_preview_class_init (LegioPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_print_preview_dispose;

  gtk_widget_class_install_action (widget_class, "preview.export", "s", export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("documents/output/print-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, layout);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, layout_names);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, paper);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, print);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, export);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, view);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, refusal);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, previous);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, next);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, position);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
legio_print_preview_init (LegioPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->view, draw_pages, self, NULL);
}
