/* SPDX-License-Identifier: MIT */

#include "app/documents/output/exporting.h"

#include "app/base/resources.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "app/widgets/widgets.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

typedef struct {
  LegioPage *page;
  const LegioFormat *format;
  LegioWriteOptions options;
  char *path;
  LegioSheet *sheet;
  GPtrArray *files;
  GError *error;
} Export;

static void
export_free (Export *export)
{
  g_application_release (g_application_get_default ());
  g_object_unref (export->page);
  g_free (export->path);
  g_clear_pointer (&export->sheet, legio_sheet_free);
  g_clear_pointer (&export->files, g_ptr_array_unref);
  g_clear_error (&export->error);
  g_free (export);
}

/* The tab may have been closed meanwhile, and even its window. */
static GtkWidget *
find_window (const Export *export)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (export->page));

  return root != NULL ? GTK_WIDGET (root)
                      : GTK_WIDGET (gtk_application_get_active_window (
                            GTK_APPLICATION (g_application_get_default ())));
}

static void
write_files (Export *export)
{
  g_auto (GStrv) paths =
      legio_export_paths (export->path, export->files != NULL ? export->files->len : 1);
  g_autofree char *name = g_filename_display_basename (paths[0]);
  const gboolean written =
      export->files != NULL && legio_export_write (export->files, paths, &export->error);
  GtkWidget *window = find_window (export);

  if (window != NULL && !written)
    legio_show_error (window, _ ("Could Not Export"), export->error);
  else if (window != NULL && paths[1] == NULL)
    legio_toast (window, _ ("Exported “%s”"), name);
  else if (window != NULL)
    legio_toast (window,
                 ngettext ("Exported %u page, from “%s” on", "Exported %u pages, from “%s” on",
                           export->files->len),
                 export->files->len, name);
  export_free (export);
}

static void
on_replace_response (Export *export, const char *response)
{
  if (g_str_equal (response, "replace"))
    write_files (export);
  else
    export_free (export);
}

/* The file chooser has asked only about the name that was typed. */
static void
confirm_and_write (GObject *source, GAsyncResult *result, gpointer data)
{
  Export *export = data;
  g_auto (GStrv) paths =
      legio_export_paths (export->path, export->files != NULL ? export->files->len : 0);

  for (char **path = paths; *path != NULL; path++)
    if (!g_str_equal (*path, export->path) && g_file_test (*path, G_FILE_TEST_EXISTS) &&
        find_window (export) != NULL)
      {
        g_autofree char *name = g_filename_display_basename (*path);

        g_signal_connect_swapped (
            legio_ask (find_window (export), LEGIO_UI ("documents/output/replace-dialog.ui"),
                       _ ("Each page is a file of its own, and “%s” is there already."), name),
            "response", G_CALLBACK (on_replace_response), export);
        return;
      }
  write_files (export);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;

  export->files =
      export->format->write_sheet (export->sheet, export->options.paper, NULL, &export->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_path_chosen (GtkWidget *page, GListModel *chosen, gpointer data)
{
  Export *export = data;
  const LegioDocument *document = legio_page_get_document (export->page);
  g_autoptr (GFile) file = chosen != NULL ? g_list_model_get_item (chosen, 0) : NULL;
  g_autoptr (GTask) task = NULL;
  const LegioFormat *named;

  export->path = file != NULL ? legio_require_path (page, file) : NULL;
  if (export->path == NULL)
    {
      export_free (export);
      return;
    }

  /* A player who types another extension means that format. */
  named = legio_format_for_path (export->path);
  if (named != NULL)
    export->format = named;

  if (export->format->write_sheet != NULL)
    export->sheet = export->options.layout->make_sheet (document, &export->error);
  else
    export->files = legio_document_export (document, export->format, NULL, &export->error);
  if (export->sheet == NULL)
    {
      write_files (export);
      return;
    }

  task = g_task_new (NULL, NULL, confirm_and_write, export);
  g_task_set_task_data (task, export, NULL);
  g_task_run_in_thread (task, draw_in_thread);
}

void
legio_export (LegioPage *page, const LegioFormat *format, LegioWriteOptions options)
{
  const LegioLayout *usual = legio_format_usual_layout (format, legio_page_get_document (page));
  const LegioLayout *layout = options.layout != NULL ? options.layout : usual;
  const Export export = { g_object_ref (page), format, { layout, options.paper } };
  g_autofree char *suffix = layout == usual
                                ? g_strconcat (".", format->extension, NULL)
                                : g_strdup_printf (" - %s.%s", _ (layout->name), format->extension);
  g_autofree char *name = legio_page_suggest_name (page, suffix);

  g_application_hold (g_application_get_default ());
  gtk_file_chooser_set_current_name (
      legio_choose_files (GTK_WIDGET (page), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Export"),
                          on_path_chosen, g_memdup2 (&export, sizeof export)),
      name);
}

void
legio_copy (LegioPage *page, const LegioFormat *format)
{
  g_autoptr (GBytes) bytes = legio_format_write (format, legio_page_get_document (page), NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  legio_toast (page, _ ("Copied to the clipboard"));
}

void
legio_export_list_formats (GMenu *menu, const LegioDocument *document, const char *action,
                           gboolean with_pages)
{
  guint n_formats;
  const LegioFormat *formats = legio_formats_get (&n_formats);

  for (const LegioFormat *format = formats; format < formats + n_formats; format++)
    if ((format->write_sheet != NULL) == with_pages && legio_format_can_write (format, document))
      {
        g_autofree char *label = g_strconcat (_ (format->name), "…", NULL);

        legio_menu_append (menu, label, action, format->extension);
      }
}

void
legio_export_fill_menu (GMenu *menu, const LegioDocument *document)
{
  static const char *const copies[][2] = {
    { "txt", N_ ("Copy as Text") },
    { "md", N_ ("Copy as Markdown") },
    { "bbcode", N_ ("Copy as BBCode") },
  };
  g_autoptr (GMenu) pages = g_menu_new ();
  g_autoptr (GMenu) data = g_menu_new ();
  g_autoptr (GMenu) clipboard = g_menu_new ();

  legio_export_list_formats (pages, document, "win.export", TRUE);
  legio_export_list_formats (data, document, "win.export", FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    if (legio_format_can_write (legio_format_find (copies[i][0]), document))
      legio_menu_append (clipboard, _ (copies[i][1]), "win.copy", copies[i][0]);

  g_menu_append_section (menu, NULL, G_MENU_MODEL (clipboard));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (pages));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (data));
}
