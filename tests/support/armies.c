/* SPDX-License-Identifier: MIT */

#include "tests/support/armies.h"

#include "files/catalog/armies-folder.h"

static void
choose (const char *folder)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);

  assert_int_equal (g_mkdir_with_parents (absolute, 0700), 0);
  assert_true (legio_armies_folder_choose (absolute, NULL));
}

static void
add (const char *folder, const char *name, const char *army_id, guint extra)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (army_id);
  g_autofree char *path = g_strdup_printf ("%s/%s.roster.xml", folder, name);
  g_autofree char *xml = NULL;

  legio_set_text (&roster->name, name);
  legio_roster_edit_row (roster, 0)->count += extra;
  xml = legio_test_roster_to_text (roster);
  legio_test_write (path, xml);
}

void
legio_test_armies_begin (void)
{
  choose ("armies");
}

void
legio_test_armies_add (const char *name, const char *army_id, guint extra)
{
  add ("armies", name, army_id, extra);
}

void
legio_test_armies_fill (const char *folder, guint count)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  choose (folder);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("Army %u", i + 1);

      add (folder, name, ((const LegioArmy *) armies->pdata[i % armies->len])->id, i % 3 == 2);
    }
}
