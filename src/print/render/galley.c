/* SPDX-License-Identifier: MIT */

#include "print/render/galley.h"

#include <math.h>

/* A fragment over this share of a page is sliced. The rest is left for its table's headings. */
#define TALLEST_FRAGMENT 0.85
#define SLICE_HEIGHT 12.0

/* Lines of text start exactly at slice boundaries, and must not round into the slice before. */
#define EPSILON 0.001

static void
fragment_free (gpointer data)
{
  LegioFragment *fragment = data;

  g_array_unref (fragment->marks);
  g_free (fragment);
}

LegioGalley *
legio_galley_new (LegioTypesetter *setter, double width, double page_height)
{
  const LegioGalley galley = {
    setter,
    width,
    page_height,
    .fragments = g_ptr_array_new (),
    .made = g_ptr_array_new_with_free_func (fragment_free),
  };

  return g_memdup2 (&galley, sizeof galley);
}

void
legio_galley_free (LegioGalley *galley)
{
  g_ptr_array_unref (galley->fragments);
  g_ptr_array_unref (galley->made);
  g_free (galley);
}

LegioFragment *
legio_galley_make_fragment (LegioGalley *galley)
{
  LegioFragment *fragment = g_new0 (LegioFragment, 1);

  fragment->marks = legio_marks_new ();
  g_ptr_array_add (galley->made, fragment);
  return fragment;
}

void
legio_galley_add (LegioGalley *galley, LegioFragment *fragment)
{
  if (fragment->height > galley->page_height * TALLEST_FRAGMENT)
    legio_galley_add_sliced (galley, fragment, SLICE_HEIGHT);
  else
    g_ptr_array_add (galley->fragments, fragment);
}

/* A mark goes whole to the slice that its top is in, except that a fill is cut up. */
static void
add_to_slice (LegioMark mark, LegioFragment **slices, guint n_slices, double step)
{
  guint i = MIN ((guint) (MAX (mark.rect.y, 0) / step + EPSILON), n_slices - 1);

  mark.rect.y -= i * step;
  for (; mark.kind == LEGIO_MARK_FILL && i + 1 < n_slices && mark.rect.y + mark.rect.height > step;
       i++)
    {
      LegioMark clipped = mark;

      clipped.rect.height = step - mark.rect.y;
      g_array_append_val (slices[i]->marks, clipped);
      mark.rect.height -= clipped.rect.height;
      mark.rect.y = 0;
    }
  g_array_append_val (slices[i]->marks, mark);
  slices[i]->overhang = MAX (slices[i]->overhang, mark.rect.y + mark.rect.height - step);
}

void
legio_galley_add_sliced (LegioGalley *galley, const LegioFragment *fragment, double step)
{
  const guint n_slices = MAX (1, (guint) ceil (fragment->height / step - EPSILON));
  const guint first = galley->fragments->len;

  for (guint i = 0; i < n_slices; i++)
    {
      LegioFragment *slice = legio_galley_make_fragment (galley);

      slice->height = MIN (step, fragment->height - i * step);
      slice->space = i == 0 ? fragment->space : 0;
      slice->keep = i + 1 == n_slices ? fragment->keep : i == 0 || i + 2 == n_slices;
      slice->head = fragment->head;
      g_ptr_array_add (galley->fragments, slice);
    }
  for (guint i = 0; i < fragment->marks->len; i++)
    add_to_slice (g_array_index (fragment->marks, LegioMark, i),
                  (LegioFragment **) galley->fragments->pdata + first, n_slices, step);
}
