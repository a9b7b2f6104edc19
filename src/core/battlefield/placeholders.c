/* SPDX-License-Identifier: MIT */

#include "core/battlefield/placeholders.h"

#include <glib/gi18n.h>

LegioPlaceholders *
legio_placeholders_new (const struct LegioRules *rules)
{
  LegioPlaceholders *placeholders = g_atomic_rc_box_new0 (LegioPlaceholders);
  GPtrArray *none = g_ptr_array_new ();

  placeholders->kinds = g_ptr_array_new_with_free_func (g_free);
  placeholders->empty = (LegioTerrain){
    rules, .deployment_rows = LEGIO_MAX_GRID / 2, .kinds = none, .types = none, .effects = none,
  };
  placeholders->bridges = g_array_new (FALSE, FALSE, sizeof (LegioCell));
  placeholders->strings = g_string_chunk_new (64);
  return placeholders;
}

LegioPlaceholders *
legio_placeholders_ref (LegioPlaceholders *placeholders)
{
  return g_atomic_rc_box_acquire (placeholders);
}

static void
placeholders_clear (gpointer data)
{
  LegioPlaceholders *placeholders = data;

  g_ptr_array_unref (placeholders->kinds);
  g_ptr_array_unref (placeholders->empty.kinds);
  g_array_unref (placeholders->bridges);
  g_string_chunk_free (placeholders->strings);
}

void
legio_placeholders_unref (LegioPlaceholders *placeholders)
{
  g_atomic_rc_box_release_full (placeholders, placeholders_clear);
}

const LegioTerrainKind *
legio_placeholders_get_kind (LegioPlaceholders *placeholders, const char *id)
{
  static char *no_situations[] = { NULL };
  LegioTerrainKind *kind;

  LEGIO_FOREACH (const LegioTerrainKind, other, placeholders->kinds)
    if (g_str_equal (other->id, id))
      return other;

  kind = g_new0 (LegioTerrainKind, 1);
  kind->id = kind->name = g_string_chunk_insert (placeholders->strings, id);
  kind->symbol = "?";
  kind->note = _ ("Its effects are not known.");
  kind->look = LEGIO_LOOK_UNKNOWN;
  kind->layout = LEGIO_TERRAIN_AREA;
  kind->unknown = TRUE;
  kind->situations = no_situations;
  g_ptr_array_add (placeholders->kinds, kind);
  return kind;
}

const LegioTerrainType *
legio_placeholders_set_type (LegioPlaceholders *placeholders, const char *id)
{
  placeholders->type.id = placeholders->type.name =
      g_string_chunk_insert (placeholders->strings, id);
  placeholders->type.unknown = TRUE;
  return &placeholders->type;
}
