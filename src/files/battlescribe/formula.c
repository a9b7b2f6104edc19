/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/formula.h"

static LegioFormula *
formula_new (GPtrArray *options)
{
  LegioFormula *formula = g_new (LegioFormula, 1);

  formula->options = options;
  formula->cases = g_array_new (FALSE, FALSE, sizeof (LegioFormulaCase));
  return formula;
}

LegioFormula *
legio_formula_new_constant (LegioPoints value)
{
  LegioFormula *formula = formula_new (g_ptr_array_new ());

  g_array_append_vals (formula->cases, &(LegioFormulaCase){ 0, value }, 1);
  return formula;
}

/* NOLINTBEGIN(misc-no-recursion): it goes no deeper than LEGIO_FORMULA_MAX_OPTIONS. */

/* Appends the leaves of a decision tree that tests `option` and then each later one. The branch
 * without an option comes first and the one with it overrides that, so no case needs a negation. */
static void
add_cases (GArray *cases, const LegioPoints *table, gsize size, LegioOptionMask option,
           LegioOptionMask selected)
{
  const gsize half = size / 2;
  g_autofree LegioPoints *without = NULL;
  g_autofree LegioPoints *with = NULL;
  gboolean matters = FALSE;

  if (half == 0)
    {
      g_array_append_vals (
          cases, &(LegioFormulaCase){ selected, *table != LEGIO_FORMULA_ANY ? *table : 0 }, 1);
      return;
    }

  without = g_new (LegioPoints, half);
  with = g_new (LegioPoints, half);
  for (gsize i = 0; i < half; i++)
    {
      without[i] = table[2 * i];
      with[i] = table[2 * i + 1];
      matters |=
          with[i] != without[i] && with[i] != LEGIO_FORMULA_ANY && without[i] != LEGIO_FORMULA_ANY;
    }
  for (gsize i = 0; !matters && i < half; i++)
    if (without[i] == LEGIO_FORMULA_ANY)
      without[i] = with[i];

  add_cases (cases, without, half, option << 1, selected);
  if (matters)
    add_cases (cases, with, half, option << 1, selected | option);
}

/* NOLINTEND(misc-no-recursion) */

LegioFormula *
legio_formula_new (GPtrArray *options, const LegioPoints *table, gsize size)
{
  g_autoptr (LegioFormula) formula = formula_new (g_ptr_array_ref (options));

  add_cases (formula->cases, table, size, 1, 0);
  return formula->cases->len <= LEGIO_FORMULA_MAX_CASES ? g_steal_pointer (&formula) : NULL;
}

void
legio_formula_free (LegioFormula *formula)
{
  g_ptr_array_unref (formula->options);
  g_array_unref (formula->cases);
  g_free (formula);
}

gboolean
legio_formula_is_zero (const LegioFormula *formula)
{
  return formula->cases->len == 1 && g_array_index (formula->cases, LegioFormulaCase, 0).value == 0;
}
