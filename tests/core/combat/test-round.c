/* SPDX-License-Identifier: MIT */

/* One round of Legio Quaternarius with given dice. The figures are those of the rules' text. */

#include "core/combat/combat.h"
#include "tests/support/support.h"

static const LegioScale *
scale (guint need)
{
  return legio_test_rules ()->bindings[LEGIO_PURPOSE_COMBAT][need].scale;
}

static LegioStrength
strength_of (const LegioUnit *unit)
{
  LegioStrength strength;

  assert_true (legio_strength_read (&(LegioUnitState){ unit }, &strength, NULL));
  return strength;
}

static void
a_stand_hits_on_its_factor_or_less (void **state)
{
  /* The factor, the roll and the hits. */
  static const int cases[][3] = {
    { 60, 60, 1 },   { 60, 61, 0 },  { 5, 5, 1 },    { 0, 1, 0 },     { 100, 1, 1 },
    { 100, 100, 1 }, { 120, 20, 2 }, { 120, 21, 1 }, { 250, 100, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_int_equal (legio_stand_hits (cases[i][0], cases[i][1]), cases[i][2]);
}

static void
a_stand_goes_with_its_last_hit (void **state)
{
  static const guint of_eight[] = { 2, 2, 2, 2, 1, 1, 1, 1, 0 };
  static const guint of_five[] = { 2, 2, 2, 1, 1, 0 };

  for (guint lost = 0; lost <= 8; lost++)
    assert_int_equal (legio_stands_left ((LegioStrength){ 8, 2 }, lost), of_eight[lost]);
  for (guint lost = 0; lost <= 5; lost++)
    assert_int_equal (legio_stands_left ((LegioStrength){ 5, 2 }, lost), of_five[lost]);
  assert_int_equal (legio_resolution_total (60, (LegioStrength){ 8, 2 }, 3), 120);
  assert_int_equal (legio_resolution_total (60, (LegioStrength){ 8, 2 }, 4), 60);
}

static void
the_quotient_gives_the_victory_score (void **state)
{
  /* The least total that gives each score against 100. */
  static const int cases[][2] = {
    { 101, 55 }, { 120, 60 }, { 150, 65 }, { 180, 70 }, { 220, 75 },
    { 260, 80 }, { 300, 85 }, { 340, 90 }, { 400, 95 }, { 500, 100 }
  };
  const LegioScale *victory = scale (LEGIO_COMBAT_VICTORY);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_int_equal (legio_victory_score (victory, cases[i][0], 100), cases[i][1]);
      assert_int_equal (legio_victory_score (victory, cases[i][0] - 1, 100), cases[i][1] - 5);
    }
  assert_int_equal (legio_victory_score (victory, 0, 0), 50);
  assert_int_equal (legio_victory_score (victory, 5, 0), 100);
}

static void
the_deviation_falls_on_the_loser (void **state)
{
  /* Against a score of 55: the roll, who loses, the hits, and whether the loser falls back. */
  static const int cases[][5] = {
    { 55, TRUE, TRUE, 1, FALSE },  { 54, FALSE, TRUE, 1, FALSE }, { 56, TRUE, FALSE, 1, FALSE },
    { 69, TRUE, FALSE, 1, FALSE }, { 70, TRUE, FALSE, 2, FALSE }, { 25, FALSE, TRUE, 3, FALSE },
    { 16, FALSE, TRUE, 3, FALSE }, { 15, FALSE, TRUE, 3, TRUE },  { 5, FALSE, TRUE, 4, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioResolution got = legio_resolve (scale (LEGIO_COMBAT_DEVIATION), 55, cases[i][0]);

      assert_int_equal (got.higher_loses, cases[i][1]);
      assert_int_equal (got.lower_loses, cases[i][2]);
      assert_int_equal (got.rung->value, cases[i][3]);
      assert_int_equal (got.rung->falls_back, cases[i][4]);
    }
  assert_int_equal (legio_resolve (scale (LEGIO_COMBAT_DEVIATION), 100, 1).rung->value, 7);
}

static void
morale_fails_by_a_margin (void **state)
{
  /* Against a morale of 60: the roll, whether it fails, and the figures lost. */
  static const int cases[][3] = { { 1, FALSE, 0 }, { 60, FALSE, 0 }, { 61, TRUE, 0 },
                                  { 70, TRUE, 0 }, { 71, TRUE, 1 },  { 90, TRUE, 1 },
                                  { 91, TRUE, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioMoraleCheck got =
          legio_check_morale (scale (LEGIO_COMBAT_MORALE_FAILURE), 60, cases[i][0]);

      assert_int_equal (got.failed, cases[i][1]);
      assert_int_equal (got.figures, cases[i][2]);
    }
}

static void
a_combat_reads_its_numbers_in_its_own_situation (void **state)
{
  g_autoptr (LegioUnit) pikes = legio_test_unit ("HI*PK,Sh");
  g_autoptr (LegioUnit) legion = legio_test_unit ("HI*Pi,Sh");
  const LegioStrength strength = strength_of (pikes);
  LegioCombat combat = { LEGIO_DUEL, FALSE, { { pikes }, { legion } }, { strength, strength } };
  LegioValue value;
  int number;

  assert_int_equal (strength.hits, 8);
  assert_int_equal (strength.stands, 2);
  assert_false (legio_combat_varies_with_losses (&combat));

  assert_true (legio_combat_factor (&combat, LEGIO_ATTACKER, &value, &number, NULL));
  assert_int_equal (number, 120);
  combat.later_round = TRUE;
  assert_true (legio_combat_factor (&combat, LEGIO_ATTACKER, &value, &number, NULL));
  assert_int_equal (number, 60);

  assert_true (legio_combat_morale (&combat, LEGIO_DEFENDER, 3, &number, NULL));
  assert_int_equal (number, 90);
  assert_true (legio_combat_morale (&combat, LEGIO_DEFENDER, 4, &number, NULL));
  assert_int_equal (number, 85);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_stand_hits_on_its_factor_or_less),
    cmocka_unit_test (a_stand_goes_with_its_last_hit),
    cmocka_unit_test (the_quotient_gives_the_victory_score),
    cmocka_unit_test (the_deviation_falls_on_the_loser),
    cmocka_unit_test (morale_fails_by_a_margin),
    cmocka_unit_test (a_combat_reads_its_numbers_in_its_own_situation),
  };

  return legio_test_run (tests);
}
