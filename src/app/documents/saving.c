/* SPDX-License-Identifier: MIT */

#include "app/documents/saving.h"

#include "app/base/resources.h"
#include "app/documents/name-dialog.h"
#include "app/documents/recent.h"
#include "app/documents/save-path.h"
#include "app/documents/saved-definition.h"
#include "app/documents/standing-inputs.h"
#include "app/widgets/dialogs.h"
#include "files/catalog/armies-folder.h"
#include "files/document/army-naming.h"
#include "files/document/definition-document.h"
#include "files/document/loading.h"
#include "files/editing/identity.h"
#include "files/io/file-names.h"

#include <glib/gi18n.h>

/* A save in progress, carried through the dialogs that it needs. */
typedef struct {
  LegioPage *page;
  LegioSaveDoneFunc done;
  char *name; /* that the player has typed for it, or NULL */
} Request;

static Request *
request_new (LegioPage *page, LegioSaveDoneFunc done)
{
  return g_memdup2 (&(Request){ g_object_ref (page), done }, sizeof (Request));
}

static void
finish (Request *request, gboolean proceed)
{
  if (request->done != NULL)
    request->done (request->page, proceed);
  g_object_unref (request->page);
  g_free (request->name);
  g_free (request);
}

/* So that a friend can tell which of two versions is the later. */
static void
raise_version (LegioOpenDocument *open_document, const char *path)
{
  const LegioDocument *current = legio_open_document_get_current (open_document);
  g_autoptr (LegioDocument) saved = NULL;
  g_autoptr (LegioElement) root = NULL;

  if (legio_document_get_definition (current) != NULL)
    saved = legio_document_load (path, &(LegioReadOptions){ current->catalog }, NULL);
  if (saved == NULL || saved->kind != current->kind)
    return;

  root = legio_element_copy (current->data);
  if (legio_element_raise_version (root, saved->data))
    legio_open_document_amend (
        open_document, legio_document_new_definition (g_steal_pointer (&root), current->catalog));
}

static void
write_to (Request *request, const char *path)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (request->page);
  const gboolean is_new = legio_open_document_get_path (open_document) == NULL;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GError) error = NULL;

  if (request->name != NULL)
    legio_open_document_set_name (open_document, request->name);
  if (!is_new)
    raise_version (open_document, path);
  legio_standing_inputs_record (legio_page_get_document (request->page)->catalog);
  if (!legio_open_document_save (open_document, path, warnings, &error))
    legio_show_error (GTK_WIDGET (request->page), _ ("Could Not Save"), error);
  else if (legio_document_get_definition (legio_open_document_get_current (open_document)) != NULL)
    legio_put_into_use (request->page, is_new);
  else
    legio_recent_add (legio_open_document_get_path (open_document));
  legio_show_warnings (GTK_WIDGET (request->page), _ ("Saved"), warnings);
  finish (request, error == NULL);
}

static void
write_to_chosen (GtkWidget *page, const char *path, gpointer request)
{
  if (path != NULL)
    write_to (request, path);
  else
    finish (request, FALSE);
}

static void
write_to_own_folder (Request *request)
{
  const LegioDocument *document = legio_page_get_document (request->page);
  g_autofree char *path = document->kind->find_own_path (document);
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  write_to (request, path);
}

static void
on_replace_response (Request *request, const char *response)
{
  if (g_str_equal (response, "replace"))
    write_to_own_folder (request);
  else
    finish (request, FALSE);
}

/* Rule sets and lists go where Legio finds them, so there is no place to choose. */
static void
save_to_own_folder (Request *request)
{
  const LegioDocument *document = legio_page_get_document (request->page);
  g_autofree char *path = document->kind->find_own_path (document);
  AdwMessageDialog *dialog;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      write_to_own_folder (request);
      return;
    }

  dialog =
      legio_ask (GTK_WIDGET (request->page), LEGIO_UI ("documents/output/replace-dialog.ui"),
                 _ ("You already have one with the id “%s”. To keep both, give this one another."),
                 legio_element_get (legio_document_get_definition (document), "id"));
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_replace_response), request);
}

/* A battle has no name but its file's. */
static char *
suggest_stem (const Request *request, const char *path)
{
  if (request->name != NULL)
    return legio_file_stem_from_title (request->name);
  if (path != NULL && legio_page_get_document (request->page)->kind->copy_with_name == NULL)
    return legio_army_path_dup_stem (path);
  return legio_page_suggest_name (request->page, "");
}

static void
choose_path (Request *request)
{
  const char *path = legio_open_document_get_path (legio_page_get_open_document (request->page));
  g_autofree char *suffix =
      g_strdup_printf (".%s.xml", legio_page_get_document (request->page)->kind->element_name);
  GtkFileChooser *chooser = legio_choose_save_path (GTK_WIDGET (request->page), _ ("Save As"),
                                                    suffix, write_to_chosen, request);
  g_autofree char *stem = suggest_stem (request, path);
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  if (path != NULL)
    {
      g_autofree char *folder = g_path_get_dirname (path);

      legio_chooser_start_in (chooser, folder);
    }
  gtk_file_chooser_set_current_name (chooser, name);
}

static char *
find_path_in_armies (const char *name, gpointer request)
{
  g_autofree char *folder = legio_armies_folder_get ();

  return legio_army_path_new (folder, legio_page_get_document (((Request *) request)->page)->kind,
                              name);
}

static void
on_named (GtkWidget *page, LegioNameAnswer answer, const char *name, gpointer data)
{
  Request *request = data;

  request->name = *name != '\0' ? g_strdup (name) : NULL;
  if (answer == LEGIO_NAME_ACCEPTED)
    {
      g_autofree char *path = find_path_in_armies (name, request);
      g_autofree char *folder = g_path_get_dirname (path);

      /* If this fails then so does the write, which says why. */
      g_mkdir_with_parents (folder, 0777);
      write_to (request, path);
    }
  else if (answer == LEGIO_NAME_OTHER)
    choose_path (request);
  else
    finish (request, FALSE);
}

static void
save_to_armies (Request *request)
{
  static const LegioNameQuestion question = { N_ ("Save to My Armies"), N_ ("_Save"),
                                              N_ ("Save _Elsewhere…"), find_path_in_armies,
                                              on_named };
  g_autofree char *folder = legio_armies_folder_get ();
  g_autofree char *name = legio_army_name_find_free (
      folder, legio_page_get_document (request->page)->kind,
      legio_open_document_get_title (legio_page_get_open_document (request->page)));

  legio_ask_name (GTK_WIDGET (request->page), &question, name, request);
}

static void
on_overwrite_response (Request *request, const char *response)
{
  if (g_str_equal (response, "overwrite"))
    write_to (request, legio_open_document_get_path (legio_page_get_open_document (request->page)));
  else if (g_str_equal (response, "save-as"))
    choose_path (request);
  else
    finish (request, FALSE);
}

static void
ask_before_overwriting (Request *request, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  AdwMessageDialog *dialog = legio_ask (
      GTK_WIDGET (request->page), LEGIO_UI ("documents/overwrite-dialog.ui"),
      _ ("Another program has changed “%s”. Saving over it would lose those changes."), name);

  adw_message_dialog_set_response_enabled (
      dialog, "save-as", legio_page_get_document (request->page)->kind->find_own_path == NULL);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_overwrite_response), request);
}

static void
save (Request *request)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (request->page);
  const char *path = legio_open_document_get_path (open_document);

  if (path == NULL && legio_open_document_get_current (open_document)->kind->find_own_path != NULL)
    save_to_own_folder (request);
  else if (path == NULL)
    save_to_armies (request);
  else if (legio_document_file_changed_on_disk (legio_open_document_get_file (open_document)))
    ask_before_overwriting (request, path);
  else
    write_to (request, path);
}

void
legio_save (LegioPage *page, LegioSaveDoneFunc done)
{
  save (request_new (page, done));
}

void
legio_save_as (LegioPage *page, LegioSaveDoneFunc done)
{
  choose_path (request_new (page, done));
}

void
legio_save_to_armies (LegioPage *page)
{
  save_to_armies (request_new (page, NULL));
}

static void
on_close_response (Request *request, const char *response)
{
  if (g_str_equal (response, "save"))
    save (request);
  else
    finish (request, g_str_equal (response, "discard"));
}

void
legio_ask_before_closing (LegioPage *page, LegioSaveDoneFunc done)
{
  AdwMessageDialog *dialog = legio_ask (
      GTK_WIDGET (page), LEGIO_UI ("documents/close-dialog.ui"),
      _ ("“%s” has changes that will be lost unless you save them."), legio_page_get_title (page));

  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_close_response),
                            request_new (page, done));
}
