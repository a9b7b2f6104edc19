/* SPDX-License-Identifier: MIT */

#include "tests/support/pontus.h"

void
legio_test_write_pontus (const char *folder)
{
  g_autofree char *source = legio_test_source_path ("tests/files/document/saved/list-2.xml");
  g_autofree char *text = legio_test_read (source);
  g_autofree char *path = g_build_filename (folder, "lists", "pontus.xml", NULL);

  legio_test_write (path, text);
}

LegioCatalog *
legio_test_catalog_with_pontus (void)
{
  legio_test_write_pontus (".");
  return legio_catalog_new (".");
}

LegioRow *
legio_test_add_allied (LegioRoster *roster, guint count, const char *code, const char *ally)
{
  LegioRow *row = legio_test_add (roster, count, code);

  legio_set_text (&row->ally, ally);
  return row;
}
