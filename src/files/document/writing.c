/* SPDX-License-Identifier: MIT */

#include "files/document/writing.h"

#include "core/base/text.h"
#include "files/document/stale-pages.h"
#include "files/export/page-mark.h"
#include "files/io/whole-file.h"
#include "print/render/pages.h"

#include <glib/gi18n.h>

static void
refuse_format (const LegioDocument *document, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  guint n_formats;
  const LegioFormat *formats = legio_formats_get (&n_formats);

  for (guint i = 0; i < n_formats; i++)
    if (legio_format_can_write (&formats[i], document))
      legio_text_add (known, " ", ".%s", formats[i].extension);

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("Legio cannot write this in that format. End the name with one of: %s"),
               known->str);
}

LegioSheet *
legio_document_make_sheet (const LegioDocument *document, const LegioFormat *format,
                           const LegioWriteOptions *options, GError **error)
{
  LegioWriteOptions chosen = options != NULL ? *options : (LegioWriteOptions){ 0 };

  if (chosen.layout == NULL)
    chosen.layout = legio_format_usual_layout (format, document);
  chosen.sheet.for_screen = format->for_screen;
  return chosen.layout->make_sheet (document, &chosen.sheet, error);
}

static void
warn_of_long_pack (const LegioSheet *pack, LegioPaper paper, GPtrArray *warnings)
{
  g_autoptr (LegioPages) pages = legio_pages_new (pack, paper, NULL, NULL);
  g_autofree char *excess = legio_pages_describe_excess (pages);

  if (excess != NULL)
    g_ptr_array_add (warnings, g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_WARNING, excess));
}

static GPtrArray *
export_sheet (const LegioDocument *document, const LegioFormat *format,
              const LegioWriteOptions *options, GPtrArray *warnings, GError **error)
{
  const LegioPaper paper = options != NULL ? options->paper : legio_paper_default ();
  g_autoptr (LegioSheet) sheet = legio_document_make_sheet (document, format, options, error);

  if (sheet == NULL)
    return NULL;
  if (sheet->kind == LEGIO_SHEET_PACK && !format->for_screen && warnings != NULL)
    warn_of_long_pack (sheet, paper, warnings);
  return format->write_sheet (sheet, paper, NULL, error);
}

static GPtrArray *
export_files (const LegioDocument *document, const LegioFormat *format,
              const LegioWriteOptions *options, GPtrArray *warnings, GError **error)
{
  GPtrArray *files;
  GBytes *bytes;

  if (format == NULL || !legio_format_can_write (format, document))
    {
      refuse_format (document, error);
      return NULL;
    }
  if (format->write_sheet != NULL)
    return export_sheet (document, format, options, warnings, error);

  bytes = legio_format_write (format, document, error);
  if (bytes == NULL)
    return NULL;

  files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_ptr_array_add (files, bytes);
  return files;
}

GPtrArray *
legio_document_export (const LegioDocument *document, const LegioFormat *format,
                       const LegioWriteOptions *options, GError **error)
{
  return export_files (document, format, options, NULL, error);
}

GStrv
legio_export_paths (const char *path, guint n_files)
{
  const char *dot = strrchr (path, '.');
  const int stem = (int) (dot != NULL ? (gsize) (dot - path) : strlen (path));
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("%.*s-%u%s", stem, path, i + 1, path + stem);

      g_strv_builder_add (paths, n_files == 1 ? path : numbered);
    }
  return g_strv_builder_end (paths);
}

gboolean
legio_export_write (const GPtrArray *files, const LegioDocumentKind *kind,
                    const LegioFormat *format, const char *path, GPtrArray *warnings,
                    GError **error)
{
  const LegioFileKind file_kind = legio_file_kind (kind, format->extension);
  g_auto (GStrv) paths = legio_export_paths (path, files->len);

  for (guint i = 0; i < files->len; i++)
    if (!legio_file_check_replaceable (paths[i], file_kind, error))
      return FALSE;

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GBytes) bytes =
          format->picture ? legio_page_mark_add (files->pdata[i], files->len > 1 ? i + 1 : 0)
                          : g_bytes_ref (files->pdata[i]);

      if (legio_file_write (paths[i], file_kind, bytes, warnings, error))
        continue;
      if (i > 0)
        g_prefix_error (error, "%s ",
                        _ ("Only the pages before this one are new. Export them all again."));
      return FALSE;
    }

  if (format->picture)
    legio_stale_pages_remove (path, files->len, warnings);
  return TRUE;
}

GStrv
legio_document_save (const LegioDocument *document, const char *path,
                     const LegioWriteOptions *options, GPtrArray *warnings, GError **error)
{
  const LegioFormat *format = legio_format_for_path (path);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) files = export_files (document, format, options, warnings, &failure);

  if (files == NULL)
    {
      legio_set_file_error (error, failure->code, path, 0, _ ("Nothing was written. %s"),
                            failure->message);
      return NULL;
    }

  if (!legio_export_write (files, document->kind, format, path, warnings, error))
    return NULL;
  return legio_export_paths (path, files->len);
}

gboolean
legio_document_save_as_named (const LegioDocument *document, const char *path,
                              const LegioWriteOptions *options, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (legio_format_for_path (path) != NULL)
    {
      g_auto (GStrv) paths = legio_document_save (document, path, options, warnings, error);

      return paths != NULL;
    }
  bytes = document->kind->write_xml (document);
  return legio_file_write (path, legio_file_kind (document->kind, "xml"), bytes, warnings, error);
}
