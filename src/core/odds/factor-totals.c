/* SPDX-License-Identifier: MIT */

/* The procedure for rules whose tables are known but whose dice are not, as in Wars of Princes:
 * each unit's factor is totalled, and nothing is rolled. */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>

enum { TABLE_MELEE, TABLE_SHOOTING, TAG_ATTACKING };

/* clang-format off */
static const LegioNeed needs[LEGIO_MAX_NEEDS] = {
  [TABLE_MELEE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "melee",
    N_ ("There are no figures for melee.") },
  [TABLE_SHOOTING] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "shooting",
    N_ ("There are no figures for shooting.") },
  [TAG_ATTACKING] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "attacking",
    N_ ("The odds leave out whatever applies only to the attacker.") },
};
/* clang-format on */

static LegioSubject
melee_subject (const LegioFight *fight, LegioCombatRole role)
{
  LegioFight charge = *fight;

  legio_unit_state_add_tag (&charge.fighters[LEGIO_ATTACKER].state, TAG_ATTACKING);
  return legio_fight_subject (&charge, role);
}

/* That a factor is not in the source is an answer too, since nothing is worked out from it. */
static gboolean
read_factor (const LegioSubject *subject, guint table, LegioValue *factor, GError **error)
{
  *factor = legio_subject_read (subject, table);
  return factor->kind == LEGIO_VALUE_UNKNOWN ||
         legio_subject_require (subject, table, factor, error);
}

static gboolean
total_melee (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = melee_subject (fight, role);

      if (!read_factor (&subject, TABLE_MELEE, &duel->first_factor[role], error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
total_shooting (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioSubject shooter = legio_fight_subject (fight, LEGIO_ATTACKER);

  return legio_subject_check_shoots (&shooter, TABLE_SHOOTING, error) &&
         read_factor (&shooter, TABLE_SHOOTING, &volley->factor, error);
}

static void
explain (const LegioFight *fight, LegioContest contest, GPtrArray *factors)
{
  const LegioSubject shooter = legio_fight_subject (fight, LEGIO_ATTACKER);

  if (contest == LEGIO_VOLLEY)
    legio_explanation_add (factors, LEGIO_ATTACKER, _ ("Total factor"), &shooter, TABLE_SHOOTING);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES && contest == LEGIO_DUEL; role++)
    {
      const LegioSubject subject = melee_subject (fight, role);

      legio_explanation_add (factors, role, _ ("Total factor"), &subject, TABLE_MELEE);
    }
}

static const LegioDiceStyle style = {
  .factors_only = TRUE,
  .volley_legend = N_ ("Your unit’s total firing factor. A ? is not in the source."),
  .sheet_legend = N_ ("Total factors, in the open, front to front, within half range"),
  .sheet_note = N_ ("Each unit’s factor as it charges each enemy, by its number and type. A dash "
                    "is for no fight."),
};

const LegioProcedure legio_factors_procedure = {
  .id = "factors",
  .needs = needs,
  .style = &style,
  .duel = total_melee,
  .volley = total_shooting,
  .explain = explain,
};
