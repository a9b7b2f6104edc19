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
  assert_false (legio_matchup_is_unanswered (mirror, 0, &nearest));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_enemy_with_no_answer_is_named),
  };

  return legio_test_run (tests);
}
