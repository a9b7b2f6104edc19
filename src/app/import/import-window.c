/* SPDX-License-Identifier: MIT */

#include "app/import/import-window.h"

#include "app/base/item.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/import/extract-chooser.h"
#include "app/import/reading-row.h"
#include "app/import/review.h"
#include "app/import/tab-stops.h"
#include "app/import/text-editing.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/manual-window.h"
#include "app/widgets/setters.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>
#include <string.h>

#define TYPING_PAUSE_MS 150

/* A text of more characters than this is read in a worker thread. */
#define LONG_TEXT 20000

struct _LegioImportWindow {
  AdwWindow parent_instance;

  GtkButton *import;
  LegioExtractChooser *chooser;
  GtkWidget *panes;
  GtkStack *text_pages;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GListStore *items;
  LegioJob *job;

  LegioCatalog *catalog;
  const LegioExtract *extract; /* what the buffer was filled from; NULL until that is chosen */
  char *unshown;               /* the text, if it is too long for the buffer; otherwise NULL */
  LegioImportReview *review;   /* what `items` point into; may be NULL */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LegioImportWindow, legio_import_window, ADW_TYPE_WINDOW)

enum { PROP_SUMMARY = 1, PROP_IMPORT_LABEL, PROP_CAN_IMPORT, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint imported_signal;

static char *
dup_text (LegioImportWindow *self)
{
  return self->unshown != NULL ? g_strdup (self->unshown)
                               : legio_text_buffer_dup_text (self->buffer);
}

static void
find_line (LegioImportWindow *self, guint line, GtkTextIter *start, GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_line (self->buffer, start, (int) line - 1);
  *end = *start;
  if (!gtk_text_iter_ends_line (end))
    gtk_text_iter_forward_to_line_end (end);
}

static void
mark_lines (LegioImportWindow *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (self->buffer, &start, &end);
  LEGIO_FOREACH (const LegioRemark, remark, self->review->result->remarks)
    if (remark->line > 0)
      {
        find_line (self, remark->line, &start, &end);
        gtk_text_buffer_apply_tag_by_name (self->buffer, remark->fault ? "fault" : "warning",
                                           &start, &end);
      }
}

/* `review` may be NULL. */
static void
show_review (LegioImportWindow *self, LegioImportReview *review)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  LegioImportReview *previous = self->review;

  self->review = review != NULL ? legio_import_review_ref (review) : NULL;
  for (guint i = 0; review != NULL && i < review->readings->len; i++)
    legio_items_add (items, &g_array_index (review->readings, LegioLineReading, i));
  legio_list_store_replace (self->items, items);
  g_clear_pointer (&previous, legio_import_review_unref);
  if (review != NULL)
    mark_lines (self);
  legio_widget_set_class (self->import, "suggested-action",
                          review != NULL && review->result->n_faults == 0);
}

static void
notify_derived (LegioImportWindow *self)
{
  legio_notify_all (self, properties, N_PROPS);
}

static void
read_text (gpointer data)
{
  LegioImportWindow *self = data;
  g_autofree char *text = dup_text (self);
  LegioExtract edited = self->extract != NULL ? *self->extract : (LegioExtract){ 0 };
  g_autoptr (LegioImportReview) review = NULL;

  self->timer = 0;
  edited.text = text;
  if (self->unshown != NULL || gtk_text_buffer_get_char_count (self->buffer) > LONG_TEXT)
    legio_import_review_start (self->job, &edited, self->catalog);
  else
    {
      legio_job_cancel (self->job);
      review =
          self->extract != NULL ? legio_import_review_new (&edited, self->catalog, NULL) : NULL;
      show_review (self, review);
    }
  notify_derived (self);
}

static char *
summarize (const LegioRoster *roster)
{
  g_autofree char *points =
      legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
  g_autofree char *units =
      legio_measure_describe (LEGIO_MEASURE_UNITS, legio_roster_units (roster) * LEGIO_POINT);

  return g_strjoin (" · ", legio_roster_title (roster), units, points, NULL);
}

static char *
label_import_button (const LegioImportResult *result)
{
  if (result == NULL || result->n_faults == 0 || result->roster->rows->len == 0)
    return g_strdup (_ ("Import"));
  return g_strdup_printf (
      ngettext ("Import Without %u Line", "Import Without %u Lines", result->n_faults),
      result->n_faults);
}

static void
on_text_changed (LegioImportWindow *self)
{
  legio_job_cancel (self->job);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (TYPING_PAUSE_MS, read_text, self);
}

static void
read_now (LegioImportWindow *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  read_text (self);
}

/* `extract` is NULL while the chooser asks for what must be chosen before there is a text. */
static void
show_extract (LegioImportWindow *self, const LegioExtract *extract)
{
  const char *text = extract != NULL ? extract->text : "";
  const gboolean shown = legio_text_view_can_show (text);

  self->extract = extract;
  legio_set_text (&self->unshown, shown ? NULL : text);
  gtk_text_buffer_set_text (self->buffer, shown ? text : "", -1);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  legio_text_view_align_columns (self->view, shown ? text : "");
  gtk_stack_set_visible_child_name (self->text_pages, shown ? "text" : "too-long");
  gtk_widget_set_visible (self->panes, extract != NULL);
  read_now (self);
}

static void
focus_text (LegioImportWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
go_to_line (LegioImportWindow *self, guint line)
{
  GtkTextIter start;
  GtkTextIter end;

  find_line (self, MAX (line, 1), &start, &end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
  focus_text (self);
}

static void
on_reading_activated (LegioImportWindow *self, guint position)
{
  go_to_line (self, g_array_index (self->review->readings, LegioLineReading, position).line);
}

/* The parameter is the index of a remark, and that of its fix. */
static void
apply_fix (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (widget);
  g_autofree char *old = dup_text (self);
  guint remark_index;
  guint fix_index;

  g_variant_get (parameter, "(uu)", &remark_index, &fix_index);
  /* Text that was typed a moment ago may have moved the fix's lines. */
  if (self->timer == 0 && !legio_job_is_running (self->job))
    {
      const LegioRemark *remark = self->review->result->remarks->pdata[remark_index];
      g_autofree char *text = legio_text_fix_apply (remark->fixes->pdata[fix_index], old);

      if (self->unshown != NULL)
        legio_set_text (&self->unshown, text);
      else
        legio_text_buffer_replace_lines (self->buffer, old, text);
      gtk_text_buffer_set_modified (self->buffer, TRUE);
      go_to_line (self, remark->line);
      read_now (self);
    }
}

static gboolean
can_import (LegioImportWindow *self)
{
  return self->review != NULL && !legio_job_is_running (self->job) &&
         self->review->result->roster->rows->len > 0 && !self->review->result->stopped;
}

/* The button may be a moment behind the typing. */
static void
on_import (LegioImportWindow *self)
{
  g_autoptr (LegioOpenDocument) open_document = NULL;
  g_autoptr (LegioRoster) roster = NULL;

  if (self->timer != 0)
    read_now (self);
  if (!can_import (self))
    return;

  roster = legio_import_review_dup_roster (self->review, self->catalog);
  open_document =
      legio_open_document_new_unsaved (legio_document_new_roster (roster, self->catalog));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, imported_signal, 0, open_document);
  gtk_window_destroy (GTK_WINDOW (self));
}

LegioImportWindow *
legio_import_window_new (LegioWorkspace *workspace, LegioListFile *file)
{
  LegioImportWindow *self = g_object_new (LEGIO_TYPE_IMPORT_WINDOW, NULL);
  GtkWidget *focus;

  self->catalog = legio_workspace_get_catalog (workspace);
  legio_extract_chooser_offer (self->chooser, file, self->catalog);
  focus = legio_extract_chooser_get_question (self->chooser);
  if (focus == NULL && self->unshown == NULL)
    focus = GTK_WIDGET (self->view);
  gtk_window_set_focus (GTK_WINDOW (self), focus);
  return self;
}

/* The dialog outlives this call, and GTK 4.8 would leave it pointing at a parent that is gone. */
static void
on_discard_response (GtkWindow *self, const char *response, GtkWindow *dialog)
{
  if (!g_str_equal (response, "discard"))
    return;
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (self);
}

/* What was pasted or opened can be had again, but not what the player has changed here. */
static gboolean
legio_import_window_close_request (GtkWindow *window)
{
  if (!gtk_text_buffer_get_modified (LEGIO_IMPORT_WINDOW (window)->buffer))
    return GDK_EVENT_PROPAGATE;

  legio_connect (legio_ask (GTK_WIDGET (window), LEGIO_UI ("import/discard-dialog.ui"), "%s",
                            _ ("What you have typed or changed here is not imported yet.")),
                 "response", on_discard_response, window);
  return GDK_EVENT_STOP;
}

static void
legio_import_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (object);
  const gboolean reading = self->job != NULL && legio_job_is_running (self->job);
  const LegioImportResult *result = self->review != NULL && !reading ? self->review->result : NULL;

  if (id == PROP_SUMMARY && reading)
    g_value_set_string (value, _ ("Reading the list…"));
  else if (id == PROP_SUMMARY)
    g_value_take_string (value, result != NULL ? summarize (result->roster) : g_strdup (""));
  else if (id == PROP_IMPORT_LABEL)
    g_value_take_string (value, label_import_button (result));
  else
    g_value_set_boolean (value, can_import (self));
}

static void
legio_import_window_dispose (GObject *object)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->unshown, g_free);
  if (self->job != NULL)
    legio_job_cancel (self->job);
  g_clear_pointer (&self->review, legio_import_review_unref);
  G_OBJECT_CLASS (legio_import_window_parent_class)->dispose (object);
}

static void
legio_import_window_class_init (LegioImportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_import_window_dispose;
  G_OBJECT_CLASS (klass)->get_property = legio_import_window_get_property;
  GTK_WINDOW_CLASS (klass)->close_request = legio_import_window_close_request;

  properties[PROP_SUMMARY] = legio_derived_string ("summary");
  properties[PROP_IMPORT_LABEL] = legio_derived_string ("import-label");
  properties[PROP_CAN_IMPORT] = legio_derived_boolean ("can-import");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  imported_signal = legio_signal_new_with (klass, "imported", LEGIO_TYPE_OPEN_DOCUMENT);
  gtk_widget_class_install_action (widget_class, LEGIO_APPLY_FIX_ACTION, "(uu)", apply_fix);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LEGIO_TYPE_EXTRACT_CHOOSER);
  g_type_ensure (LEGIO_TYPE_ITEM);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_READING_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("import/import-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, import);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, text_pages);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, view);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, buffer);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, items);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, job);
  gtk_widget_class_bind_template_callback (widget_class, show_review);
  gtk_widget_class_bind_template_callback (widget_class, notify_derived);
  gtk_widget_class_bind_template_callback (widget_class, show_extract);
  gtk_widget_class_bind_template_callback (widget_class, focus_text);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reading_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
}

static void
legio_import_window_init (LegioImportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_manual_add_shortcut (self, "importing.md");
}
