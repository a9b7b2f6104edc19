/* SPDX-License-Identifier: MIT */

#include "core/odds/rolls.h"

#include "core/base/percent.h"

#include <glib/gi18n.h>

gboolean
legio_unit_rolls (const LegioUnit *unit, const LegioScale *scale)
{
  return scale->die > 0 && legio_tag_test_is_set (&scale->when.unit) &&
         legio_unit_meets (unit, &scale->when);
}

gboolean
legio_roster_rolls (const LegioRoster *roster, const LegioScale *scale)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->count > 0 && legio_unit_rolls (row->unit, scale))
      return TRUE;
  return FALSE;
}

guint
legio_scale_count_faces (const LegioScale *scale, const LegioRung *rung, guint *first)
{
  guint count = 0;

  *first = 0;
  for (guint face = 1; face <= scale->die; face++)
    if (legio_scale_find_rung (scale, (int) face) == rung && count++ == 0)
      *first = face;
  return count;
}

char *
legio_scale_describe_face (const LegioScale *scale, guint face)
{
  const LegioRung *rung = legio_scale_find_rung (scale, (int) face);

  if (rung == NULL)
    return g_strdup ("–");
  return rung->label != NULL ? g_strdup (rung->label) : g_strdup_printf ("%u", rung->value);
}

static void
append_chances (GString *text, const LegioScale *scale)
{
  const char *separator = ": ";

  for (guint i = 0; i < scale->rungs->len; i++)
    {
      guint first;
      const guint faces =
          legio_scale_count_faces (scale, &g_array_index (scale->rungs, LegioRung, i), &first);
      g_autofree char *result = legio_scale_describe_face (scale, first);

      if (faces == 0)
        continue;
      g_string_append_printf (text, "%s%s\u00a0%s", separator, result,
                              LEGIO_CHANCE (faces / (double) scale->die));
      separator = C_ ("list", ", ");
    }
}

char *
legio_unit_describe_rolls (const LegioUnit *unit)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioScale, scale, unit->rules->dice.scales)
    if (legio_unit_rolls (unit, scale))
      {
        legio_text_add_line (text, "%s", scale->name);
        append_chances (text, scale);
      }
  return g_string_free (text, FALSE);
}

char *
legio_roster_describe_rolls (const LegioRoster *roster)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    LEGIO_FOREACH (const LegioScale, scale, roster->rules->dice.scales)
      if (row->count > 0 && legio_unit_rolls (row->unit, scale))
        {
          legio_text_add_line (text, "%s · %s", legio_row_title (row), scale->name);
          append_chances (text, scale);
        }
  return g_string_free (text, FALSE);
}

static gboolean
has_rolls (const LegioUnit *unit)
{
  LEGIO_FOREACH (const LegioScale, scale, unit->rules->dice.scales)
    if (legio_unit_rolls (unit, scale))
      return TRUE;
  return FALSE;
}

static void
roll_unit (GArray *rolls, const LegioRow *row, guint number, GRand *dice)
{
  LEGIO_FOREACH (const LegioScale, scale, row->unit->rules->dice.scales)
    if (legio_unit_rolls (row->unit, scale))
      {
        const LegioRoll roll = { row, number, scale,
                                 g_rand_int_range (dice, 1, (int) scale->die + 1) };

        g_array_append_val (rolls, roll);
      }
}

GArray *
legio_roster_roll (const LegioRoster *roster, GRand *dice, GError **error)
{
  g_autoptr (GArray) rolls = g_array_new (FALSE, FALSE, sizeof (LegioRoll));
  guint number = 1;
  guint rolling = 0;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const guint count = has_rolls (row->unit) ? row->count : 0;

      rolling += count;
      if (rolling > LEGIO_MAX_ROLLING_UNITS)
        {
          g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                       _ ("Legio rolls for at most %d units. Remove some from “%s”."),
                       LEGIO_MAX_ROLLING_UNITS, legio_roster_title (roster));
          return NULL;
        }
      for (guint i = 0; i < count; i++)
        roll_unit (rolls, row, number + i, dice);
      number += row->count;
    }
  return g_steal_pointer (&rolls);
}

char *
legio_rolls_describe (const GArray *rolls)
{
  GString *text = g_string_new (NULL);
  guint last = 0;

  for (guint i = 0; i < rolls->len; i++)
    {
      const LegioRoll *roll = &g_array_index (rolls, LegioRoll, i);
      g_autofree char *result = legio_scale_describe_face (roll->scale, roll->face);

      if (roll->number != last)
        /* Translators: a unit's name, and the number that it goes by. */
        legio_text_add_line (text, _ ("%s (no. %u)"), legio_row_title (roll->row), roll->number);
      last = roll->number;
      /* Translators: as in "Quality: Bold (rolled 4)". */
      legio_text_add (text, " · ", _ ("%s: %s (rolled %u)"), roll->scale->name, result, roll->face);
    }
  return g_string_free (text, FALSE);
}
