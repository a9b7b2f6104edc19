/* SPDX-License-Identifier: MIT */

/* In German, where the English words for troops must go on working. */

#include "core/rules/shorthand.h"
#include "files/catalog/troop-search.h"
#include "tests/support/german.h"

/* clang-format off */
static const struct {
  const char *rules;
  const char *code;
  const char *finds;  /* searches, split by commas */
  const char *misses;
} cases[] = {
  { NULL, "LI*Sl", "slingers,slinger,slinge,slings,Schleuderer,schleudern", "archers,slingshot" },
  { NULL, "LI*StSl", "slingers,Schleuderer", "Speerträger" },
  { NULL, "LC*B", "archers,Archer,bowmen,Bogenschützen,bogenschutzen", "crossbowmen,slingers" },
  { NULL, "MI*CXB", "crossbowmen,Armbrustschützen,Armbrüste", "archers,bowmen,Bogenschützen" },
  { NULL, "HI*PK", "pikemen,pikes,Pikeniere,Piken", "spearmen,lancers" },
  { NULL, "MI*LS", "spearmen,long spears,Speerträger", "lancers,longbowmen,pikemen" },
  { NULL, "HC*LS", "lancers,Lanzenreiter", "spearmen" },
  { NULL, "LI*J", "javelinmen,darts,Speerwerfer", "spearmen" },
  { "simple-2d6", "Inf*Longbow", "archers,bowmen,longbowmen,Bogenschützen", "crossbowmen" },
  { "simple-2d6", "Cav*Kontos", "lancers,Lanzenreiter", "archers" },
};
/* clang-format on */

static void
assert_matches (GStrv index, const char *code, const char *searches, gboolean expected)
{
  g_auto (GStrv) all = g_strsplit (searches, ",", -1);

  for (char **search = all; *search != NULL; search++)
    if (legio_troop_search_matches ((const char *const *) index, *search) != expected)
      fail_msg ("“%s” %s %s.", *search, expected ? "misses" : "finds", code);
}

static void
troops_are_found_by_what_players_call_them (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioRules *rules = legio_catalog_resolve_rules (legio_test_catalog (), cases[i].rules);
      g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, cases[i].code);
      g_autofree char *text = legio_unit_describe (unit);
      g_auto (GStrv) index = legio_troop_search_index (unit, text);

      assert_true (unit->known);
      assert_matches (index, cases[i].code, cases[i].finds, TRUE);
      assert_matches (index, cases[i].code, cases[i].misses, FALSE);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = { cmocka_unit_test (
      troops_are_found_by_what_players_call_them) };

  legio_test_speak_german ();
  return legio_test_run (tests);
}
