/* SPDX-License-Identifier: MIT */

/* A game's cache of figures gives what the evaluator would, whatever it was asked before. */

#include "core/game/figures.h"
#include "core/playtest/pairing.h"
#include "tests/support/support.h"

static LegioStance
draw_stance (GRand *random, const LegioSetup *setup)
{
  const guint flags = g_rand_int (random);

  return (LegioStance){ g_rand_int (random) % setup->n_profiles,
                        g_rand_boolean (random) ? LEGIO_OPEN_GROUND
                                                : g_rand_int (random) % setup->n_surfaces,
                        flags & flags >> 16 & g_rand_int (random) & (LEGIO_STANCE_OFF_ROAD - 1),
                        g_rand_int (random) % 2, LEGIO_DISORDER_UNREAD };
}

static void
check_questions (GRand *random, const LegioSetup *setup)
{
  static const guint tables[] = { LEGIO_GAME_MELEE, LEGIO_GAME_SHOOTING, LEGIO_GAME_MORALE,
                                  LEGIO_GAME_DISORDER };

  for (guint i = 0; i < 4000; i++)
    {
      const LegioStance own = draw_stance (random, setup);
      const LegioQuery query =
          legio_query_against (tables[i % G_N_ELEMENTS (tables)], own, draw_stance (random, setup));
      const LegioQuery causes[] = { { query.table, own }, query };
      g_autofree LegioSubject *subjects = legio_queries_expand (setup, causes, 2);
      const LegioTable *table = setup->book.bindings[query.table]->table;

      assert_true (legio_value_equal (legio_query_read (setup, &query),
                                      legio_table_read (table, &subjects[1])));
      assert_true (legio_value_equal (legio_queries_read_among (setup, causes, 2),
                                      legio_table_read_among (table, subjects, 2)));
    }
}

static void
the_cache_changes_no_figure (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i + 1 < armies->len; i += legio_test_samples (4, 1))
    {
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[i]);
      g_autoptr (LegioRoster) opponent = legio_roster_new_from_army (armies->pdata[i + 1]);
      const LegioPairing pairing = { .roster = roster,
                                     .opponent = opponent,
                                     .terrain = roster->rules->terrain };
      g_autoptr (LegioBattle) battle = legio_pairing_set_up (&pairing, i, NULL);
      g_autoptr (LegioSetup) setup = legio_setup_new (battle, NULL, NULL);

      check_questions (random, setup);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_cache_changes_no_figure),
  };

  return legio_test_run (tests);
}
