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
  g_array_unref (ruling->uses);
  g_free (ruling->wanted);
}

void
legio_ruling_unref (LegioRuling *ruling)
{
  g_atomic_rc_box_release_full (ruling, ruling_clear);
}

guint
legio_ruling_count_like_dice (const LegioRuling *a, const LegioRuling *b)
{
  guint count = 0;

  for (; count < MIN (a->uses->len, b->uses->len); count++)
    {
      const LegioDieUse *one = &g_array_index (a->uses, LegioDieUse, count);
      const LegioDieUse *other = &g_array_index (b->uses, LegioDieUse, count);

      if (one->body != other->body || !g_str_equal (one->question, other->question))
        break;
    }
  return count;
}
