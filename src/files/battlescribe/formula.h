/* SPDX-License-Identifier: MIT */

/* A number that depends on which options are selected, in the form that BattleScribe can hold: a
 * value, and a list of modifiers that each set another. It is found by evaluating every combination
 * of the options that matter, so it holds for any rule set without reading a table's rows. */

#pragma once

#include "core/rules/rules.h"

/* Bit N stands for the Nth of a formula's `options`. */
typedef guint LegioOptionMask;

/* Formulas are refused beyond these, to bound the time taken and the file's size. */
#define LEGIO_FORMULA_MAX_OPTIONS 18
#define LEGIO_FORMULA_MAX_CASES 256

/* In a truth table, a combination that cannot be selected, whose value does not matter. */
#define LEGIO_FORMULA_ANY G_MININT64

typedef struct {
  LegioOptionMask selected; /* the case applies if all of these are */
  LegioPoints value;
} LegioFormulaCase;

typedef struct {
  GPtrArray *options; /* of LegioOption */
  GArray *cases; /* of LegioFormulaCase: the first always applies, and the last that does wins */
} LegioFormula;

LegioFormula *legio_formula_new_constant (LegioPoints value);

/* `table` has `size` values, a power of two, indexed by LegioOptionMask. Returns NULL if they need
 * too many cases. */
LegioFormula *legio_formula_new (GPtrArray *options, const LegioPoints *table, gsize size);
void legio_formula_free (LegioFormula *formula);

/* Whether it is 0 whatever is selected. */
gboolean legio_formula_is_zero (const LegioFormula *formula);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioFormula, legio_formula_free)
