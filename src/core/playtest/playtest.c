/* SPDX-License-Identifier: MIT */

#include "core/playtest/playtest.h"

#include "core/playtest/series.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

static void
opponent_free (gpointer data)
{
  LegioOpponent *opponent = data;

  legio_roster_unref (opponent->roster);
  g_clear_error (&opponent->failure);
  g_free (opponent);
}

static LegioOpponent *
add_opponent (GPtrArray *opponents, const LegioOpponent *like)
{
  LegioOpponent *opponent = g_memdup2 (like, sizeof *like);

  legio_roster_ref (opponent->roster);
  if (like->failure != NULL)
    opponent->failure = g_error_copy (like->failure);
  g_ptr_array_add (opponents, opponent);
  return opponent;
}

static void
playtest_clear (gpointer data)
{
  LegioPlaytest *playtest = data;

  for (LegioEntrant entrant = 0; entrant < LEGIO_N_ENTRANTS; entrant++)
    g_clear_pointer (&playtest->rosters[entrant], legio_roster_unref);
  g_ptr_array_unref (playtest->opponents);
  g_ptr_array_unref (playtest->left_out);
  g_free (playtest->caveat);
  g_free (playtest->by_terrain);
  g_free (playtest->accounts);
  g_clear_pointer (&playtest->outcomes, g_array_unref);
}

LegioPlaytest *
legio_playtest_ref (const LegioPlaytest *playtest)
{
  return g_atomic_rc_box_acquire ((LegioPlaytest *) playtest);
}

void
legio_playtest_unref (LegioPlaytest *playtest)
{
  g_atomic_rc_box_release_full (playtest, playtest_clear);
}

static guint
count_rows (const LegioPlaytest *playtest)
{
  return playtest->rosters[LEGIO_TESTED]->rows->len;
}

/* With no opponents. */
static LegioPlaytest *
new_blank (const LegioPlaytestPlan *plan)
{
  LegioPlaytest *playtest = g_atomic_rc_box_new0 (LegioPlaytest);

  for (LegioEntrant entrant = 0; entrant < LEGIO_N_ENTRANTS; entrant++)
    if (plan->rosters[entrant] != NULL)
      playtest->rosters[entrant] = legio_roster_ref (plan->rosters[entrant]);
  playtest->player = plan->player;
  playtest->opponent_player = plan->opponent_player;
  playtest->terrain = plan->terrain;
  playtest->size = plan->size;
  playtest->first_seed = plan->first_seed;
  playtest->caveat = g_strdup (plan->caveat);
  playtest->opponents = g_ptr_array_new_with_free_func (opponent_free);
  playtest->left_out = g_ptr_array_new_with_free_func (opponent_free);
  playtest->by_terrain = g_new0 (LegioTally, plan->terrain->types->len);
  if (plan->keeps_accounts)
    playtest->accounts = g_new0 (LegioRowAccount, count_rows (playtest));
  if (plan->keeps_outcomes)
    playtest->outcomes = g_array_new (FALSE, FALSE, sizeof (LegioOutcomePair));
  return playtest;
}

/* With the same terms, and no opponents. */
static LegioPlaytest *
new_blank_like (const LegioPlaytest *like)
{
  return new_blank (&(LegioPlaytestPlan){
      .rosters = { like->rosters[LEGIO_TESTED], like->rosters[LEGIO_RIVAL] },
      .player = like->player,
      .opponent_player = like->opponent_player,
      .terrain = like->terrain,
      .size = like->size,
      .first_seed = like->first_seed,
      .keeps_accounts = like->accounts != NULL,
      .keeps_outcomes = like->outcomes != NULL,
      .caveat = like->caveat,
  });
}

static LegioPlaytest *
copy_playtest (const LegioPlaytest *playtest)
{
  LegioPlaytest *copy = new_blank_like (playtest);

  /* Sharing this is also what marks it as a continuation. */
  g_ptr_array_unref (copy->left_out);
  copy->left_out = g_ptr_array_ref (playtest->left_out);
  copy->n_seeds = playtest->n_seeds;
  copy->overall = playtest->overall;
  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
    add_opponent (copy->opponents, opponent);
  for (guint i = 0; i < playtest->terrain->types->len; i++)
    copy->by_terrain[i] = playtest->by_terrain[i];
  for (guint i = 0; copy->accounts != NULL && i < count_rows (playtest); i++)
    copy->accounts[i] = playtest->accounts[i];
  if (copy->outcomes != NULL)
    g_array_append_vals (copy->outcomes, playtest->outcomes->data, playtest->outcomes->len);
  return copy;
}

gboolean
legio_playtest_check_army (const LegioRoster *roster, const LegioRoster *tested, GError **error)
{
  if (!g_str_equal (roster->rules->id, tested->rules->id))
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” is under the rules “%s”, and “%s” under “%s”. Put both under the same "
                    "rules."),
                 legio_roster_title (roster), roster->rules->name, legio_roster_title (tested),
                 tested->rules->name);
  else if (legio_roster_units (roster) == 0)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” has no units. Add some troops to it."), legio_roster_title (roster));
  else
    return TRUE;
  return FALSE;
}

LegioPlaytest *
legio_playtest_new (const LegioPlaytestPlan *plan, GError **error)
{
  const LegioRoster *tested = plan->rosters[LEGIO_TESTED];
  LegioPlaytest *playtest;
  LegioRulebook book;

  if (!legio_rulebook_init (&book, tested->rules, error))
    return NULL;
  for (LegioEntrant entrant = 0; entrant < LEGIO_N_ENTRANTS; entrant++)
    if (plan->rosters[entrant] != NULL &&
        !legio_playtest_check_army (plan->rosters[entrant], tested, error))
      return NULL;

  playtest = new_blank (plan);
  for (guint i = 0; i < plan->opponents->len; i++)
    {
      LegioOpponent opponent = { plan->opponents->pdata[i], i };

      legio_playtest_check_army (opponent.roster, tested, &opponent.failure);
      add_opponent (opponent.failure != NULL ? playtest->left_out : playtest->opponents, &opponent);
      g_clear_error (&opponent.failure);
    }
  return playtest;
}

gboolean
legio_playtest_is_done (const LegioPlaytest *playtest, guint n_seeds)
{
  return playtest->n_seeds >= n_seeds || playtest->opponents->len == 0;
}

gboolean
legio_playtest_continues (const LegioPlaytest *playtest, const LegioPlaytest *earlier)
{
  return playtest->left_out == earlier->left_out && playtest->n_seeds >= earlier->n_seeds;
}

gboolean
legio_playtest_compares (const LegioPlaytest *playtest)
{
  return playtest->rosters[LEGIO_RIVAL] != NULL;
}

static guint
count_entrants (const LegioPlaytest *playtest)
{
  return legio_playtest_compares (playtest) ? LEGIO_N_ENTRANTS : 1;
}

/* Those of both versions. */
static guint
count_battles_a_seed (const LegioPlaytest *playtest)
{
  return playtest->opponents->len * count_entrants (playtest);
}

guint
legio_playtest_count_battles (const LegioPlaytest *playtest)
{
  return playtest->n_seeds * count_battles_a_seed (playtest);
}

/* All but its outcome, counting from a seed. */
static LegioPlayedBattle
locate (const LegioPlaytest *playtest, guint32 seed, guint index)
{
  const guint pair = index / count_entrants (playtest);

  return (LegioPlayedBattle){ seed + pair / playtest->opponents->len,
                              pair % playtest->opponents->len, index % count_entrants (playtest) };
}

LegioPlayedBattle
legio_playtest_get_battle (const LegioPlaytest *playtest, guint index)
{
  LegioPlayedBattle battle = locate (playtest, playtest->first_seed, index);

  battle.outcome =
      g_array_index (playtest->outcomes, LegioOutcomePair, index / count_entrants (playtest))
          .outcomes[battle.entrant];
  return battle;
}

static LegioPairing
pair_up (const LegioPlaytest *playtest, LegioPlayedBattle battle)
{
  const LegioOpponent *opponent = playtest->opponents->pdata[battle.opponent];

  return (LegioPairing){ playtest->rosters[battle.entrant], opponent->roster,  playtest->player,
                         playtest->opponent_player,         playtest->terrain, playtest->size };
}

LegioGame *
legio_playtest_record (const LegioPlaytest *playtest, guint index, const LegioProgress *progress,
                       GError **error)
{
  const LegioPlayedBattle battle = locate (playtest, playtest->first_seed, index);
  const LegioPairing pairing = pair_up (playtest, battle);

  return legio_pairing_record (&pairing, battle.seed, progress, error);
}

/* The battles of some seeds. Each writes only to its own places, so the threads need no lock. */
typedef struct {
  const LegioPlaytest *playtest;
  guint32 first_seed;
  guint n_seeds;
  guint n_battles;
  LegioOutcomePair *pairs;
  LegioRowAccount *accounts; /* by pair and then by row; or NULL */
  GError **failures;         /* by battle */
} Batch;

/* A LegioBattleFunc whose seeds are the batch's indexes. */
static gboolean
play_one (gconstpointer data, guint32 index, LegioResults *results, GError **error)
{
  const Batch *batch = data;
  const gsize pair = index / count_entrants (batch->playtest);
  const LegioPlayedBattle battle = locate (batch->playtest, batch->first_seed, index);
  const LegioPairing pairing = pair_up (batch->playtest, battle);
  LegioRowAccount *rows = batch->accounts != NULL && battle.entrant == LEGIO_TESTED
                              ? &batch->accounts[pair * count_rows (batch->playtest)]
                              : NULL;

  legio_pairing_play_with_accounts (&pairing, battle.seed, results, rows, &batch->failures[index]);
  batch->pairs[pair].outcomes[battle.entrant] =
      results->won * LEGIO_WON + results->drawn * LEGIO_DRAWN;
  return TRUE;
}

static LegioPlaytest *
add_batch (const Batch *batch)
{
  LegioPlaytest *next = copy_playtest (batch->playtest);
  const guint n_opponents = next->opponents->len;
  const gsize n_rows = count_rows (next);

  for (gsize i = 0; i < batch->n_seeds; i++)
    {
      const LegioOutcomePair *pairs = &batch->pairs[i * n_opponents];
      const guint type = legio_pairing_terrain_type (next->terrain, batch->first_seed + i);

      legio_tally_add_seed (&next->overall, pairs, n_opponents);
      legio_tally_add_seed (&next->by_terrain[type], pairs, n_opponents);
      LEGIO_FOREACH (LegioOpponent, opponent, next->opponents)
        legio_tally_add_seed (&opponent->tally, pairs++, 1);
    }
  for (gsize i = 0; batch->accounts != NULL && i < n_rows * n_opponents * batch->n_seeds; i++)
    {
      next->accounts[i % n_rows].destroyed += batch->accounts[i].destroyed;
      next->accounts[i % n_rows].lost += batch->accounts[i].lost;
    }
  if (next->outcomes != NULL)
    g_array_append_vals (next->outcomes, batch->pairs, batch->n_seeds * n_opponents);
  next->n_seeds += batch->n_seeds;
  return next;
}

/* The first against that opponent, or NULL. */
static GError *
find_failure (const Batch *batch, guint opponent)
{
  for (guint i = 0; i < batch->n_battles; i++)
    {
      const LegioPlayedBattle battle = locate (batch->playtest, batch->first_seed, i);

      if (battle.opponent == opponent && batch->failures[i] != NULL)
        return legio_series_blame_seed (battle.seed, batch->failures[i]);
    }
  return NULL;
}

static LegioPlaytest *
start_again (const Batch *batch)
{
  LegioPlaytest *next = new_blank_like (batch->playtest);

  LEGIO_FOREACH (const LegioOpponent, opponent, batch->playtest->left_out)
    add_opponent (next->left_out, opponent);
  for (guint i = 0; i < batch->playtest->opponents->len; i++)
    {
      const LegioOpponent *opponent = batch->playtest->opponents->pdata[i];
      GError *failure = find_failure (batch, i);

      add_opponent (failure != NULL ? next->left_out : next->opponents,
                    &(LegioOpponent){ opponent->roster, opponent->place })
          ->failure = failure;
    }
  return next;
}

LegioPlaytest *
legio_playtest_play_on (const LegioPlaytest *playtest, guint n_seeds, guint n_battles, guint n_jobs,
                        LegioProgress *progress, GError **error)
{
  const guint a_seed = count_battles_a_seed (playtest);
  Batch batch = { playtest, playtest->first_seed + playtest->n_seeds };
  LegioPlaytest *next = NULL;
  LegioResults results;
  gsize n_pairs;

  if (legio_playtest_is_done (playtest, n_seeds))
    return legio_playtest_ref (playtest);

  batch.n_seeds = CLAMP (n_battles / a_seed, 1, n_seeds - playtest->n_seeds);
  batch.n_battles = batch.n_seeds * a_seed;
  n_pairs = (gsize) batch.n_seeds * playtest->opponents->len;
  batch.pairs = g_new0 (LegioOutcomePair, n_pairs);
  batch.failures = g_new0 (GError *, batch.n_battles);
  if (playtest->accounts != NULL)
    batch.accounts = g_new0 (LegioRowAccount, n_pairs * count_rows (playtest));

  if (legio_series_play (&(LegioSeries){ 0, batch.n_battles, n_jobs, progress }, play_one, &batch,
                         &results, error))
    next = legio_results_count (&results) < batch.n_battles ? start_again (&batch)
                                                            : add_batch (&batch);

  for (guint i = 0; i < batch.n_battles; i++)
    g_clear_error (&batch.failures[i]);
  g_free (batch.failures);
  g_free (batch.accounts);
  g_free (batch.pairs);
  return next;
}

double
legio_playtest_average (const LegioPlaytest *playtest, LegioPoints sum)
{
  return (double) sum / LEGIO_POINT / MAX (legio_tally_count (&playtest->overall), 1);
}

static gboolean
rows_field_the_same (const LegioRow *a, const LegioRow *b)
{
  g_autofree char *first = legio_shorthand_write (a->unit);
  g_autofree char *second = legio_shorthand_write (b->unit);

  return a->count == b->count && g_str_equal (first, second) && g_strcmp0 (a->ally, b->ally) == 0 &&
         g_strcmp0 (a->entry, b->entry) == 0;
}

gboolean
legio_rosters_field_the_same (const LegioRoster *a, const LegioRoster *b)
{
  gboolean same = a->rows->len == b->rows->len && g_strcmp0 (a->list_id, b->list_id) == 0;

  for (guint i = 0; same && i < a->rows->len; i++)
    same = rows_field_the_same (legio_roster_row (a, i), legio_roster_row (b, i));
  return same;
}
