/* SPDX-License-Identifier: MIT */

#include "core/game/reckoning.h"

void
legio_reckon_weapons (const LegioRulebook *book, const LegioUnitState *state, GPtrArray *weapons)
{
  const LegioTable *range = book->bindings[LEGIO_GAME_RANGE]->table;
  const LegioUnit *unit = state->unit;
  LegioSubject subject = { .own = *state };

  if (range == NULL)
    return;

  for (guint i = 0; i < unit->n_choices; i++)
    {
      subject.option = unit->choices[i].option;
      if (subject.option->group == range->each &&
          legio_table_read (range, &subject).kind != LEGIO_VALUE_NONE)
        g_ptr_array_add (weapons, (gpointer) subject.option);
    }

  subject.option = NULL;
  if (weapons->len == 0 && legio_table_read (range, &subject).kind != LEGIO_VALUE_NONE)
    g_ptr_array_add (weapons, NULL);
}

int
legio_reckon_cells (LegioPoints distance, LegioPoints share)
{
  const LegioPoints cell = LEGIO_POINT * LEGIO_POINT;

  return (int) MIN ((MAX (distance * share, 0) + cell - 1) / cell, LEGIO_POINTS_MAX / LEGIO_POINT);
}

LegioMeleeResult
legio_reckon_resolution (const LegioRulebook *book, LegioSide higher, int victory_score, int roll)
{
  const LegioResolution resolution =
      legio_resolve (legio_rulebook_scale (book, LEGIO_GAME_DEVIATION), victory_score, roll);
  LegioMeleeResult result = {
    .hits = resolution.rung->value,
    .falls_back = resolution.rung->falls_back,
    .fall_back = legio_rulebook_beaten_by (book, ABS (roll - victory_score)),
  };

  result.loses[higher] = resolution.higher_loses;
  result.loses[legio_side_other (higher)] = resolution.lower_loses;
  return result;
}

void
legio_reckon_dealing (guint hits, const guint *left, guint *dealt, guint n_units)
{
  for (guint before = 0; hits > 0 && hits != before;)
    {
      before = hits;
      for (guint i = 0; i < n_units && hits > 0; i++)
        if (dealt[i] < left[i])
          {
            dealt[i]++;
            hits--;
          }
    }
  for (guint i = 0; i < n_units; i++)
    if (left[i] > 0)
      {
        dealt[i] += hits;
        return;
      }
}

LegioPoints
legio_reckon_breaking_loss (LegioPoints points, guint break_point)
{
  return (points * break_point + 99) / 100;
}

/* The shares lost are compared in integers, over the product of the two armies' points. */
gboolean
legio_reckon_night (const LegioRulebook *book, const LegioPoints points[LEGIO_N_SIDES],
                    const LegioPoints losses[LEGIO_N_SIDES], LegioSide *winner)
{
  const gint64 margin = MIN (legio_rulebook_threshold (book, LEGIO_GAME_NIGHT_MARGIN), 101);
  const gint64 southern_lead = losses[LEGIO_SIDE_NORTH] * points[LEGIO_SIDE_SOUTH] -
                               losses[LEGIO_SIDE_SOUTH] * points[LEGIO_SIDE_NORTH];

  *winner = southern_lead > 0 ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH;
  return southern_lead != 0 &&
         100 * ABS (southern_lead) >= margin * points[LEGIO_SIDE_SOUTH] * points[LEGIO_SIDE_NORTH];
}
