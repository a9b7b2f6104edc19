/* SPDX-License-Identifier: MIT */

#include "files/import/extract/package.h"

#include "files/xml/xml-parse.h"

#include <glib/gi18n.h>

void
legio_package_fail_damaged (LegioPackage *package)
{
  if (package->limits.error == NULL)
    legio_set_file_error (&package->limits.error, LEGIO_ERROR_INVALID, package->limits.name, 0,
                          _ ("This is not a workbook, or it is damaged. Save it again as .xlsx or "
                             ".ods, or paste the list."));
}

gboolean
legio_package_has (const LegioPackage *package, const char *path)
{
  g_autofree char *key = g_ascii_strdown (path != NULL ? path : "", -1);

  return g_hash_table_contains (package->members, key);
}

xmlDoc *
legio_package_take (LegioPackage *package, const char *path)
{
  g_autofree char *key = g_ascii_strdown (path != NULL ? path : "", -1);
  GBytes *bytes = g_hash_table_lookup (package->members, key);
  g_autoptr (GError) error = NULL;
  xmlDoc *document;

  if (package->limits.error != NULL)
    return NULL;
  document = bytes != NULL ? legio_xml_parse (bytes, path, package->limits.progress, &error) : NULL;
  g_hash_table_remove (package->members, key);

  if (error != NULL &&
      (error->code == LEGIO_ERROR_TOO_LARGE || error->code == LEGIO_ERROR_CANCELLED))
    package->limits.error =
        legio_file_error_new (error->code, package->limits.name, 0, error->message);
  else if (document == NULL)
    legio_package_fail_damaged (package);
  return document;
}
