/* SPDX-License-Identifier: MIT */

#include "files/catalog/playtest-start.h"

#include "files/catalog/roster-rules.h"

LegioPlaytest *
legio_playtest_start (const LegioPlaytestPlan *plan, LegioCatalog *catalog, GPtrArray *warnings,
                      GError **error)
{
  const guint n_versions = plan->rosters[LEGIO_RIVAL] != NULL ? LEGIO_N_ENTRANTS : 1;
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  g_autoptr (GPtrArray) opponents = g_ptr_array_new ();
  LegioPlaytestPlan joined = *plan;
  const LegioRules *rules;
  LegioRulebook book;

  for (guint i = 0; i < n_versions; i++)
    g_ptr_array_add (rosters, legio_roster_ref (plan->rosters[i]));
  LEGIO_FOREACH (const LegioRoster, opponent, plan->opponents)
    g_ptr_array_add (rosters, legio_roster_ref (opponent));
  legio_rosters_join (rosters, catalog, warnings);

  for (guint i = 0; i < n_versions; i++)
    joined.rosters[i] = rosters->pdata[i];
  for (guint i = n_versions; i < rosters->len; i++)
    g_ptr_array_add (opponents, rosters->pdata[i]);
  joined.opponents = opponents;

  /* That the rules have no game says more than that they have no terrain. */
  rules = joined.rosters[LEGIO_TESTED]->rules;
  if (!legio_rulebook_init (&book, rules, error))
    return NULL;
  joined.terrain =
      legio_catalog_require_terrain (legio_catalog_for_rules (catalog, rules), rules, error);
  return joined.terrain != NULL ? legio_playtest_new (&joined, error) : NULL;
}
