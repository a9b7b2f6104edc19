/* SPDX-License-Identifier: MIT */

/* One army against another, unit by unit. */

#include "core/odds/matchup.h"
#include "core/odds/odds-words.h"
#include "tests/support/support.h"

static void
an_enemy_with_no_answer_is_named (void **state)
{
  g_autoptr (LegioRoster) ours = legio_test_roster (NULL);
  g_autoptr (LegioRoster) theirs = legio_test_roster (NULL);
  g_autoptr (LegioMatchup) matchup = NULL;
  g_autoptr (LegioMatchup) mirror = NULL;
  g_autofree char *text = NULL;
  LegioRival nearest;

  legio_set_text (&legio_test_add (ours, 1, "HI*Pi")->name, "Hastati");
  legio_set_text (&legio_test_add (theirs, 1, "HI*PK")->name, "Phalanx");
  legio_test_add (theirs, 1, "LI*B");
  matchup = legio_matchup_new (ours, theirs, NULL, NULL);
  mirror = legio_matchup_new (ours, ours, NULL, NULL);
  text = legio_matchup_describe_unanswered (matchup);
  assert_string_equal (text,
                       "No answer to Phalanx in melee. The nearest is Hastati (20% at best).");
  assert_int_equal (legio_matchup_find_answer (mirror, 0, &nearest), LEGIO_ANSWERED);
}

/* The figure is that of the reference duel of pikes and pila. A General cannot be fought. */
static void
an_average_counts_each_unit_that_can_be_fought (void **state)
{
  g_autoptr (LegioRoster) theirs = legio_test_roster (NULL);
  g_autoptr (LegioUnit) pikes = legio_test_unit ("HI*PK,Sh");
  g_autoptr (LegioLineup) lineup = NULL;
  double chance;

  legio_test_add (theirs, 3, "HI*Pi,Sh");
  legio_test_add (theirs, 1, "General");
  lineup = legio_lineup_new (theirs, NULL);

  assert_true (legio_lineup_average (lineup, &(LegioUnitState){ pikes }, &chance, NULL));
  assert_near (chance, 0.691922, 5e-7);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_enemy_with_no_answer_is_named),
    cmocka_unit_test (an_average_counts_each_unit_that_can_be_fought),
  };

  return legio_test_run (tests);
}
