/* SPDX-License-Identifier: MIT */

#include "cli/odds-output.h"

#include "cli/output.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"

#include <math.h>

/* A record is an array of strings. Most of a duel's are empty in a volley, and the other way round.
 */
static GPtrArray *
record_new (const LegioFight *fight)
{
  GPtrArray *record = g_ptr_array_new_with_free_func (g_free);

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    g_ptr_array_add (record, legio_shorthand_write (fight->fighters[role].state.unit));
  return record;
}

static void
add_factor (GPtrArray *record, LegioValue factor)
{
  g_ptr_array_add (record, g_strdup (legio_value_field (factor)));
}

/* Lasts to the end of the enclosing block. */
#define DECIMAL(number)                                                                            \
  g_ascii_formatd ((char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 }, G_ASCII_DTOSTR_BUF_SIZE, "%.9f", (number))

/* NAN leaves a field empty. */
static void
add_numbers (GPtrArray *record, const LegioDiceStyle *style, const double *numbers, gsize n_numbers)
{
  for (gsize i = 0; i < n_numbers; i++)
    g_ptr_array_add (
        record, isnan (numbers[i]) || style->factors_only ? NULL : g_strdup (DECIMAL (numbers[i])));
}

static void
add_hits (GPtrArray *record, gboolean given, const double *chances, guint most)
{
  GString *hits = g_string_new (NULL);

  for (guint i = 0; given && i <= most; i++)
    legio_text_add (hits, " ", "%s", DECIMAL (chances[i]));
  g_ptr_array_add (record, g_string_free (hits, FALSE));
}

static void
print_with_trials (GPtrArray *record, const LegioDiceStyle *style, LegioContest own,
                   const double *trials)
{
  for (LegioContest contest = 0; contest < LEGIO_N_CONTESTS; contest++)
    for (guint i = 0; i < LEGIO_MAX_TRIALS && style->trials[contest][i].column != NULL; i++)
      add_numbers (record, style, contest == own ? &trials[i] : &(double){ NAN }, 1);
  legio_print_fields ((const char *const *) record->pdata, record->len);
}

void
legio_print_odds_header (const LegioRules *rules)
{
  static const char *const columns[] = { "attacker",        "defender",
                                         "attacker_factor", "defender_factor",
                                         "attacker_holds",  "defender_holds",
                                         "neither",         "attacker_losses",
                                         "defender_losses", "rounds",
                                         "attacks",         "falls_back",
                                         "destroyed",       "hits" };
  const LegioDiceStyle *style = legio_odds_style (rules);
  g_autoptr (GArray) header = g_array_new (FALSE, FALSE, sizeof (char *));

  g_array_append_vals (header, columns, G_N_ELEMENTS (columns));
  for (LegioContest contest = 0; style != NULL && contest < LEGIO_N_CONTESTS; contest++)
    for (guint i = 0; i < LEGIO_MAX_TRIALS && style->trials[contest][i].column != NULL; i++)
      g_array_append_val (header, style->trials[contest][i].column);
  legio_print_fields ((const char *const *) header->data, header->len);
}

void
legio_print_duel_record (const LegioFight *fight, const LegioDuel *duel)
{
  g_autoptr (GPtrArray) record = record_new (fight);
  const double numbers[] = { duel->holds[LEGIO_ATTACKER],
                             duel->holds[LEGIO_DEFENDER],
                             duel->neither,
                             duel->losses[LEGIO_ATTACKER],
                             duel->losses[LEGIO_DEFENDER],
                             duel->rounds,
                             duel->has_attack_test ? duel->attacks : NAN,
                             NAN,
                             NAN };
  const double *hits = duel->hits[LEGIO_ATTACKER];
  const guint most = duel->most_hits[LEGIO_ATTACKER];

  add_factor (record, duel->first_factor[LEGIO_ATTACKER]);
  add_factor (record, duel->first_factor[LEGIO_DEFENDER]);
  add_numbers (record, duel->style, numbers, G_N_ELEMENTS (numbers));
  add_hits (record, hits[most] > 0, hits, most);
  print_with_trials (record, duel->style, LEGIO_DUEL, duel->trials);
}

void
legio_print_volley_record (const LegioFight *fight, const LegioVolley *volley)
{
  g_autoptr (GPtrArray) record = record_new (fight);
  const double numbers[] = { NAN,
                             NAN,
                             NAN,
                             NAN,
                             volley->losses,
                             NAN,
                             NAN,
                             volley->style->drives_back ? volley->falls_back : NAN,
                             volley->destroyed };

  add_factor (record, volley->factor);
  g_ptr_array_add (record, NULL);
  add_numbers (record, volley->style, numbers, G_N_ELEMENTS (numbers));
  add_hits (record, !volley->style->factors_only, volley->hits, volley->most_hits);
  print_with_trials (record, volley->style, LEGIO_VOLLEY, volley->trials);
}
