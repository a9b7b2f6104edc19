/* SPDX-License-Identifier: MIT */

#include "tests/support/imports.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "files/document/loading.h"

char *
legio_test_spell_rows (const LegioRoster *roster)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->count > 0)
      {
        g_autofree char *code = legio_shorthand_write (row->unit);

        legio_text_add (text, "; ", "%u %s", row->count, code);
      }
  return g_string_free (text, FALSE);
}

char *
legio_test_import (const char *name, GBytes *bytes, const char *sheet)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  const LegioReadOptions options = { legio_test_catalog (), NULL, warnings, sheet };
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) roster =
      legio_format_read (legio_format_to_read (name, bytes), bytes, name, &options, &error);
  g_autofree char *outcome =
      roster != NULL ? legio_test_spell_rows (roster) : legio_error_describe (error);
  g_autofree char *remarks = legio_errors_describe (warnings);

  g_bytes_unref (bytes);
  return g_strchomp (g_strjoin ("\n", outcome, remarks, NULL));
}

char *
legio_test_extract (const char *name, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) extracts = legio_format_for_path (name)->extract (
      bytes, name, &(LegioReadOptions){ legio_test_catalog () }, &error);

  g_bytes_unref (bytes);
  assert_no_error (error);
  return g_strdup (((const LegioExtract *) extracts->pdata[0])->text);
}
