/* SPDX-License-Identifier: MIT */

#include "files/document/battle-armies.h"

#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/other-rules.h"
#include "files/catalog/linked-files.h"
#include "files/catalog/roster-rules.h"
#include "files/document/loading.h"
#include "files/xml/roster-xml.h"

#include <glib/gi18n.h>

void
legio_battle_set_source (LegioBattle *battle, LegioSide side, const char *path)
{
  g_free (battle->deployments[side].source);
  battle->deployments[side].source = legio_linked_file_add (path);
}

LegioBattle *
legio_battle_deploy_from (const LegioBattle *battle, LegioSide side, const LegioRoster *roster,
                          const char *path, GError **error)
{
  LegioBattle *edited = legio_battle_deploy (battle, side, roster, error);

  if (edited != NULL && roster != NULL && path != NULL)
    legio_battle_set_source (edited, side, path);
  return edited;
}

char *
legio_battle_find_source (const LegioBattle *battle, LegioSide side)
{
  return legio_linked_file_find (battle->deployments[side].source);
}

/* The file's roster, under the rules of the one that the battle has. */
static LegioRoster *
load_source (const LegioBattle *battle, LegioSide side, LegioCatalog *catalog, GError **error)
{
  g_autofree char *path = legio_battle_find_source (battle, side);
  const LegioReadOptions options = { .catalog = legio_catalog_get_own (catalog) };
  g_autoptr (LegioRoster) roster = NULL;

  if (path == NULL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
                 /* Translators: South or North. */
                 _ ("%s: the battle does not know which file its roster came from. Choose the "
                    "roster again."),
                 legio_side_name (side));
  else if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
                 _ ("The roster’s file “%s” is no longer there. Choose the roster again."), path);
  else
    roster = legio_roster_load (path, &options, error);

  if (roster == NULL)
    return NULL;
  return legio_roster_copy_with_rules (roster, battle->deployments[side].roster->rules, catalog);
}

gboolean
legio_battle_roster_has_changed (const LegioBattle *battle, LegioSide side, LegioCatalog *catalog)
{
  g_autoptr (LegioRoster) roster = load_source (battle, side, catalog, NULL);
  g_autoptr (GBytes) now = NULL;
  g_autoptr (GBytes) then = NULL;

  if (roster == NULL)
    return FALSE;

  now = legio_roster_to_xml (roster);
  then = legio_roster_to_xml (battle->deployments[side].roster);
  return !g_bytes_equal (now, then);
}

void
legio_battle_warn_of_changed_rosters (const LegioBattle *battle, LegioCatalog *catalog,
                                      GPtrArray *warnings)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (legio_battle_roster_has_changed (battle, side, catalog))
      g_ptr_array_add (warnings,
                       g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                    _ ("The roster “%s” has changed since the battle copied it."),
                                    legio_roster_title (battle->deployments[side].roster)));
}

LegioBattle *
legio_battle_update_roster (const LegioBattle *battle, LegioSide side, LegioCatalog *catalog,
                            GError **error)
{
  g_autoptr (LegioRoster) roster = load_source (battle, side, catalog, error);
  LegioBattle *edited = roster != NULL ? legio_battle_deploy (battle, side, roster, error) : NULL;

  if (edited != NULL)
    edited->deployments[side].source = g_strdup (battle->deployments[side].source);
  return edited;
}

LegioBattle *
legio_battle_move_to_rules (const LegioBattle *battle, const LegioRules *rules,
                            LegioCatalog *catalog, GError **error)
{
  const LegioTerrain *terrain = legio_catalog_require_terrain (catalog, rules, error);
  LegioRoster *rosters[LEGIO_N_SIDES] = { NULL };
  LegioBattle *moved;

  if (terrain == NULL)
    return NULL;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      rosters[side] =
          legio_roster_copy_with_rules (battle->deployments[side].roster, rules, catalog);
  moved = legio_battle_copy_with_rules (battle, rules, terrain, rosters, error);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    g_clear_pointer (&rosters[side], legio_roster_unref);
  return moved;
}
