/* SPDX-License-Identifier: MIT */

#include "print/sheet/diagram.h"

#include "core/base/text.h"

static void
shape_free (gpointer data)
{
  g_array_unref (((LegioDiagramShape *) data)->corners);
  g_free (data);
}

static void
label_free (gpointer data)
{
  g_free (((LegioDiagramLabel *) data)->text);
  g_free (data);
}

static void
diagram_free (gpointer data)
{
  LegioDiagram *diagram = data;

  g_ptr_array_unref (diagram->shapes);
  g_ptr_array_unref (diagram->labels);
  g_free (diagram);
}

LegioDiagram *
legio_sheet_add_diagram (LegioSheet *sheet, double width, double height, const char *description)
{
  LegioDiagram *diagram = g_new (LegioDiagram, 1);

  diagram->shapes = g_ptr_array_new_with_free_func (shape_free);
  diagram->labels = g_ptr_array_new_with_free_func (label_free);
  legio_sheet_add_drawing (sheet, (LegioDrawing){ width, height, description, .data = diagram,
                                                  .free_data = diagram_free, .diagram = diagram });
  return diagram;
}

void
legio_diagram_add_shape (LegioDiagram *diagram, const LegioSpot *corners, guint n_corners,
                         double grey)
{
  const LegioDiagramShape shape = { g_array_new (FALSE, FALSE, sizeof (LegioSpot)), grey };

  g_array_append_vals (shape.corners, corners, n_corners);
  g_ptr_array_add (diagram->shapes, g_memdup2 (&shape, sizeof shape));
}

void
legio_diagram_add_label (LegioDiagram *diagram, const char *text, LegioSpot at, double width)
{
  const LegioDiagramLabel label = { legio_text_clean (text, TRUE), at, width };

  g_ptr_array_add (diagram->labels, g_memdup2 (&label, sizeof label));
}
