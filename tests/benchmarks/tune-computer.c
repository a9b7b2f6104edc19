/* SPDX-License-Identifier: MIT */

/* Plays the computer, with other weights if any are given, and the same army on both sides.
 * docs/testing.md says how to tune it with this. */

#include "core/game/play.h"
#include "core/game/players/computer/computer.h"
#include "core/game/players/players.h"
#include "core/game/seeded-dice.h"
#include "core/playtest/pairing.h"
#include "tests/support/lopsided-armies.h"

#define WEIGHT(name)                                                                               \
  {                                                                                                \
    G_STRINGIFY (name), offsetof (LegioWeights, name)                                              \
  }

static const struct {
  const char *name;
  gsize offset;
} weights[] = {
  WEIGHT (advance),     WEIGHT (impatience), WEIGHT (boredom),     WEIGHT (desperation),
  WEIGHT (retreat),     WEIGHT (steadiness), WEIGHT (distraction), WEIGHT (danger),
  WEIGHT (outnumbered), WEIGHT (flank),      WEIGHT (pinned),      WEIGHT (opportunity),
  WEIGHT (shooting),    WEIGHT (exposure),   WEIGHT (line),        WEIGHT (ground),
  WEIGHT (cover),       WEIGHT (heading),    WEIGHT (joiners),     WEIGHT (follow_up),
  WEIGHT (aftermath),   WEIGHT (caution),    WEIGHT (morale),      WEIGHT (finishing),
  WEIGHT (skirmishing), WEIGHT (caught),     WEIGHT (leaving),     WEIGHT (leading)
};

G_STATIC_ASSERT (G_N_ELEMENTS (weights) == sizeof (LegioWeights) / sizeof (double));

/* In the search for slopes, each weight is this many times greater or smaller. */
#define SPREAD 1.5

static int n_battles = 312;
static int first_seed;
static char **armies;
static char **opponents;
static gboolean slopes;

static const GOptionEntry options[] = {
  { "battles", 'n', 0, G_OPTION_ARG_INT, &n_battles, "For each line", "N" },
  { "seed", 's', 0, G_OPTION_ARG_INT, &first_seed, "The first: below 500000, to tune", "N" },
  { "army", 'a', 0, G_OPTION_ARG_STRING_ARRAY, &armies,
    "An id, codes with + between them, or “all” for each standard army in turn", "ARMY" },
  { "against", 'p', 0, G_OPTION_ARG_STRING_ARRAY, &opponents, "By default, computer", "PLAYER" },
  { "slopes", 0, 0, G_OPTION_ARG_NONE, &slopes, "Find what raising each weight gains" },
  G_OPTION_ENTRY_NULL,
};

typedef struct {
  double sum;
  guint count;
} Mean;

typedef struct {
  Mean score;
  Mean south[LEGIO_N_GRID_SHAPES];
  Mean night;
  Mean turns;
  Mean by_weight[G_N_ELEMENTS (weights)][2]; /* the score with it lowered, and raised */
  guint32 digest;                            /* of every order: the same for the same games */
} Tally;

static void
add (Mean *mean, double value)
{
  mean->sum += value;
  mean->count++;
}

static double
mean_of (Mean mean)
{
  return mean.sum / MAX (mean.count, 1);
}

static double *
weight_in (LegioWeights *set, guint index)
{
  return G_STRUCT_MEMBER_P (set, weights[index].offset);
}

static LegioRoster *
new_army (const char *name, guint32 seed)
{
  g_autoptr (GPtrArray) all =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  if (g_str_equal (name, "all"))
    return legio_roster_new_from_army (all->pdata[seed % all->len]);
  return g_ascii_islower (name[0]) ? legio_test_roster (name) : legio_test_army_of (name);
}

static double
score_for (const LegioPosition *position, LegioSide side)
{
  return position->drawn ? 0.5 : position->winner == side;
}

static double
play (const LegioPairing *pairing, const LegioWeights *candidate, guint32 seed, Tally *tally)
{
  const LegioPlayer *opponent = pairing->opponent_player;
  const LegioSide side = legio_pairing_side (seed);
  g_autoptr (LegioBattle) battle = legio_pairing_set_up (pairing, seed, NULL);
  g_autoptr (LegioSetup) setup = legio_setup_new (battle, NULL, NULL);
  g_autoptr (LegioPosition) position = legio_position_new (setup, NULL);
  gpointer ours = legio_computer_new_memory (setup, candidate);
  gpointer theirs = opponent->new_memory != NULL ? opponent->new_memory (setup) : NULL;
  LegioSeededDice dice = { seed };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);

  while (position->awaiting != LEGIO_AWAIT_NOTHING)
    {
      const LegioOrder order = position->asked == side ? pairing->player->decide (ours, position)
                                                       : opponent->decide (theirs, position);
      g_autoptr (GError) error = NULL;

      if (!legio_position_apply (position, &order, &cup, NULL, &error))
        g_error ("Seed %u: %s", seed, error->message);
      tally->digest = tally->digest * 31 + order.body * 8 + order.facing;
      for (guint i = 0; i < order.n_legs; i++)
        tally->digest = tally->digest * 31 + order.legs[i].cell;
    }
  pairing->player->free_memory (ours);
  if (theirs != NULL)
    opponent->free_memory (theirs);

  add (&tally->score, score_for (position, side));
  add (&tally->south[setup->board.grid.shape], score_for (position, LEGIO_SIDE_SOUTH));
  add (&tally->night, position->ending == LEGIO_ENDING_NIGHT);
  add (&tally->turns, position->turn);
  return score_for (position, side);
}

/* For slopes, every weight is raised or lowered at random in each battle, so that one run measures
 * them all. */
static Tally
play_all (const char *army, const LegioPlayer *opponent, const LegioWeights *base)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (first_seed);
  Tally tally = { 0 };

  for (int seed = first_seed; seed < first_seed + n_battles; seed++)
    {
      g_autoptr (LegioRoster) roster = new_army (army, seed);
      const LegioPairing pairing = { roster, roster, &legio_computer_player, opponent,
                                     roster->rules->terrain };
      const guint32 raised = g_rand_int (random);
      LegioWeights candidate = *base;
      double score;

      for (guint i = 0; i < G_N_ELEMENTS (weights) && slopes; i++)
        *weight_in (&candidate, i) *= (raised >> i & 1) != 0 ? SPREAD : 1 / SPREAD;
      score = play (&pairing, &candidate, seed, &tally);
      for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
        add (&tally.by_weight[i][raised >> i & 1], score);
    }
  return tally;
}

/* `changes` is such as "danger=0.2,line=0", or a style's id. */
static gboolean
parse_weights (const char *changes, LegioWeights *set)
{
  g_auto (GStrv) words = g_strsplit_set (changes, "=,", -1);

  *set = legio_steady_weights;
  if (g_str_equal (changes, legio_cautious_player.id))
    *set = legio_cautious_weights;
  else if (g_str_equal (changes, legio_bold_player.id))
    *set = legio_bold_weights;
  else if (!g_str_equal (changes, legio_computer_player.id))
    for (char **word = words; *word != NULL; word += 2)
      {
        guint i = 0;

        while (i < G_N_ELEMENTS (weights) && !g_str_equal (word[0], weights[i].name))
          i++;
        if (i == G_N_ELEMENTS (weights) || word[1] == NULL)
          return FALSE;
        *weight_in (set, i) = g_ascii_strtod (word[1], NULL);
      }
  return TRUE;
}

static gboolean
report (const char *changes, const char *army, const char *against)
{
  const LegioPlayer *opponent = legio_player_require (against, NULL);
  LegioWeights set;
  Tally tally;

  if (opponent == NULL || !parse_weights (changes, &set))
    {
      g_printerr ("Cannot try %s against %s.\n", changes, against);
      return FALSE;
    }

  tally = play_all (army, opponent, &set);
  g_print ("%s\t%s\t%s\t%.3f\t%.3f\t%.3f\t%.2f\t%.1f\t%08x\n", changes, army, against,
           mean_of (tally.score), mean_of (tally.south[LEGIO_GRID_SQUARE]),
           mean_of (tally.south[LEGIO_GRID_HEX]), mean_of (tally.night), mean_of (tally.turns),
           tally.digest);
  for (guint i = 0; i < G_N_ELEMENTS (weights) && slopes; i++)
    g_print ("  %s=%g\t%+.3f\n", weights[i].name, *weight_in (&set, i),
             mean_of (tally.by_weight[i][TRUE]) - mean_of (tally.by_weight[i][FALSE]));
  return TRUE;
}

int
main (int argc, char **argv)
{
  static const char *const all[] = { "all", NULL };
  static const char *const computer[] = { "computer", NULL };
  g_autoptr (GOptionContext) context = g_option_context_new ("[STYLE | NAME=VALUE,...]...");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }

  g_print ("weights\tarmy\tagainst\tscore\tsouth_squares\tsouth_hexes\tnight\tturns\tdigest\n");
  for (int i = MIN (1, argc - 1); i < argc; i++)
    for (const char *const *army = armies != NULL ? (gpointer) armies : all; *army != NULL; army++)
      for (const char *const *against = opponents != NULL ? (gpointer) opponents : computer;
           *against != NULL; against++)
        if (!report (i > 0 ? argv[i] : computer[0], *army, *against))
          return 1;
  return 0;
}
