/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/odds-output.h"
#include "cli/output.h"
#include "files/catalog/roster-rules.h"
#include "files/document/matchup-document.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("Write the match-up sheet, as .pdf, .png, .svg or .html"), N_ ("OUT") },
  G_OPTION_ENTRY_NULL,
};

static void
print_records (const LegioMatchup *matchup)
{
  const LegioLineup *ours = matchup->armies[LEGIO_OURS];
  const LegioLineup *theirs = matchup->armies[LEGIO_THEIRS];

  legio_print_odds_header (ours->roster->rules);
  for (guint own = 0; own < ours->kinds->len; own++)
    for (guint foe = 0; foe < theirs->kinds->len; foe++)
      {
        const LegioMatchupPairing *pairing = legio_matchup_pairing (matchup, LEGIO_OURS, own, foe);
        const LegioFight fight = legio_fight_plain (&legio_lineup_kind (ours, own)->state,
                                                    &legio_lineup_kind (theirs, foe)->state);

        if (pairing->has_duel)
          legio_print_duel_record (&fight, &pairing->duel);
      }
}

static LegioExit
report (const LegioInvocation *invocation, const LegioMatchup *matchup)
{
  g_autoptr (LegioDocument) document = legio_document_new_matchup (matchup, invocation->catalog);
  g_autoptr (GError) error = NULL;

  if (output != NULL)
    g_strfreev (legio_document_save (document, output, NULL, invocation->warnings, &error));
  if (error != NULL)
    return legio_fail (error);

  if (invocation->tsv)
    print_records (matchup);
  else if (output == NULL)
    {
      g_autofree char *text = document->kind->write_text (document);

      legio_print_paragraph ("", g_strchomp (text));
    }

  /* The text has them already. */
  if (invocation->tsv || output != NULL)
    LEGIO_FOREACH (const char, failure, matchup->failures)
      legio_print_message ("%s", failure);
  return matchup->failures->len > 0 ? LEGIO_EXIT_NO : LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioRoster) ours =
      legio_invocation_load_army (invocation, invocation->arguments[0], NULL);
  g_autoptr (LegioRoster) theirs =
      legio_invocation_load_army (invocation, invocation->arguments[1], NULL);
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  g_autoptr (LegioMatchup) matchup = NULL;
  g_autoptr (GError) error = NULL;

  if (ours == NULL || theirs == NULL)
    return LEGIO_EXIT_TROUBLE;

  legio_rules_add_warnings (ours->rules, LEGIO_PURPOSE_COMBAT, invocation->warnings);
  g_ptr_array_add (rosters, legio_roster_ref (ours));
  g_ptr_array_add (rosters, legio_roster_ref (theirs));
  legio_rosters_join (rosters, invocation->catalog, invocation->warnings);
  matchup =
      legio_matchup_new (rosters->pdata[LEGIO_OURS], rosters->pdata[LEGIO_THEIRS], NULL, &error);
  if (matchup != NULL)
    return report (invocation, matchup);
  legio_print_error (error);
  return LEGIO_EXIT_NO;
}

const LegioCommand legio_matchup_command = {
  .name = "matchup",
  .usage = N_ ("ROSTER ROSTER"),
  .summary = N_ ("Give the odds of every unit of one army against another’s"),
  .details = N_ ("A list’s id will do in place of a roster."),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
