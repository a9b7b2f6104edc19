/* SPDX-License-Identifier: MIT */

#include "core/tabletop/ruling.h"

LegioRuling *
legio_ruling_ref (const LegioRuling *ruling)
{
  return g_atomic_rc_box_acquire ((LegioRuling *) ruling);
}

static void
ruling_clear (gpointer data)
{
  LegioRuling *ruling = data;

  legio_declaration_free (ruling->declaration);
  g_ptr_array_unref (ruling->steps);
  g_ptr_array_unref (ruling->results);
  g_array_unref (ruling->rows);
  g_free (ruling->wanted);
}

void
legio_ruling_unref (LegioRuling *ruling)
{
  g_atomic_rc_box_release_full (ruling, ruling_clear);
}
