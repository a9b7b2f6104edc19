/* SPDX-License-Identifier: MIT */

#include "print/render/galley.h"

#include <math.h>

/* A strip over this share of a page is sliced. The rest is left for its table's headings. */
#define TALLEST_STRIP 0.85
#define SLICE_HEIGHT 12.0

/* Lines sit exactly on the cuts, and must not round into the slice before. */
#define SLACK 0.001

static void
strip_free (gpointer data)
{
  LegioStrip *strip = data;

  g_array_unref (strip->marks);
  g_free (strip);
}

LegioGalley *
legio_galley_new (LegioTypesetter *setter, double width, double page_height)
{
  const LegioGalley galley = {
    setter,
    width,
    page_height,
    .strips = g_ptr_array_new (),
    .made = g_ptr_array_new_with_free_func (strip_free),
  };

  return g_memdup2 (&galley, sizeof galley);
}

void
legio_galley_free (LegioGalley *galley)
{
  g_ptr_array_unref (galley->strips);
  g_ptr_array_unref (galley->made);
  g_free (galley);
}

LegioStrip *
legio_galley_make_strip (LegioGalley *galley)
{
  LegioStrip *strip = g_new0 (LegioStrip, 1);

  strip->marks = legio_marks_new ();
  g_ptr_array_add (galley->made, strip);
  return strip;
}

void
legio_galley_add (LegioGalley *galley, LegioStrip *strip)
{
  if (strip->height > galley->page_height * TALLEST_STRIP)
    legio_galley_add_sliced (galley, strip, SLICE_HEIGHT);
  else
    g_ptr_array_add (galley->strips, strip);
}

/* A mark goes whole to the slice that its top is in, except that a fill is cut up. */
static void
share_out (LegioMark mark, LegioStrip **slices, guint n_slices, double step)
{
  guint i = MIN ((guint) (MAX (mark.rect.y, 0) / step + SLACK), n_slices - 1);

  mark.rect.y -= i * step;
  for (; mark.kind == LEGIO_MARK_FILL && i + 1 < n_slices && mark.rect.y + mark.rect.height > step;
       i++)
    {
      LegioMark part = mark;

      part.rect.height = step - mark.rect.y;
      g_array_append_val (slices[i]->marks, part);
      mark.rect.height -= part.rect.height;
      mark.rect.y = 0;
    }
  g_array_append_val (slices[i]->marks, mark);
  slices[i]->overhang = MAX (slices[i]->overhang, mark.rect.y + mark.rect.height - step);
}

void
legio_galley_add_sliced (LegioGalley *galley, const LegioStrip *strip, double step)
{
  const guint n_slices = MAX (1, (guint) ceil (strip->height / step - SLACK));
  const guint first = galley->strips->len;

  for (guint i = 0; i < n_slices; i++)
    {
      LegioStrip *slice = legio_galley_make_strip (galley);

      slice->height = MIN (step, strip->height - i * step);
      slice->space = i == 0 ? strip->space : 0;
      slice->keep = i + 1 == n_slices ? strip->keep : i == 0 || i + 2 == n_slices;
      slice->head = strip->head;
      g_ptr_array_add (galley->strips, slice);
    }
  for (guint i = 0; i < strip->marks->len; i++)
    share_out (g_array_index (strip->marks, LegioMark, i),
               (LegioStrip **) galley->strips->pdata + first, n_slices, step);
}
