/* SPDX-License-Identifier: MIT */

#include "tests/support/tabletops.h"

#include "core/rules/shorthand.h"
#include "core/tabletop/proposal.h"

static LegioRoster *
make_roster (const LegioRules *rules, const char *name, const char *codes)
{
  g_auto (GStrv) each = g_strsplit (codes, ";", -1);
  LegioRoster *roster = legio_roster_new (rules);

  legio_set_text (&roster->name, name);
  for (char **code = each; *code != NULL; code++)
    {
      g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, g_strstrip (*code));

      assert_null (unit->fault);
      legio_roster_append (roster, unit);
    }
  return roster;
}

LegioTabletop *
legio_test_tabletop (const LegioRules *rules, const char *south, const char *north)
{
  const LegioRules *chosen = rules != NULL ? rules : legio_test_rules ();
  g_autoptr (LegioRoster) first = make_roster (chosen, "Red", south);
  g_autoptr (LegioRoster) second = make_roster (chosen, "Blue", north);
  g_autoptr (LegioDeclaration) to_the_last =
      legio_declaration_new (LEGIO_DECLARE_BREAK_POINT, LEGIO_NO_BODY, 100);
  LegioTabletop *tabletop = legio_tabletop_new (first, second, 1, NULL);

  g_assert_nonnull (tabletop);
  assert_int_equal (legio_tabletop_declare (tabletop, to_the_last, NULL),
                    tabletop->muster->refereed);
  return tabletop;
}

int
legio_test_tabletop_body (const LegioTabletop *tabletop, const char *name)
{
  const int body = legio_muster_parse_body (tabletop->muster, name);

  assert_int_not_equal (body, LEGIO_NO_BODY);
  return body;
}

static void
tick (const LegioClash *clash, LegioParty *party, const char *id)
{
  LEGIO_FOREACH (const LegioSituation, situation, clash->ledger->muster->rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      if (g_str_equal (class->id, id) && legio_clash_offers (clash, party, situation))
        {
          legio_clash_tick (clash, party, situation, class);
          return;
        }
  fail_msg ("%s is not offered", id);
}

LegioDeclaration *
legio_test_propose (const LegioTabletop *tabletop, LegioDeclarationKind kind, const char *picks)
{
  g_auto (GStrv) words = g_strsplit (picks, " ", -1);
  g_autoptr (GArray) bodies = g_array_new (FALSE, FALSE, sizeof (int));
  LegioDeclaration *declaration;

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *name = g_strndup (*word, strcspn (*word, ":"));
      const int body = legio_test_tabletop_body (tabletop, name);

      g_array_append_val (bodies, body);
    }

  declaration = legio_picks_propose (tabletop->ledger, bodies, kind, NULL);
  for (guint i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (words[i], ":", -1);

      for (char **id = parts + 1; *id != NULL; id++)
        tick (&(LegioClash){ tabletop->ledger, declaration },
              legio_declaration_party (declaration, i), *id);
    }
  return declaration;
}
