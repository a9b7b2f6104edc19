/* SPDX-License-Identifier: MIT */

#include "app/documents/output/print-preview.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/documents/output/exporting.h"
#include "app/documents/output/printing.h"
#include "app/documents/output/sheet-options-bar.h"
#include "app/documents/output/spread-view.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/manual-window.h"
#include "app/widgets/setters.h"
#include "app/widgets/toast.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

struct _LegioPrintPreview {
  AdwWindow parent_instance;

  GtkDropDown *layout;
  GtkStringList *layout_names;
  GtkDropDown *paper;
  GtkMenuButton *export;
  GtkLabel *excess;
  GtkLabel *pack_advice;
  AdwToastOverlay *toasts;
  LegioSpreadView *view;
  LegioSheetOptionsBar *options;
  LegioJob *job;

  AdwToast *toast; /* weak */
  LegioPage *page;
  GError *error;             /* why the document has no sheet in this layout, or NULL */
  LegioRecording *recording; /* NULL while there is nothing to show */
  guint first;               /* the page on the left */
};

G_DEFINE_FINAL_TYPE (LegioPrintPreview, legio_print_preview, ADW_TYPE_WINDOW)

enum {
  PROP_STATE = 1,
  PROP_ERROR,
  PROP_POSITION,
  PROP_HAS_PAGES,
  PROP_HAS_PREVIOUS,
  PROP_HAS_NEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static LegioWriteOptions
chosen_options (LegioPrintPreview *self)
{
  const LegioLayout *layouts = legio_page_get_document (self->page)->kind->layouts;

  return (LegioWriteOptions){ &layouts[gtk_drop_down_get_selected (self->layout)],
                              gtk_drop_down_get_selected (self->paper),
                              legio_settings_get_sheet_options () };
}

static guint
count_pages (LegioPrintPreview *self)
{
  return self->recording != NULL ? self->recording->pages->len : 0;
}

static const char *
advise (const LegioRecording *recording)
{
  if (recording == NULL || !recording->is_pack)
    return NULL;
  return recording->has_secrets
             ? _ ("Print on both sides of the paper. Private briefings follow the "
                  "map’s sheet, so take care if you are playing.")
             : _ ("Print on both sides of the paper.");
}

static void
turn_to (LegioPrintPreview *self, guint first)
{
  const char *excess = self->recording != NULL ? self->recording->excess : NULL;

  self->first = first;
  legio_notify_all (self, properties, N_PROPS);
  legio_spread_view_show (self->view, self->recording, first);
  legio_label_show (self->excess, excess);
  legio_label_show (self->pack_advice, advise (self->recording));
}

static void
on_previous (LegioPrintPreview *self)
{
  turn_to (self, self->first - LEGIO_SPREAD_PAGES);
}

static void
on_next (LegioPrintPreview *self)
{
  turn_to (self, self->first + LEGIO_SPREAD_PAGES);
}

static void
on_recorded (LegioPrintPreview *self, LegioRecording *recording, const GError *error)
{
  if (recording != NULL)
    self->recording = legio_recording_ref (recording);
  else
    self->error = g_error_copy (error);
  turn_to (self, self->first < count_pages (self) ? self->first : 0);
}

static void
on_running_changed (LegioPrintPreview *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

static void
clear_pages (LegioPrintPreview *self)
{
  g_clear_pointer (&self->recording, legio_recording_unref);
  g_clear_error (&self->error);
}

static void
lay_out (LegioPrintPreview *self)
{
  if (self->page == NULL)
    return;

  clear_pages (self);
  legio_sheet_options_bar_offer (self->options, legio_page_get_document (self->page),
                                 chosen_options (self).layout);
  legio_recording_start (self->job, legio_page_get_document (self->page), chosen_options (self));
  turn_to (self, self->first);
}

/* Other choices keep the place, so that the player sees the labels change. */
static void
on_layout_chosen (LegioPrintPreview *self)
{
  self->first = 0;
  lay_out (self);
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

static void
export_as (GtkWidget *widget, const char *action, GVariant *extension)
{
  LegioPrintPreview *self = LEGIO_PRINT_PREVIEW (widget);

  legio_export (GTK_WINDOW (self), self->page,
                legio_format_find (g_variant_get_string (extension, NULL)), chosen_options (self));
}

static void
show_toast (GtkWidget *widget, const char *action, GVariant *request)
{
  LegioPrintPreview *self = LEGIO_PRINT_PREVIEW (widget);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, legio_toast_new (request));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  legio_spread_view_zoom (LEGIO_PRINT_PREVIEW (widget)->view, g_variant_get_int32 (steps));
}

void
legio_print_preview_present (LegioPage *page)
{
  legio_print_preview_present_layout (page, legio_page_get_document (page)->kind->layouts);
}

void
legio_print_preview_present_layout (LegioPage *page, const LegioLayout *layout)
{
  LegioPrintPreview *self = g_object_new (LEGIO_TYPE_PRINT_PREVIEW, "transient-for",
                                          gtk_widget_get_root (GTK_WIDGET (page)), NULL);
  const LegioDocument *document = legio_page_get_document (page);
  g_autoptr (GMenu) formats = g_menu_new ();

  for (guint i = 0; i < document->kind->n_layouts; i++)
    gtk_string_list_append (self->layout_names, _ (document->kind->layouts[i].name));
  gtk_widget_set_visible (GTK_WIDGET (self->layout), document->kind->n_layouts > 1);
  gtk_drop_down_set_selected (self->layout, (guint) (layout - document->kind->layouts));
  gtk_drop_down_set_selected (self->paper, legio_settings_get_paper ());
  legio_export_list_formats (formats, document, "preview.export", TRUE);
  gtk_menu_button_set_menu_model (self->export, G_MENU_MODEL (formats));

  self->page = g_object_ref (page);
  lay_out (self);
  gtk_widget_grab_focus (GTK_WIDGET (document->kind->n_layouts > 1 ? self->layout : self->paper));
  gtk_window_present (GTK_WINDOW (self));
}

static void
on_paper_chosen (LegioPrintPreview *self)
{
  if (self->page != NULL)
    legio_settings_set_paper (gtk_drop_down_get_selected (self->paper));
  lay_out (self);
}

/* The name of the stack's child to show. */
static const char *
get_state (LegioPrintPreview *self)
{
  if (self->recording != NULL)
    return "pages";
  if (self->error != NULL)
    return "error";
  return self->page == NULL || legio_job_is_running (self->job) ? "waiting" : "stopped";
}

static char *
describe_position (LegioPrintPreview *self)
{
  const guint count = count_pages (self);
  const guint last = MIN (self->first + LEGIO_SPREAD_PAGES, count);

  if (count == 0)
    return NULL;
  return last > self->first + 1
             ? g_strdup_printf (_ ("Pages %u–%u of %u"), self->first + 1, last, count)
             : g_strdup_printf (_ ("Page %u of %u"), last, count);
}

static void
legio_print_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioPrintPreview *self = LEGIO_PRINT_PREVIEW (object);

  switch (id)
    {
    case PROP_STATE:
      g_value_set_static_string (value, get_state (self));
      break;
    case PROP_ERROR:
      g_value_take_string (value, self->error != NULL ? legio_error_to_markup (self->error) : NULL);
      break;
    case PROP_POSITION:
      g_value_take_string (value, describe_position (self));
      break;
    case PROP_HAS_PAGES:
      g_value_set_boolean (value, count_pages (self) > 0);
      break;
    case PROP_HAS_PREVIOUS:
      g_value_set_boolean (value, self->first > 0 && self->recording != NULL);
      break;
    case PROP_HAS_NEXT:
      g_value_set_boolean (value, self->first + LEGIO_SPREAD_PAGES < count_pages (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_print_preview_dispose (GObject *object)
{
  LegioPrintPreview *self = LEGIO_PRINT_PREVIEW (object);

  clear_pages (self);
  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->page);
  if (self->job != NULL)
    legio_job_cancel (self->job);
  G_OBJECT_CLASS (legio_print_preview_parent_class)->dispose (object);
}

static void
legio_print_preview_class_init (LegioPrintPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_print_preview_dispose;
  G_OBJECT_CLASS (klass)->get_property = legio_print_preview_get_property;

  properties[PROP_STATE] = legio_derived_string ("state");
  properties[PROP_ERROR] = legio_derived_string ("error");
  properties[PROP_POSITION] = legio_derived_string ("position");
  properties[PROP_HAS_PAGES] = legio_derived_boolean ("has-pages");
  properties[PROP_HAS_PREVIOUS] = legio_derived_boolean ("has-previous");
  properties[PROP_HAS_NEXT] = legio_derived_boolean ("has-next");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_SHEET_OPTIONS_BAR);
  g_type_ensure (LEGIO_TYPE_SPREAD_VIEW);

  gtk_widget_class_install_action (widget_class, "preview.zoom", "i", zoom);
  legio_widget_class_add_zoom_keys (widget_class, "preview.zoom");
  gtk_widget_class_install_action (widget_class, "preview.export", "s", export_as);
  legio_widget_class_take_toasts (widget_class, show_toast);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("documents/output/print-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, layout);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, layout_names);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, paper);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, export);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, toasts);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, view);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, excess);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, pack_advice);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, options);
  gtk_widget_class_bind_template_child (widget_class, LegioPrintPreview, job);
  gtk_widget_class_bind_template_callback (widget_class, on_recorded);
  gtk_widget_class_bind_template_callback (widget_class, on_running_changed);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
legio_print_preview_init (LegioPrintPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_manual_add_shortcut (self, "printing.md");
}
