/* SPDX-License-Identifier: MIT */

#include "app/documents/share-dialog.h"

#include "app/documents/save-path.h"
#include "app/documents/standing-inputs.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "files/document/sharing.h"

#include <glib/gi18n.h>

static void
announce (GtkWidget *widget, const LegioDocument *document, const char *path)
{
  g_autofree char *file = g_filename_display_basename (path);
  g_autoptr (GPtrArray) carried = legio_document_list_shared (document);
  const guint count = document->kind->write_carrying != NULL ? carried->len : 0;
  const char *name = count > 0 ? ((const LegioSource *) carried->pdata[0])->name : NULL;

  if (count == 0)
    legio_toast_file (widget, path, _ ("Ready to send: “%s”"), file);
  else if (count == 1)
    legio_toast_file (widget, path, _ ("Ready to send: “%s”, with “%s” in it"), file, name);
  else
    legio_toast_file (widget, path,
                      ngettext ("Ready to send: “%s”, with “%s” and %u more in it",
                                "Ready to send: “%s”, with “%s” and %u more in it", count - 1),
                      file, name, count - 1);
}

static void
on_path_chosen (GtkWidget *widget, const char *path, gpointer data)
{
  g_autoptr (LegioDocument) document = data;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;

  legio_standing_inputs_record (document->catalog);
  if (!legio_document_share_to (document, path, warnings, &error))
    legio_show_error (widget, _ ("Could Not Share"), error);
  else if (warnings->len > 0)
    legio_show_warnings (widget, _ ("Saved"), warnings);
  else
    announce (widget, document, path);
}

void
legio_share (GtkWidget *widget, const LegioDocument *document, const char *stem)
{
  g_autofree char *suffix = g_strdup_printf (".%s.xml", document->kind->element_name);
  /* Translators: a file's name, which must not be that of the player's own copy. */
  g_autofree char *name = g_strdup_printf (_ ("%s (shared)%s"), stem, suffix);
  GtkFileChooser *chooser = legio_choose_save_path (widget, _ ("Share"), suffix, on_path_chosen,
                                                    legio_document_copy (document));

  gtk_file_chooser_set_current_name (chooser, name);
  legio_chooser_avoid_armies (chooser);
}
