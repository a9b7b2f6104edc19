/* SPDX-License-Identifier: MIT */

#include "core/rules/dice.h"

gboolean
legio_scope_covers (const LegioScope *scope, LegioContest contest, LegioCombatRole role)
{
  return scope->contests[contest] && scope->roles[role];
}

const LegioRung *
legio_scale_find_rung (const LegioScale *scale, int number)
{
  const LegioRung *rungs = (const LegioRung *) scale->rungs->data;
  guint reached = 0;

  while (reached < scale->rungs->len &&
         number * LEGIO_POINT >= rungs[reached].from + rungs[reached].above)
    reached++;
  return reached > 0 ? &rungs[reached - 1] : NULL;
}
