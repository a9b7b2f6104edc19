/* SPDX-License-Identifier: MIT */

#include "core/army/fit/fit-options.h"

/* clang-format off */
G_DEFINE_QUARK (legio-fit-error-quark, legio_fit_error)
/* clang-format on */

gboolean
legio_fit_keeps_row (const LegioRow *row)
{
  return row->locked || legio_unit_is_commander (row->unit);
}
