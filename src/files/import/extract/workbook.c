/* SPDX-License-Identifier: MIT */

#include "files/import/extract/workbook.h"

#include "files/import/extract/ods.h"
#include "files/import/extract/xlsx.h"
#include "files/io/zip.h"

#include <glib/gi18n.h>
#include <string.h>

/* Excel keeps both its old format and an encrypted .xlsx in an OLE compound file. */
#define OLE_SIGNATURE "\xD0\xCF\x11\xE0"
#define OLE_ENCRYPTED_STREAM "E\0n\0c\0r\0y\0p\0t\0e\0d\0P"

#define ODS_ENCRYPTED_ELEMENT "encryption-data"

/* Returns where the literal first occurs in `bytes`, which may be NULL; or -1. */
#define find_literal(bytes, literal) find_bytes (bytes, literal, sizeof (literal) - 1)

static gssize
find_bytes (GBytes *bytes, const char *wanted, gsize length)
{
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  for (gsize i = 0; i + length <= size; i++)
    if (data[i] == *wanted && memcmp (data + i, wanted, length) == 0)
      return (gssize) i;
  return -1;
}

static void
fail_password (LegioPackage *package)
{
  legio_set_file_error (&package->limits.error, LEGIO_ERROR_INVALID, package->limits.name, 0,
                        _ ("The workbook has a password. Save a copy without one."));
}

static gboolean
is_xml (const char *path)
{
  return g_str_has_suffix (path, ".xml") || g_str_has_suffix (path, ".rels");
}

static void
read_zip (LegioPackage *package, GBytes *bytes)
{
  g_autoptr (GHashTable) members = legio_zip_unpack_matching (
      bytes, is_xml, package->limits.name, package->limits.progress, &package->limits.error);

  package->members = members;
  if (members == NULL)
    return;
  if (find_literal (g_hash_table_lookup (members, "meta-inf/manifest.xml"),
                    ODS_ENCRYPTED_ELEMENT) >= 0)
    fail_password (package);
  else if (g_hash_table_contains (members, "content.xml"))
    legio_ods_read (package);
  else
    legio_xlsx_read (package);
  package->members = NULL;
}

GPtrArray *
legio_extract_workbook (GBytes *bytes, const char *name, const LegioReadOptions *options,
                        GError **error)
{
  g_autoptr (GPtrArray) extracts = legio_extracts_new ();
  LegioPackage package = { .limits = { name, options->progress }, .extracts = extracts };

  if (legio_zip_recognize (bytes))
    read_zip (&package, bytes);
  else if (find_literal (bytes, OLE_ENCRYPTED_STREAM) >= 0)
    fail_password (&package);
  else if (find_literal (bytes, OLE_SIGNATURE) == 0)
    legio_set_file_error (&package.limits.error, LEGIO_ERROR_INVALID, name, 0,
                          _ ("This is in Excel’s old .xls format. Save it as .xlsx or .ods."));

  if (extracts->len == 0)
    legio_package_fail_damaged (&package);
  if (package.limits.error == NULL)
    return g_steal_pointer (&extracts);
  g_propagate_error (error, package.limits.error);
  return NULL;
}
