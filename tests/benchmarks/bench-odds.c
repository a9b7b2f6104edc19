/* SPDX-License-Identifier: MIT */

/* A whole match-up, against rolling each of its duels and volleys 10,000 times. */

#include "core/odds/matchup.h"
#include "tests/support/bench.h"
#include "tests/support/simulation.h"

#define TRIALS 10000

static void
compute (gpointer data)
{
  const LegioMatchup *matchup = data;

  legio_matchup_unref (legio_matchup_new (matchup->armies[LEGIO_OURS]->roster,
                                          matchup->armies[LEGIO_THEIRS]->roster, NULL, NULL));
}

static void
simulate (gpointer data)
{
  const LegioMatchup *matchup = data;
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    for (guint own = 0; own < matchup->armies[whose]->kinds->len; own++)
      for (guint foe = 0; foe < matchup->armies[legio_matchup_other_army (whose)]->kinds->len;
           foe++)
        {
          const LegioFight fight = legio_fight_plain (
              &legio_lineup_kind (matchup->armies[whose], own)->state,
              &legio_lineup_kind (matchup->armies[legio_matchup_other_army (whose)], foe)->state);

          legio_simulate_duel (&fight, TRIALS, dice, &(LegioDuel){ 0 });
          if (legio_matchup_pairing (matchup, whose, own, foe)->has_volley)
            legio_simulate_volley (&fight, TRIALS, dice, &(LegioVolley){ 0 });
        }
}

int
main (void)
{
  g_autoptr (LegioRoster) ours = legio_test_roster ("early-republican-rome");
  g_autoptr (LegioRoster) theirs = legio_test_roster ("successors/seleucid");
  g_autoptr (LegioMatchup) matchup = legio_matchup_new (ours, theirs, NULL, NULL);

  return !legio_bench_compare (
      &(LegioBenchTask){ "Rome against the Seleucids, exactly", compute, matchup },
      &(LegioBenchTask){ "simulated", simulate, matchup }, 9, 0.05);
}
