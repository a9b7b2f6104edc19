/* SPDX-License-Identifier: MIT */

#include "core/battlefield/table-size.h"

#include <glib/gi18n.h>

const char *const legio_length_unit_ids[] = { "in", "cm", NULL };

static LegioPoints
divide_to_nearest (LegioPoints dividend, LegioPoints divisor)
{
  return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

LegioTableSize
legio_table_size_usual (const LegioTerrain *terrain, const LegioGrid *grid)
{
  const LegioPoints width = terrain->width * LEGIO_POINT;

  return (LegioTableSize){ LEGIO_INCHES, width, terrain->depth * LEGIO_POINT,
                           divide_to_nearest (width, MAX (grid->columns, 1)) };
}

gboolean
legio_table_size_equal (const LegioTableSize *a, const LegioTableSize *b)
{
  return a->unit == b->unit && a->width == b->width && a->depth == b->depth && a->cell == b->cell &&
         a->gridless == b->gridless;
}

char *
legio_length_describe (LegioLengthUnit unit, LegioPoints length)
{
  if (unit == LEGIO_CENTIMETRES)
    /* Translators: a length in centimetres. */
    return g_strdup_printf (_ ("%s cm"), legio_points_local (length));
  /* Translators: a length in inches. */
  return g_strdup_printf (_ ("%s in"), legio_points_local (length));
}

LegioPoints
legio_table_size_measure (const LegioTableSize *size, LegioPoints cells)
{
  return divide_to_nearest (cells * size->cell, LEGIO_POINT);
}

char *
legio_table_size_describe_distance (const LegioTableSize *size, LegioPoints cells)
{
  return legio_length_describe (size->unit, legio_table_size_measure (size, cells));
}

char *
legio_table_size_describe (const LegioTableSize *size)
{
  g_autofree char *depth = legio_length_describe (size->unit, size->depth);

  return g_strdup_printf ("%s × %s", legio_points_local (size->width), depth);
}
