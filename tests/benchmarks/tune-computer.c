/* SPDX-License-Identifier: MIT */

/* Usage: tune-computer BATTLES NAME=VALUE...
 * Plays the computer with one weight changed against the computer as it is, with the same standard
 * army on both sides, and prints the score of each change. docs/computer-player.md says how. */

#include "core/game/players/computer/computer.h"
#include "core/playtest/pairing.h"
#include "core/playtest/series.h"
#include "tests/support/support.h"

#define WEIGHT(name)                                                                               \
  {                                                                                                \
#name, &candidate.name                                                                         \
  }

static LegioWeights candidate;

static const struct {
  const char *name;
  double *value;
} weights[] = { WEIGHT (advance),   WEIGHT (impatience),  WEIGHT (danger),   WEIGHT (outnumbered),
                WEIGHT (flank),     WEIGHT (opportunity), WEIGHT (shooting), WEIGHT (exposure),
                WEIGHT (line),      WEIGHT (ground),      WEIGHT (heading),  WEIGHT (joiners),
                WEIGHT (eagerness), WEIGHT (caution) };

static gpointer
new_candidate (const LegioSetup *setup)
{
  return legio_computer_new_memory (setup, &candidate);
}

static gboolean
play (gconstpointer data, guint32 seed, LegioResults *results, GError **error)
{
  const GPtrArray *armies = data;
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[seed % armies->len]);
  LegioPlayer player = legio_computer_player;

  player.new_memory = new_candidate;
  return legio_pairing_play (
      &(LegioPairing){ roster, roster, &player, &legio_computer_player, roster->rules->terrain },
      seed, results, error);
}

static gboolean
change_weight (const char *change)
{
  g_auto (GStrv) words = g_strsplit (change, "=", 2);

  candidate = legio_steady_weights;
  for (guint i = 0; i < G_N_ELEMENTS (weights) && g_strv_length (words) == 2; i++)
    if (g_str_equal (words[0], weights[i].name))
      {
        *weights[i].value = g_ascii_strtod (words[1], NULL);
        return TRUE;
      }
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  for (int i = 2; i < argc; i++)
    {
      const LegioSeries series = { 0, g_ascii_strtoull (argv[1], NULL, 10),
                                   g_get_num_processors () };
      LegioResults results;
      LegioScore score;

      if (!change_weight (argv[i]) || !legio_series_play (&series, play, armies, &results, NULL))
        {
          g_printerr ("Cannot try %s.\n", argv[i]);
          return 1;
        }
      score = legio_results_score (&results);
      g_print ("%s\t%.3f\t%.3f\t%.3f\n", argv[i], score.score, score.low, score.high);
    }
  return 0;
}
