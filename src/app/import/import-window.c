/* SPDX-License-Identifier: MIT */

#include "app/import/import-window.h"

#include "app/base/item.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/import/reading-row.h"
#include "app/import/review.h"
#include "app/import/tab-stops.h"
#include "app/widgets/setters.h"
#include "files/document/roster-document.h"
#include "files/io/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#define TYPING_PAUSE_MS 150

/* A text of more characters than this is read in a worker thread. */
#define LONG_TEXT 20000

struct _LegioImportWindow {
  AdwWindow parent_instance;

  GtkButton *import;
  GtkWidget *encoding_bar;
  GtkLabel *encoding_advice;
  GtkDropDown *encoding;
  GtkWidget *sheet_bar;
  GtkDropDown *sheet;
  GtkStringList *sheet_names;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GListStore *items;
  LegioJob *job;

  LegioCatalog *catalog;
  LegioListFile *file;
  const LegioExtract *extract; /* what the buffer was filled from; NULL until that is chosen */
  LegioImportReview *review;   /* what `items` point into; may be NULL */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LegioImportWindow, legio_import_window, ADW_TYPE_WINDOW)

enum { PROP_SUMMARY = 1, PROP_IMPORT_LABEL, PROP_CAN_IMPORT, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint imported_signal;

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
  g_autofree char *text = legio_text_buffer_dup_text (self->buffer);
  LegioExtract edited = self->extract != NULL ? *self->extract : (LegioExtract){ 0 };
  g_autoptr (LegioImportReview) review = NULL;

  self->timer = 0;
  edited.text = text;
  if (gtk_text_buffer_get_char_count (self->buffer) > LONG_TEXT)
    legio_import_review_start (self->job, &edited, self->catalog);
  else
    {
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

/* `extract` may be NULL. */
static void
show_extract (LegioImportWindow *self, const LegioExtract *extract)
{
  self->extract = extract;
  gtk_text_view_set_editable (self->view, extract != NULL);
  gtk_text_buffer_set_text (self->buffer, extract != NULL ? extract->text : "", -1);
  legio_text_view_align_columns (self->view, extract != NULL ? extract->text : "");
  read_now (self);
}

static void
offer_encodings (LegioImportWindow *self)
{
  const char *utf16 = legio_text_name_utf16 (self->file->bytes);

  if (utf16 != NULL)
    {
      g_autofree char *advice =
          g_strdup_printf (_ ("This text is not UTF-8. Choose %s to read it."), utf16);

      gtk_label_set_label (self->encoding_advice, advice);
    }
  gtk_widget_set_visible (self->encoding_bar, TRUE);
}

static void
on_encoding_chosen (LegioImportWindow *self)
{
  LegioListFile *file = self->file;
  GtkStringObject *encoding = gtk_drop_down_get_selected_item (self->encoding);

  if (file == NULL)
    return;

  g_clear_pointer (&file->extracts, g_ptr_array_unref);
  file->extracts = file->extract (
      file->bytes, "",
      &(LegioReadOptions){ self->catalog, gtk_string_object_get_string (encoding) }, NULL);
  show_extract (self, file->extracts != NULL ? file->extracts->pdata[0] : NULL);
}

/* The first choice is no sheet. */
static void
on_sheet_chosen (LegioImportWindow *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->sheet);

  if (self->file != NULL)
    show_extract (self, chosen > 0 ? self->file->extracts->pdata[chosen - 1] : NULL);
}

static void
offer_sheets (LegioImportWindow *self, GPtrArray *extracts)
{
  const LegioExtract *chosen =
      legio_extracts_choose (extracts, "", &(LegioReadOptions){ self->catalog }, NULL);
  guint index;

  LEGIO_FOREACH (const LegioExtract, extract, extracts)
    gtk_string_list_take (
        self->sheet_names,
        g_strdup_printf (extract->hidden ? _ ("“%s” (hidden)") : _ ("“%s”"), extract->sheet));
  gtk_widget_set_visible (self->sheet_bar, TRUE);
  if (g_ptr_array_find (extracts, chosen, &index))
    gtk_drop_down_set_selected (self->sheet, index + 1);
  else
    show_extract (self, NULL);
}

static void
go_to_line (LegioImportWindow *self, guint line)
{
  GtkTextIter start;
  GtkTextIter end;

  find_line (self, MAX (line, 1), &start, &end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_reading_activated (LegioImportWindow *self, guint position)
{
  go_to_line (self, g_array_index (self->review->readings, LegioLineReading, position).line);
}

/* Replaces only the lines that differ, as one step of undo, so that the view stays where it is. */
static void
edit_text (GtkTextBuffer *buffer, const char *old, const char *text)
{
  const char *old_end = old + strlen (old);
  const char *end = text + strlen (text);
  gsize same = 0;
  GtkTextIter from;
  GtkTextIter to;

  for (gsize i = 0; old[i] != '\0' && old[i] == text[i]; i++)
    same = old[i] == '\n' ? i + 1 : same;
  for (gssize i = -1; old_end + i >= old + same && end + i >= text + same && old_end[i] == end[i];
       i--)
    if (end[i] == '\n')
      {
        old_end += i;
        end += i;
        i = 0;
      }

  gtk_text_buffer_get_iter_at_offset (buffer, &from,
                                      (int) g_utf8_pointer_to_offset (old, old + same));
  gtk_text_buffer_get_iter_at_offset (buffer, &to, (int) g_utf8_pointer_to_offset (old, old_end));
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &from, &to);
  gtk_text_buffer_insert (buffer, &from, text + same, (int) (end - text - same));
  gtk_text_buffer_end_user_action (buffer);
}

/* The parameter is the index of a remark, and that of its fix. */
static void
apply_fix (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (widget);
  g_autofree char *old = legio_text_buffer_dup_text (self->buffer);
  guint remark_index;
  guint fix_index;

  g_variant_get (parameter, "(uu)", &remark_index, &fix_index);
  /* Text that was typed a moment ago may have moved the fix's lines. */
  if (self->timer == 0 && !legio_job_is_running (self->job))
    {
      const LegioRemark *remark = self->review->result->remarks->pdata[remark_index];
      g_autofree char *text = legio_text_fix_apply (remark->fixes->pdata[fix_index], old);

      edit_text (self->buffer, old, text);
      go_to_line (self, remark->line);
      read_now (self);
    }
}

static void
on_import (LegioImportWindow *self)
{
  g_autoptr (LegioOpenDocument) open_document = NULL;
  g_autoptr (LegioRoster) roster = NULL;

  if (self->timer != 0)
    read_now (self);
  if (legio_job_is_running (self->job))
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

  self->catalog = legio_workspace_get_catalog (workspace);
  self->file = file;
  if (file->extracts == NULL)
    offer_encodings (self);
  if (file->extracts != NULL && file->extracts->len > 1)
    offer_sheets (self, file->extracts);
  else
    show_extract (self, file->extracts != NULL ? file->extracts->pdata[0] : NULL);
  return self;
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
    g_value_set_boolean (value,
                         result != NULL && result->roster->rows->len > 0 && !result->stopped);
}

static void
legio_import_window_dispose (GObject *object)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->file, legio_list_file_free);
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

  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_IMPORT_LABEL] =
      g_param_spec_string ("import-label", NULL, NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_CAN_IMPORT] =
      g_param_spec_boolean ("can-import", NULL, NULL, FALSE, LEGIO_READ_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  imported_signal = g_signal_new ("imported", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, LEGIO_TYPE_OPEN_DOCUMENT);
  gtk_widget_class_install_action (widget_class, LEGIO_APPLY_FIX_ACTION, "(uu)", apply_fix);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LEGIO_TYPE_ITEM);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_READING_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("import/import-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, import);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding_advice);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, sheet_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, sheet);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, sheet_names);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, view);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, buffer);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, items);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, job);
  gtk_widget_class_bind_template_callback (widget_class, show_review);
  gtk_widget_class_bind_template_callback (widget_class, notify_derived);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reading_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
}

static void
legio_import_window_init (LegioImportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
