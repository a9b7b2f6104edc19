/* SPDX-License-Identifier: MIT */

#include "core/army/row-names.h"

#include "core/army/briefing.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"

/* Takes `text`. */
static char *
on_one_line (char *text)
{
  g_autofree char *taken = text;

  return legio_text_clean (taken, FALSE);
}

/* The set of names that rows with different equipment have. */
static GHashTable *
find_shared_names (const LegioRoster *roster)
{
  g_autoptr (GHashTable) last = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GHashTable *shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      char *name = on_one_line (legio_roster_describe_row (roster, row));
      char *equipment = on_one_line (legio_unit_describe (row->unit));
      const char *other = g_hash_table_lookup (last, name);

      if (other != NULL && !g_str_equal (other, equipment))
        g_hash_table_add (shared, g_strdup (name));
      g_hash_table_insert (last, name, equipment);
    }
  return shared;
}

static char *
name_with_equipment (const char *name, const LegioUnit *unit)
{
  g_autofree char *equipment = on_one_line (legio_unit_describe (unit));
  g_autofree char *code = on_one_line (legio_shorthand_write (unit));

  return g_str_has_prefix (equipment, name) ? g_steal_pointer (&equipment)
                                            : g_strdup_printf ("%s · %s", name, code);
}

GStrv
legio_roster_name_rows_apart (const LegioRoster *roster)
{
  g_autoptr (GHashTable) shared = find_shared_names (roster);
  GStrv names = g_new0 (char *, roster->rows->len + 1);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);
      g_autofree char *name = on_one_line (legio_roster_describe_row (roster, row));

      names[i] = g_hash_table_contains (shared, name) ? name_with_equipment (name, row->unit)
                                                      : g_steal_pointer (&name);
    }
  return names;
}
