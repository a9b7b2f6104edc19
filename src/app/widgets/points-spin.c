/* SPDX-License-Identifier: MIT */

#include "app/widgets/points-spin.h"

#include "app/widgets/setters.h"

#include <math.h>

static double
to_value (LegioPoints points)
{
  return (double) points / (double) LEGIO_POINT;
}

LegioPoints
legio_points_spin_get (GtkSpinButton *spin)
{
  return llround (gtk_spin_button_get_value (spin) * (double) LEGIO_POINT);
}

void
legio_points_spin_set (GtkSpinButton *spin, LegioPoints points)
{
  gtk_spin_button_set_value (spin, to_value (points));
}

static gboolean
on_output (GtkSpinButton *spin)
{
  legio_editable_sync (spin, legio_points_local (legio_points_spin_get (spin)));
  return TRUE;
}

/* Text that is no number leaves the value as it was. */
static int
on_input (GtkSpinButton *spin, double *value)
{
  LegioPoints points;

  if (!legio_points_parse (gtk_editable_get_text (GTK_EDITABLE (spin)), &points))
    points = legio_points_spin_get (spin);
  *value = to_value (points);
  return TRUE;
}

void
legio_points_spin_prepare (GtkSpinButton *spin, LegioPoints min, LegioPoints max)
{
  g_signal_connect (spin, "output", G_CALLBACK (on_output), NULL);
  g_signal_connect (spin, "input", G_CALLBACK (on_input), NULL);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 6);
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  gtk_spin_button_set_increments (spin, 1, 25);
  gtk_spin_button_set_range (spin, to_value (min), to_value (max));
  on_output (spin);
}
