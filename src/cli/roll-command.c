/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "core/battlefield/random-terrain.h"
#include "core/odds/rolls.h"

#include <glib/gi18n.h>

static char *seed_text;

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed always gives the same rolls"),
    N_ ("N") },
  G_OPTION_ENTRY_NULL,
};

static void
print_records (const GArray *rolls)
{
  legio_print_record ("unit", "row", "scale", "roll", "result");
  for (guint i = 0; i < rolls->len; i++)
    {
      const LegioRoll *roll = &g_array_index (rolls, LegioRoll, i);
      g_autofree char *result = legio_scale_describe_face (roll->scale, roll->face);

      legio_print_record (legio_count_field (roll->number), legio_row_title (roll->row),
                          roll->scale->id, legio_count_field (roll->face), result);
    }
}

static LegioExit
report (const LegioInvocation *invocation, const LegioRoster *roster, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed_array (&seed, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rolls = legio_roster_roll (roster, dice, &error);
  g_autofree char *text = NULL;

  if (rolls == NULL)
    return legio_fail (error);
  if (invocation->tsv)
    print_records (rolls);
  if (rolls->len == 0)
    {
      legio_print_message (_ ("%s: no unit of this roster rolls before a battle."),
                           invocation->arguments[0]);
      return LEGIO_EXIT_NO;
    }

  if (!invocation->tsv)
    {
      text = legio_rolls_describe (rolls);
      /* Translators: a roster's name, and the number that the dice started from. */
      legio_print_line (_ ("%s · Seed %u"), legio_roster_title (roster), seed);
      legio_print_paragraph ("  ", text);
    }
  return LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GError) error = NULL;
  guint32 seed = legio_seed_pick ();

  if (seed_text != NULL && !legio_seed_parse (seed_text, &seed, &error))
    return legio_fail_option (error);

  roster = legio_invocation_load_roster (invocation, invocation->arguments[0]);
  return roster != NULL ? report (invocation, roster, seed) : LEGIO_EXIT_TROUBLE;
}

const LegioCommand legio_roll_command = {
  .name = "roll",
  .usage = N_ ("ROSTER"),
  .summary = N_ ("Roll the dice that come before a battle, such as for each general"),
  .details = N_ ("The exit status is 1 if the rules ask no roll of any of its units."),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
