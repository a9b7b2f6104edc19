/* SPDX-License-Identifier: MIT */

#include "app/import/extract-chooser.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "files/import/extract/nodes.h"
#include "files/io/encoding.h"

#include <glib/gi18n.h>

#define PREVIEW_BYTES 200

struct _LegioExtractChooser {
  GtkBox parent_instance;

  GtkWidget *encoding_bar;
  GtkLabel *encoding_advice;
  GtkDropDown *encoding;
  GtkWidget *sheet_bar;
  GtkDropDown *sheet;
  GtkStringList *sheet_names;
  GtkStack *questions;
  GtkListBox *sheet_list;

  LegioCatalog *catalog;
  LegioListFile *file;
};

G_DEFINE_FINAL_TYPE (LegioExtractChooser, legio_extract_chooser, GTK_TYPE_BOX)

static guint chosen_signal;
static guint answered_signal;

static void
choose (LegioExtractChooser *self, const LegioExtract *extract)
{
  gtk_widget_set_visible (GTK_WIDGET (self->questions), extract == NULL);
  g_signal_emit (self, chosen_signal, 0, extract);
}

static void
ask (LegioExtractChooser *self, const char *question)
{
  gtk_stack_set_visible_child_name (self->questions, question);
  choose (self, NULL);
}

static void
offer_encodings (LegioExtractChooser *self)
{
  const char *utf16 = legio_text_name_utf16 (self->file->bytes);

  if (utf16 != NULL)
    {
      g_autofree char *advice =
          g_strdup_printf (_ ("This text is not UTF-8. Choose %s to read it."), utf16);

      gtk_label_set_label (self->encoding_advice, advice);
    }
  gtk_widget_set_visible (self->encoding_bar, TRUE);
  ask (self, "encoding");
}

static void
on_encoding_chosen (LegioExtractChooser *self)
{
  LegioListFile *file = self->file;
  GtkStringObject *encoding = gtk_drop_down_get_selected_item (self->encoding);

  if (file == NULL)
    return;

  file->chosen = NULL;
  g_clear_pointer (&file->extracts, g_ptr_array_unref);
  file->extracts = file->extract (
      file->bytes, "",
      &(LegioReadOptions){ self->catalog, gtk_string_object_get_string (encoding) }, NULL);
  if (file->extracts != NULL)
    choose (self, file->extracts->pdata[0]);
  else
    ask (self, "encoding");
}

/* The first choice is no sheet. */
static void
on_sheet_chosen (LegioExtractChooser *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->sheet);

  if (self->file == NULL)
    return;

  gtk_widget_set_visible (self->sheet_bar, chosen > 0);
  if (chosen > 0)
    choose (self, self->file->extracts->pdata[chosen - 1]);
  else
    ask (self, "sheets");
}

static void
on_sheet_activated (LegioExtractChooser *self, GtkListBoxRow *row)
{
  gtk_drop_down_set_selected (self->sheet, gtk_list_box_row_get_index (row) + 1);
  g_signal_emit (self, answered_signal, 0);
}

/* The start of the sheet, on one line. */
static char *
preview_sheet (const LegioExtract *extract)
{
  g_autofree char *start = g_strndup (extract->text, PREVIEW_BYTES);
  g_autoptr (GString) preview = g_string_new (NULL);
  const char *end;

  g_utf8_validate (start, -1, &end);
  start[end - start] = '\0';
  legio_append_collapsed (preview, start);
  return g_strdup (*g_strstrip (preview->str) != '\0' ? preview->str : _ ("Empty"));
}

static void
offer_sheets (LegioExtractChooser *self, const LegioListFile *file)
{
  guint index;

  LEGIO_FOREACH (const LegioExtract, extract, file->extracts)
    {
      g_autofree char *name =
          g_strdup_printf (extract->hidden ? _ ("“%s” (hidden)") : _ ("“%s”"), extract->sheet);
      g_autofree char *preview = preview_sheet (extract);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                     "subtitle-lines", 1, NULL);

      g_object_set (row, "title", name, "subtitle", preview, NULL);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 gtk_image_new_from_icon_name ("go-next-symbolic"));
      gtk_list_box_append (self->sheet_list, row);
      gtk_string_list_append (self->sheet_names, name);
    }

  if (g_ptr_array_find (file->extracts, file->chosen, &index))
    gtk_drop_down_set_selected (self->sheet, index + 1);
  else
    ask (self, "sheets");
}

void
legio_extract_chooser_offer (LegioExtractChooser *self, LegioListFile *file, LegioCatalog *catalog)
{
  self->catalog = catalog;
  self->file = file;
  if (file->extracts == NULL)
    offer_encodings (self);
  else if (file->extracts->len > 1)
    offer_sheets (self, file);
  else
    choose (self, file->extracts->pdata[0]);
}

GtkWidget *
legio_extract_chooser_get_question (LegioExtractChooser *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self->questions)))
    return NULL;
  return gtk_widget_get_first_child (self->file->extracts == NULL ? GTK_WIDGET (self->encoding)
                                                                  : GTK_WIDGET (self->sheet_list));
}

static void
legio_extract_chooser_dispose (GObject *object)
{
  g_clear_pointer (&LEGIO_EXTRACT_CHOOSER (object)->file, legio_list_file_free);
  G_OBJECT_CLASS (legio_extract_chooser_parent_class)->dispose (object);
}

static void
legio_extract_chooser_class_init (LegioExtractChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_extract_chooser_dispose;
  chosen_signal = legio_signal_new_with (klass, "chosen", G_TYPE_POINTER);
  answered_signal = legio_signal_new (klass, "answered");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("import/extract-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, encoding_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, encoding_advice);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, encoding);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, sheet_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, sheet);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, sheet_names);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, questions);
  gtk_widget_class_bind_template_child (widget_class, LegioExtractChooser, sheet_list);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_activated);
}

static void
legio_extract_chooser_init (LegioExtractChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
