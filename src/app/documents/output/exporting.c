/* SPDX-License-Identifier: MIT */

#include "app/documents/output/exporting.h"

#include "app/documents/output/export-window.h"
#include "app/documents/save-path.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "app/widgets/work-bar.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

/* What the player asked for, while the file chooser is open. */
typedef struct {
  LegioPage *page;
  const LegioFormat *format;
  LegioWriteOptions options;
} Request;

static void
on_path_chosen (GtkWidget *window, const char *path, gpointer data)
{
  g_autofree Request *request = data;
  /* A player who types another extension means that format. */
  const LegioFormat *named = path != NULL ? legio_format_for_path (path) : NULL;

  if (path != NULL)
    legio_export_start (GTK_WINDOW (window), legio_page_get_document (request->page),
                        named != NULL ? named : request->format, request->options, path);
  g_object_unref (request->page);
  g_application_release (g_application_get_default ());
}

void
legio_export (GtkWindow *window, LegioPage *page, const LegioFormat *format,
              LegioWriteOptions options)
{
  const LegioLayout *usual = legio_format_usual_layout (format, legio_page_get_document (page));
  const LegioLayout *layout = options.layout != NULL ? options.layout : usual;
  const Request request = { g_object_ref (page), format, { layout, options.paper, options.sheet } };
  g_autofree char *extension = g_strconcat (".", format->extension, NULL);
  g_autofree char *suffix = layout == usual
                                ? g_strdup (extension)
                                : g_strdup_printf (" - %s.%s", _ (layout->name), format->extension);
  g_autofree char *name = legio_page_suggest_name (page, suffix);

  g_application_hold (g_application_get_default ());
  gtk_file_chooser_set_current_name (legio_choose_save_path (GTK_WIDGET (window), _ ("Export"),
                                                             extension, on_path_chosen,
                                                             g_memdup2 (&request, sizeof request)),
                                     name);
}

typedef struct {
  const LegioFormat *format;
  LegioDocument *document;
} Copy;

static void
copy_free (gpointer copy)
{
  legio_document_free (((Copy *) copy)->document);
  g_free (copy);
}

static gpointer
write_copy (gpointer input, LegioProgress *progress, GError **error)
{
  const Copy *copy = input;
  g_autoptr (GBytes) bytes = legio_format_write (copy->format, copy->document, error);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : NULL;
}

static void
on_copy_written (GtkWidget *window, gpointer text, const GError *error)
{
  if (text == NULL)
    {
      legio_show_error (window, _ ("Could Not Export"), error);
      return;
    }
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  legio_toast (window, _ ("Copied to the clipboard"));
}

/* The window owns the errand, so that closing the tab at once still leaves the copy. */
void
legio_copy (LegioPage *page, const LegioFormat *format)
{
  static const LegioErrandKind copying = {
    { write_copy, copy_free, g_free },
    on_copy_written,
    .replaces = TRUE,
  };
  const Copy copy = { format, legio_document_copy (legio_page_get_document (page)) };

  legio_errand_start (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page))),
                      (LegioErrand){ &copying, g_memdup2 (&copy, sizeof copy),
                                     copy.document->catalog, g_strdup (_ ("Copying")) });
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

  if (document->kind->write_xml != NULL)
    g_menu_append (menu, _ ("S_hare…"), "win.share");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (clipboard));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (pages));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (data));
}
