/* SPDX-License-Identifier: MIT */

#include "core/rules/working-text.h"

#include <glib/gi18n.h>

static char *
describe_band (const LegioStep *step)
{
  const LegioModifier *modifier = step->modifier;
  const LegioBand *bands = (const LegioBand *) modifier->bands->data;
  const char *format;

  if (modifier->bands->len == 0)
    return g_strdup (modifier->label);

  if (step->band == 0)
    /* Translators: a step in a unit's cost, as in "Elite (base under 10)". */
    format = modifier->bands_read_total ? _ ("%s (total under %s)") : _ ("%s (base under %s)");
  else
    /* Translators: a step in a unit's cost, as in "Elite (base 10 or more)". */
    format = modifier->bands_read_total ? _ ("%s (total %s or more)") : _ ("%s (base %s or more)");

  return g_strdup_printf (format, modifier->label,
                          legio_points_local (bands[step->band > 0 ? step->band - 1 : 0].from));
}

static char *
describe_modifier (const LegioStep *step)
{
  g_autofree char *label = describe_band (step);

  if (step->amount.kind == LEGIO_VALUE_UNKNOWN)
    /* Translators: a modifier that compares two units, and the table that it compares. */
    return g_strdup_printf (_ ("%s: not applied, as “%s” is not known for both units"),
                            step->modifier->label, step->modifier->compare->name);
  if (step->times == LEGIO_POINT)
    return g_steal_pointer (&label);
  return g_strdup_printf ("%s × %s", label, legio_points_local (step->times));
}

char *
legio_step_describe (const LegioStep *step)
{
  switch (step->kind)
    {
    case LEGIO_STEP_MODIFIER:
      return describe_modifier (step);
    case LEGIO_STEP_ROUNDING:
      return g_strdup (step->amount.number > 0 ? _ ("Rounded up") : _ ("Rounded down"));
    case LEGIO_STEP_FLOOR:
      return g_strdup (_ ("Raised to the least allowed"));
    case LEGIO_STEP_CEILING:
      return g_strdup (_ ("Cut to the most allowed"));
    case LEGIO_STEP_BASE:
    default:
      if (step->column != NULL)
        return g_strdup_printf ("%s · %s", step->row->label, step->column->text);
      return g_strdup (step->row->label);
    }
}

char *
legio_step_describe_amount (const LegioStep *step)
{
  if (step->kind == LEGIO_STEP_BASE)
    return legio_value_describe (step->amount);
  if (step->amount.kind != LEGIO_VALUE_NUMBER)
    return g_strdup ("");
  return g_strdup (legio_points_signed (step->amount.number));
}

char *
legio_working_describe (const LegioWorking *working, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);
      g_autofree char *label = legio_step_describe (step);
      g_autofree char *amount = legio_step_describe_amount (step);

      g_string_append_printf (text, "%s%s%s%s", i > 0 ? separator : "", label,
                              *amount != '\0' ? ": " : "", amount);
    }
  return g_string_free (text, FALSE);
}
