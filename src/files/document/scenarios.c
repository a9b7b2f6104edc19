/* SPDX-License-Identifier: MIT */

#include "files/document/scenarios.h"

#include "core/base/language.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/scenario.h"
#include "files/document/battle-document.h"
#include "files/xml/battle-xml.h"

#include <glib/gi18n.h>

#define FOLDER LEGIO_BUILT_IN "/scenarios/"

static GKeyFile *
read_index (void)
{
  g_autoptr (GBytes) bytes = legio_built_in_read (FOLDER "armies.ini");
  GKeyFile *index = g_key_file_new ();

  g_key_file_load_from_bytes (index, bytes, G_KEY_FILE_NONE, NULL);
  return index;
}

/* The table and the scenario, with no armies yet. */
static LegioBattle *
read_table (const char *id, LegioCatalog *catalog, GError **error)
{
  g_autofree char *path = g_strconcat (FOLDER, id, ".xml", NULL);
  g_autoptr (GBytes) bytes = legio_built_in_read (path);
  g_autoptr (LegioBattle) battle =
      legio_battle_from_xml (bytes, id, legio_catalog_get_resolver (catalog), error);

  for (LegioScenarioText which = 0; battle != NULL && which < LEGIO_N_SCENARIO_TEXTS; which++)
    {
      const char *english = legio_battle_get_text (battle, which);

      if (english != NULL &&
          !legio_scenario_put_text (&battle->scenario, which,
                                    legio_language_translate_game (english), error))
        return NULL;
    }
  return g_steal_pointer (&battle);
}

static const LegioArmy *
find_army (GKeyFile *index, const char *id, const LegioBattle *battle, LegioSide side,
           LegioCatalog *catalog, GError **error)
{
  g_autofree char *army_id = g_key_file_get_string (index, id, legio_side_ids[side], NULL);
  const LegioArmy *army = legio_catalog_find_army (catalog, battle->rules, army_id);

  if (army == NULL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
                 _ ("This scenario needs the army “%s”, which Legio does not have."), army_id);
  return army;
}

static void
entry_free (gpointer data)
{
  LegioScenarioEntry *entry = data;

  g_free (entry->id);
  g_free (entry->title);
  g_free (entry->credit);
  g_free (entry->briefing);
  g_free (entry);
}

GPtrArray *
legio_scenarios_list (LegioCatalog *catalog)
{
  g_autoptr (GKeyFile) index = read_index ();
  g_auto (GStrv) ids = g_key_file_get_groups (index, NULL);
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (LegioBattle) battle = read_table (*id, catalog, NULL);
      LegioScenarioEntry entry = { 0 };

      for (LegioSide side = 0; battle != NULL && side < LEGIO_N_SIDES; side++)
        entry.armies[side] = find_army (index, *id, battle, side, catalog, NULL);
      if (battle == NULL || entry.armies[LEGIO_SIDE_SOUTH] == NULL ||
          entry.armies[LEGIO_SIDE_NORTH] == NULL)
        continue;

      entry.id = g_strdup (*id);
      entry.title = g_strdup (battle->scenario.title);
      entry.credit = g_strdup (battle->scenario.credit);
      entry.briefing = g_strdup (battle->scenario.briefing);
      g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
    }
  return entries;
}

static LegioDocument *
fail_for_id (GKeyFile *index, const char *id, GError **error)
{
  g_auto (GStrv) ids = g_key_file_get_groups (index, NULL);
  g_autofree char *known = g_strjoinv (", ", ids);

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
               _ ("There is no scenario “%s”. Choose one of: %s."), id, known);
  return NULL;
}

LegioDocument *
legio_scenario_open (const char *id, LegioCatalog *catalog, GError **error)
{
  g_autoptr (GKeyFile) index = read_index ();
  g_autoptr (LegioBattle) battle = NULL;

  if (!g_key_file_has_group (index, id))
    return fail_for_id (index, id, error);

  battle = read_table (id, catalog, error);
  for (LegioSide side = 0; battle != NULL && side < LEGIO_N_SIDES; side++)
    {
      const LegioArmy *army = find_army (index, id, battle, side, catalog, error);
      g_autoptr (LegioRoster) roster = army != NULL ? legio_roster_new_from_army (army) : NULL;

      if (roster == NULL || !legio_battle_set_roster (battle, side, roster, error) ||
          !legio_battle_line_up (battle, side, error))
        return NULL;
    }
  return battle != NULL ? legio_document_new_battle (battle, catalog) : NULL;
}
