/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/use-tabletop.h"

#include "core/tabletop/proposal.h"
#include "files/xml/tabletop-xml.h"
#include "print/sheet/tabletop-sheet.h"
#include "tests/fuzz/use-roster.h"

#define N_FIGHTS 20

LegioTabletop *
legio_fuzz_read_tabletop (GBytes *input, const char *name, LegioCatalog *catalog, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (input, name, error);

  return reader != NULL
             ? legio_tabletop_read_xml (reader, legio_catalog_get_resolver (catalog), error)
             : NULL;
}

static void
fight_at_random (LegioTabletop *tabletop, GRand *random)
{
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (LegioDeclaration) fight = NULL;
  LegioDeclarationKind kind;
  guint index;

  for (int i = g_rand_int_range (random, 2, 8); i > 0; i--)
    {
      const int body = g_rand_int_range (random, 0, tabletop->ledger->n_bodies);

      if (legio_ledger_lists (tabletop->ledger, body) && !legio_picks_find (picks, body, &index))
        legio_picks_add_melee (tabletop->ledger, picks, body);
    }
  if (!legio_picks_suggest (tabletop->ledger, picks, &kind))
    return;

  fight = legio_picks_propose (tabletop->ledger, picks, kind, NULL);
  if (legio_clash_needs_attack (&(LegioClash){ tabletop->ledger, fight }))
    fight->kind = LEGIO_DECLARE_ATTACK;
  legio_tabletop_roll (tabletop, fight, NULL);
}

void
legio_fuzz_use_tabletop (const LegioTabletop *tabletop, LegioCatalog *catalog, guint choice)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (choice);
  g_autoptr (LegioTabletop) played = legio_tabletop_copy (tabletop);
  g_autoptr (LegioSheet) sheet G_GNUC_UNUSED = legio_tabletop_sheet_new (tabletop);
  g_autoptr (LegioTabletop) opened = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autofree char *story = NULL;
  g_autofree char *retold = NULL;

  for (guint i = 0; i < N_FIGHTS; i++)
    fight_at_random (played, random);
  saved = legio_tabletop_to_xml_carrying (played, NULL);
  opened = legio_fuzz_read_tabletop (saved, "saved", catalog, &error);
  g_assert_no_error (error);
  again = legio_tabletop_to_xml_carrying (opened, NULL);
  legio_fuzz_assert_same_bytes (saved, again);

  story = legio_tabletop_to_text (played);
  retold = legio_tabletop_to_text (opened);
  g_assert_true (g_utf8_validate (story, -1, NULL));
  g_assert_cmpstr (retold, ==, story);
}
