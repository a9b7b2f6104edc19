/* SPDX-License-Identifier: MIT */

#include "app/import/import-window.h"

#include "app/base/item.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"
#include "core/rules/shorthand.h"
#include "files/document/roster-document.h"
#include "files/import/text-import.h"
#include "files/io/encoding.h"

#include <glib/gi18n.h>

#define TYPING_PAUSE_MS 150

struct _LegioImportWindow {
  AdwWindow parent_instance;

  GtkButton *import;
  GtkWidget *encoding_bar;
  GtkLabel *encoding_advice;
  GtkDropDown *encoding;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GListStore *items;

  LegioCatalog *catalog;
  GBytes *bytes;
  gboolean is_table;
  LegioImportResult *result;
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
  LEGIO_FOREACH (const LegioRemark, remark, self->result->remarks)
    {
      find_line (self, remark->line, &start, &end);
      gtk_text_buffer_apply_tag_by_name (self->buffer, remark->fault ? "fault" : "warning", &start,
                                         &end);
    }
}

/* One list holds the remarks and then the rows. Only a remark's item has `data`. */
static void
list_result (LegioImportWindow *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  LEGIO_FOREACH (const LegioRemark, remark, self->result->remarks)
    {
      LegioItem *item = legio_items_add (items, remark);
      const LegioSeverity severity = remark->fault ? LEGIO_SEVERITY_ERROR : LEGIO_SEVERITY_WARNING;

      item->title = g_strdup_printf (_ ("Line %u: %s"), remark->line, remark->message);
      item->icon_name = g_strdup (legio_severity_icon_name (severity));
      item->icon_class = g_strdup (legio_severity_style_class (severity));
    }
  for (guint i = 0; i < self->result->roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (self->result->roster, i);
      LegioItem *item = legio_items_add (items, NULL);

      item->title = g_strdup_printf ("%u × %s", row->count, legio_row_title (row));
      item->subtitle = legio_unit_describe (row->unit);
      item->icon_name = legio_arm_icon_name (row->unit->arm);
      item->icon_class = legio_arm_style_class (row->unit->arm);
    }
  legio_list_store_replace (self->items, items);
}

static void
read_text (gpointer data)
{
  LegioImportWindow *self = data;
  g_autofree char *text = legio_text_buffer_dup_text (self->buffer);
  g_autoptr (LegioImportResult) previous = self->result;

  self->timer = 0;
  self->result = legio_import_text (text, self->is_table, self->catalog);
  mark_lines (self);
  list_result (self);
  legio_widget_set_class (self->import, "suggested-action", self->result->n_faults == 0);
  legio_notify_all (self, properties, N_PROPS);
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
  if (result->n_faults == 0 || result->roster->rows->len == 0)
    return g_strdup (_ ("Import"));
  return g_strdup_printf (
      ngettext ("Import Without %u Line", "Import Without %u Lines", result->n_faults),
      result->n_faults);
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
  if (legio_text_name_utf16 (self->bytes) != NULL)
    {
      g_autofree char *advice = g_strdup_printf (
          _ ("This text is not UTF-8. Choose %s to read it."), legio_text_name_utf16 (self->bytes));

      gtk_label_set_label (self->encoding_advice, advice);
    }
  gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
  read_now (self);
}

static void
on_remark_activated (LegioImportWindow *self, guint position)
{
  const LegioRemark *remark = self->result->remarks->pdata[position];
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
      legio_document_new_roster (self->result->roster, self->catalog));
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
legio_import_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioImportResult *result = LEGIO_IMPORT_WINDOW (object)->result;

  if (result == NULL)
    return;
  if (id == PROP_SUMMARY)
    g_value_take_string (value, summarize (result->roster));
  else if (id == PROP_IMPORT_LABEL)
    g_value_take_string (value, label_import_button (result));
  else
    g_value_set_boolean (value, result->roster->rows->len > 0 && !result->stopped);
}

static void
legio_import_window_dispose (GObject *object)
{
  LegioImportWindow *self = LEGIO_IMPORT_WINDOW (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->result, legio_import_result_free);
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
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LEGIO_TYPE_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("import/import-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, import);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding_advice);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, encoding);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, view);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, buffer);
  gtk_widget_class_bind_template_child (widget_class, LegioImportWindow, items);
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
