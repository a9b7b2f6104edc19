/* SPDX-License-Identifier: MIT */

#include "core/playtest/playtest-words.h"

#include "core/base/text.h"
#include "core/game/players/players.h"

#include <glib/gi18n.h>
#include <math.h>

char *
legio_playtest_describe_title (const LegioRoster *roster)
{
  return g_strdup_printf (_ ("Playtest: %s"), legio_roster_title (roster));
}

const char *
legio_score_name_verdict (LegioScore score)
{
  const char *const verdicts[] = { _ ("weaker"), _ ("no clear difference"), _ ("stronger") };

  return verdicts[legio_score_compare_to_even (score) + 1];
}

const char *
legio_battle_outcome_name (LegioBattleOutcome outcome)
{
  const char *const names[] = { C_ ("battle", "Lost"), C_ ("battle", "Drawn"),
                                C_ ("battle", "Won") };

  return names[outcome];
}

char *
legio_score_describe_figure (LegioScore score)
{
  return g_strdup_printf ("%.*f", legio_score_count_decimals (score), score.score);
}

char *
legio_score_describe (LegioScore score)
{
  const int decimals = legio_score_count_decimals (score);

  /* Translators: a score from 0 to 1, and the bounds of its interval. */
  return g_strdup_printf (_ ("%.*f (%.*f to %.*f)"), decimals, score.score, decimals, score.low,
                          decimals, score.high);
}

char *
legio_score_describe_interval (LegioScore score)
{
  const int decimals = legio_score_count_decimals (score);

  /* Translators: the bounds of a score's interval. */
  return g_strdup_printf (_ ("%.*f to %.*f"), decimals, score.low, decimals, score.high);
}

/* Two, or more if a bound that clears 0 would be rounded to it. */
static int
count_decimals (LegioGain gain)
{
  return legio_score_count_decimals ((LegioScore){ 0, gain.low + 0.5, gain.high + 0.5 });
}

static char *
describe_signed (double number, int decimals)
{
  const gboolean zero = fabs (number) * pow (10, decimals) < 0.5;

  return g_strdup_printf ("%s%.*f", zero ? "" : number < 0 ? "−" : "+", decimals, fabs (number));
}

char *
legio_gain_describe (LegioGain gain)
{
  const int decimals = count_decimals (gain);
  g_autofree char *middle = describe_signed (gain.gain, decimals);
  g_autofree char *low = describe_signed (gain.low, decimals);
  g_autofree char *high = describe_signed (gain.high, decimals);

  /* Translators: a difference between two scores, or "none", and the bounds of its interval. */
  return g_strdup_printf (_ ("%s (%s to %s)"),
                          legio_gain_sign (gain) != 0 ? middle : C_ ("difference", "none"), low,
                          high);
}

static char *
describe_comparison (const LegioPlaytest *playtest)
{
  const char *const verdicts[] = {
    _ ("As the computer plays, this version does worse than the other: it scores %.*f against "
       "%.*f."),
    _ ("As the computer plays, these battles show no difference between the two versions. Chance "
       "could explain their scores of %.*f and %.*f."),
    _ ("As the computer plays, this version does better than the other: it scores %.*f against "
       "%.*f."),
  };
  const LegioGain gain = legio_tally_gain (&playtest->overall);
  const int decimals = count_decimals (gain);

  if (gain.gain == 0)
    return g_strdup (
        _ ("As the computer plays, the two versions score the same in these battles."));
  return g_strdup_printf (verdicts[legio_gain_sign (gain) + 1], decimals,
                          legio_tally_score (&playtest->overall, LEGIO_TESTED).score, decimals,
                          legio_tally_score (&playtest->overall, LEGIO_RIVAL).score);
}

static char *
describe_strength (const LegioPlaytest *playtest)
{
  const char *const against_one[] = {
    _ ("As the computer plays, this army is weaker than its opponent."),
    _ ("As the computer plays, these battles show no difference between this army and its "
       "opponent."),
    _ ("As the computer plays, this army is stronger than its opponent."),
  };
  const char *const against_many[] = {
    _ ("As the computer plays, this army is weaker than its opponents on the whole."),
    _ ("As the computer plays, these battles show no difference between this army and its "
       "opponents on the whole."),
    _ ("As the computer plays, this army is stronger than its opponents on the whole."),
  };
  const int verdict =
      legio_score_compare_to_even (legio_tally_score (&playtest->overall, LEGIO_TESTED)) + 1;
  g_autofree char *counts = NULL;
  guint stronger = 0;
  guint weaker = 0;

  if (playtest->opponents->len == 1)
    return g_strdup (against_one[verdict]);

  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
    {
      const int sign =
          legio_score_compare_to_even (legio_tally_score (&opponent->tally, LEGIO_TESTED));

      stronger += sign > 0;
      weaker += sign < 0;
    }
  if (stronger > 0 && weaker > 0)
    counts = g_strdup_printf (_ ("It clearly beats %u of the %u, and clearly loses to %u."),
                              stronger, playtest->opponents->len, weaker);
  else if (MAX (stronger, weaker) == playtest->opponents->len)
    counts = g_strdup (stronger > 0 ? _ ("It clearly beats every one.")
                                    : _ ("It clearly loses to every one."));
  else if (stronger + weaker > 0)
    counts = g_strdup_printf (stronger > 0 ? _ ("It clearly beats %u of the %u.")
                                           : _ ("It clearly loses to %u of the %u."),
                              stronger + weaker, playtest->opponents->len);
  return g_strjoin (" ", against_many[verdict], counts, NULL);
}

char *
legio_playtest_describe_verdict (const LegioPlaytest *playtest)
{
  if (playtest->n_seeds == 0)
    return g_strdup (_ ("No battle has been played."));
  return legio_playtest_compares (playtest) ? describe_comparison (playtest)
                                            : describe_strength (playtest);
}

static char *
describe_size (const LegioRoster *roster)
{
  return legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
}

char *
legio_roster_describe_with_size (const LegioRoster *roster)
{
  g_autofree char *size = describe_size (roster);

  return g_strdup_printf ("%s (%s)", legio_roster_title (roster), size);
}

static void
add_seeds (GString *text, const LegioPlaytest *playtest)
{
  const guint n_battles = legio_tally_count (&playtest->overall);

  legio_text_add (text, " ",
                  legio_playtest_compares (playtest)
                      ? ngettext ("From %u battle of each version, on seeds %u to %u.",
                                  "From %u battles of each version, on seeds %u to %u.", n_battles)
                      : ngettext ("From %u battle, on seeds %u to %u.",
                                  "From %u battles, on seeds %u to %u.", n_battles),
                  n_battles, playtest->first_seed, playtest->first_seed + playtest->n_seeds - 1);
}

static void
add_opponents_sizes (GString *text, const LegioPlaytest *playtest)
{
  LegioPoints least = G_MAXINT64;
  LegioPoints most = G_MININT64;
  g_autofree char *size = NULL;

  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
    {
      least = MIN (least, legio_roster_points (opponent->roster));
      most = MAX (most, legio_roster_points (opponent->roster));
    }
  size = legio_measure_describe (playtest->rosters[LEGIO_TESTED]->rules->measure, most);
  if (least < most)
    /* Translators: such as "261" and "285 points". */
    legio_text_add (text, " ", _ ("The opponents have %s to %s."), legio_points_local (least),
                    size);
  else
    legio_text_add (
        text, " ",
        ngettext ("The opponent has %s.", "The opponents have %s.", playtest->opponents->len),
        size);
}

char *
legio_playtest_describe_terms (const LegioPlaytest *playtest)
{
  const LegioRoster *rival = playtest->rosters[LEGIO_RIVAL];
  g_autofree char *size = describe_size (playtest->rosters[LEGIO_TESTED]);
  g_autofree char *rival_size = rival != NULL ? describe_size (rival) : NULL;
  GString *text = g_string_new (NULL);

  if (rival == NULL)
    /* Translators: such as "275 points". */
    legio_text_add (text, " ", _ ("The army has %s."), size);
  else
    /* Translators: such as "275 points", an army's name, and "273 points". */
    legio_text_add (text, " ", _ ("This version has %s. The other is “%s”, with %s."), size,
                    legio_roster_title (rival), rival_size);
  if (playtest->opponents->len > 0)
    add_opponents_sizes (text, playtest);
  if (playtest->size.width > 0)
    {
      g_autofree char *table = legio_table_size_describe_fully (&playtest->size);

      /* Translators: such as "120 × 90 cm, cells of 5 cm". */
      legio_text_add (text, " ", _ ("The table is %s."), table);
    }
  if (playtest->player != playtest->opponent_player)
    /* Translators: two players, such as "rush". */
    legio_text_add (text, " ", _ ("It is played by “%s”, against “%s”."), playtest->player->id,
                    playtest->opponent_player->id);
  else if (playtest->player != legio_players[0])
    legio_text_add (text, " ", _ ("Both sides are played by “%s”."), playtest->player->id);
  return g_string_free (text, FALSE);
}

char *
legio_playtest_describe_scope (const LegioPlaytest *playtest)
{
  g_autofree char *terms = legio_playtest_describe_terms (playtest);
  GString *text = g_string_new (NULL);

  if (playtest->n_seeds > 0)
    add_seeds (text, playtest);
  legio_text_add (text, " ", "%s", terms);
  return g_string_free (text, FALSE);
}

/* The army's own fault stops every battle alike, and is said once. */
static const char *
find_common_failure (const LegioPlaytest *playtest)
{
  const char *common = NULL;

  if (playtest->opponents->len > 0)
    return NULL;
  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->left_out)
    {
      if (common != NULL && !g_str_equal (common, opponent->failure->message))
        return NULL;
      common = opponent->failure->message;
    }
  return common;
}

/* Those whose points differ from the army's by more than a tenth of the greater. */
static guint
count_unequal_opponents (const LegioPlaytest *playtest)
{
  const LegioPoints own = legio_roster_points (playtest->rosters[LEGIO_TESTED]);
  guint count = 0;

  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
    {
      const LegioPoints theirs = legio_roster_points (opponent->roster);

      count += 10 * ABS (own - theirs) > MAX (own, theirs);
    }
  return count;
}

char *
legio_playtest_describe_warnings (const LegioPlaytest *playtest)
{
  const char *common = find_common_failure (playtest);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  const guint n_unequal = count_unequal_opponents (playtest);
  GString *text = g_string_new (common);
  LegioRulebook book;

  if (playtest->caveat != NULL)
    legio_text_add_line (text, "%s", playtest->caveat);
  if (n_unequal > 0)
    legio_text_add_line (text,
                         ngettext ("The sides are unequal: %u opponent differs from this army "
                                   "in points by more than a tenth.",
                                   "The sides are unequal: %u opponents differ from this army "
                                   "in points by more than a tenth.",
                                   n_unequal),
                         n_unequal);
  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->left_out)
    if (common == NULL)
      /* Translators: an opponent, and sentences that say why. */
      legio_text_add_line (text, _ ("“%s” is left out. %s"), legio_roster_title (opponent->roster),
                           opponent->failure->message);

  if (legio_rulebook_init (&book, playtest->rosters[LEGIO_TESTED]->rules, NULL))
    legio_rulebook_add_warnings (&book, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_text_add_line (text, "%s", warning->message);
  return g_string_free (text, FALSE);
}
