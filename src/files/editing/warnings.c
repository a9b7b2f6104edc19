/* SPDX-License-Identifier: MIT */

#include "files/editing/warnings.h"

#include "core/army/restriction-warnings.h"
#include "core/rules/table-warnings.h"
#include "files/editing/restriction-elements.h"

static void
warning_free (gpointer data)
{
  LegioElementWarning *warning = data;

  g_free (warning->text);
  g_free (warning);
}

/* `entries` were built from the table's children of that name, one for one. */
static void
add_warnings (GPtrArray *warnings, GHashTable *found, const GPtrArray *entries,
              const LegioElement *table, const char *element_name)
{
  g_autoptr (GPtrArray) elements = legio_element_children (table, element_name);

  for (guint i = 0; i < entries->len; i++)
    if (g_hash_table_contains (found, entries->pdata[i]))
      {
        const LegioElementWarning warning = { elements->pdata[i], g_strdup (g_hash_table_lookup (
                                                                      found, entries->pdata[i])) };

        g_ptr_array_add (warnings, g_memdup2 (&warning, sizeof warning));
      }
}

static void
add_list_warnings (GPtrArray *warnings, const LegioDefinition *definition, LegioProgress *progress)
{
  g_autoptr (GPtrArray) found = legio_list_find_warnings (definition->list, progress);

  LEGIO_FOREACH (const LegioRestrictionWarning, one, found)
    {
      const LegioElementWarning warning = {
        legio_definition_find_source (definition, one->army, one->part), g_strdup (one->text)
      };

      g_ptr_array_add (warnings, g_memdup2 (&warning, sizeof warning));
    }
}

GPtrArray *
legio_definition_list_warnings (const LegioDefinition *definition, LegioProgress *progress)
{
  g_autoptr (GPtrArray) elements = legio_element_children (definition->root, "table");
  GPtrArray *warnings = g_ptr_array_new_with_free_func (warning_free);

  if (definition->list != NULL)
    add_list_warnings (warnings, definition, progress);
  for (guint i = 0; i < elements->len; i++)
    {
      const LegioTable *table = definition->rules->tables->pdata[i];
      g_autoptr (GHashTable) found = legio_table_find_warnings (definition->rules, table, progress);

      add_warnings (warnings, found, table->rows, elements->pdata[i], "row");
      add_warnings (warnings, found, table->modifiers, elements->pdata[i], "modifier");
    }
  return warnings;
}
