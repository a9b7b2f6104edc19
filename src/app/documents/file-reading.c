/* SPDX-License-Identifier: MIT */

#include "app/documents/file-reading.h"

#include "files/import/pattern.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The sizes in bytes from which a file is read in a job. A zip unpacks to many times its size. */
#define LARGE_FILE 200000
#define LARGE_ZIP 10000

LegioFileRequest *
legio_file_request_new (const char *path, LegioCatalog *catalog)
{
  return g_memdup2 (&(LegioFileRequest){ g_strdup (path), catalog }, sizeof (LegioFileRequest));
}

void
legio_file_request_free (gpointer request)
{
  g_free (((LegioFileRequest *) request)->path);
  g_free (request);
}

gboolean
legio_file_is_large (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  const gboolean is_zip = legio_pattern_matches ("\\.(?:xlsx|ods|rosz)$", name);
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size >= (is_zip ? LARGE_ZIP : LARGE_FILE);
}

void
legio_file_errand_start (GtkWidget *owner, const LegioErrandKind *kind, const char *path,
                         LegioCatalog *catalog)
{
  g_autofree char *name = g_filename_display_basename (path);

  legio_errand_start (owner, (LegioErrand){ kind, legio_file_request_new (path, catalog), catalog,
                                            g_strdup_printf (_ ("Opening “%s”"), name),
                                            .is_quick = !legio_file_is_large (path) });
}
