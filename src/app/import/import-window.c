/* SPDX-License-Identifier: MIT */

#include "app/import/import-window.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/rules/shorthand.h"
#include "files/document/roster-document.h"
#include "files/import/text-import.h"
#include "files/io/encoding.h"

#include <glib/gi18n.h>

/* The rest are counted in the summary. */
#define MAX_LINES_SHOWN 150
#define TYPING_PAUSE_MS 150

struct _LegioImportWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *import;
  GtkWidget *encoding_bar;
  GtkDropDown *encoding;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkListBox *remarks;
  GtkBox *rows;

  LegioCatalog *catalog;
  GBytes *bytes;
  gboolean is_table;
  LegioImportResult *reading;
  guint timer;
};

G_DEFINE_FINAL_TYPE (LegioImportWindow, legio_import_window, ADW_TYPE_WINDOW)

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
show_remarks (LegioImportWindow *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (self->buffer, &start, &end);
  legio_container_clear (self->remarks);

  for (guint i = 0; i < MIN (self->reading->remarks->len, MAX_LINES_SHOWN); i++)
    {
      const LegioRemark *remark = self->reading->remarks->pdata[i];
      GtkWidget *row = legio_build (LEGIO_UI ("roster/problem-row.ui"));
      g_autofree char *message = g_strdup_printf (_ ("Line %u: %s"), remark->line, remark->message);

      legio_image_set_severity (legio_find_part (row, "icon"),
                                remark->fault ? LEGIO_SEVERITY_ERROR : LEGIO_SEVERITY_WARNING);
      gtk_label_set_text (legio_find_part (row, "message"), message);
      legio_widget_set_label (row, "%s", message);
      gtk_list_box_append (self->remarks, row);

      find_line (self, remark->line, &start, &end);
      gtk_text_buffer_apply_tag_by_name (self->buffer, remark->fault ? "fault" : "warning", &start,
                                         &end);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), self->reading->remarks->len > 0);
}

static void
show_rows (LegioImportWindow *self, const LegioRoster *roster)
{
  guint index = 0;

  legio_box_resize (self->rows, MIN (roster->rows->len, MAX_LINES_SHOWN),
                    LEGIO_UI ("audit/troop.ui"));
  LEGIO_FOREACH_CHILD (line, self->rows)
    {
      const LegioRow *row = legio_roster_row (roster, index++);
      g_autofree char *name = g_strdup_printf ("%u × %s", row->count, legio_row_title (row));
      g_autofree char *equipment = legio_unit_describe (row->unit);

      legio_image_set_arm (legio_find_part (line, "icon"), row->unit->arm);
      legio_label_sync (legio_find_part (line, "name"), name);
      legio_label_sync (legio_find_part (line, "equipment"), equipment);
    }
}

static void
read_text (gpointer data)
{
  LegioImportWindow *self = data;
  g_autofree char *text = legio_text_buffer_dup_text (self->buffer);
  g_autofree char *points = NULL;
  g_autofree char *units = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *without = NULL;
  const LegioRoster *roster;

  self->timer = 0;
  g_clear_pointer (&self->reading, legio_import_result_free);
  self->reading = legio_import_text (text, self->is_table, self->catalog);
  roster = self->reading->roster;

  points = legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
  units = legio_measure_describe (LEGIO_MEASURE_UNITS, legio_roster_units (roster) * LEGIO_POINT);
  summary = g_strjoin (" · ", legio_roster_title (roster), units, points, NULL);
  without = g_strdup_printf (
      ngettext ("Import Without %u Line", "Import Without %u Lines", self->reading->n_faults),
      self->reading->n_faults);
  adw_window_title_set_subtitle (self->title, summary);
  gtk_button_set_label (
      self->import, self->reading->n_faults > 0 && roster->rows->len > 0 ? without : _ ("Import"));
  legio_widget_set_class (self->import, "suggested-action", self->reading->n_faults == 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->import),
                            roster->rows->len > 0 && !self->reading->stopped);

  show_remarks (self);
  show_rows (self, roster);
}

static void
on_text_changed (LegioImportWindow *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (TYPING_PAUSE_MS, read_text, self);
}

static void
read_now (LegioImportWindow *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  read_text (self);
}

static void
decode (LegioImportWindow *self)
{
  GtkStringObject *encoding = gtk_drop_down_get_selected_item (self->encoding);
  g_autofree char *text = NULL;

  if (self->bytes == NULL)
    return;

  text = legio_text_decode (self->bytes, gtk_string_object_get_string (encoding), "", NULL);
  if (text == NULL)
    gtk_widget_set_visible (self->encoding_bar, TRUE);
  gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
  read_now (self);
}

static void
on_remark_activated (LegioImportWindow *self, GtkListBoxRow *row)
{
  const LegioRemark *remark = self->reading->remarks->pdata[gtk_list_box_row_get_index (row)];
  GtkTextIter start;
  GtkTextIter end;

  find_line (self, remark->line, &start, &end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  gtk_text_view_scroll_to_iter (self->view, &start, 0.2, FALSE, 0, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_import (LegioImportWindow *self)
{
  g_autoptr (LegioOpenDocument) open_document = NULL;

  read_now (self);
  open_document = legio_open_document_new_unsaved (
      legio_document_new_roster (self->reading->roster, self->catalog));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, imported_signal, 0, open_document);
  gtk_window_destroy (GTK_WINDOW (self));
}

LegioImportWindow *
legio_import_window_new (LegioWorkspace *workspace, GBytes *bytes, gboolean is_table)
{
  LegioImportWindow *self = g_object_new (LEGIO_TYPE_IMPORT_WINDOW, NULL);

  self->catalog = legio_workspace_get_catalog (workspace);
  self->bytes = g_bytes_ref (bytes);
  self->is_table = is_table;
  decode (self);
  return self;
}

static void
legio_import_window_dispose (GObject *object)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->reading, legio_import_result_free);
  G_OBJECT_CLASS (legio_import_window_parent_class)->dispose (object);
}

static void
legio_import_window_class_init (LegioImportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_import_window_dispose;
  imported_signal = g_signal_new ("imported", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, LEGIO_TYPE_OPEN_DOCUMENT);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("import/import-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, import);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, view);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, buffer);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, remarks);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, rows);
  gtk_widget_class_bind_template_callback (widget_class, decode);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_remark_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
}

static void
legio_import_window_init (LegioImportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
