/* SPDX-License-Identifier: MIT */

#include "print/render/flow.h"

#include "print/render/blocks.h"

#define GUTTER 14.0

/* The room that a heading at the end of a galley needs under it, for the start of the next. */
#define ROOM_TO_FOLLOW 48.0

typedef struct {
  GPtrArray *pages;
  LegioRect frame;
  double y; /* how much of the last page is used */
} Flow;

static const LegioFragment *
fragment_at (const LegioGalley *galley, guint index)
{
  return galley->fragments->pdata[index];
}

/* The height that a fragment adds to a column. */
static double
advance (const LegioFragment *fragment, gboolean at_top)
{
  if (!at_top)
    return fragment->space + fragment->height;
  return fragment->height + (fragment->head != NULL ? fragment->head->height : 0);
}

/* Returns the fragment after the last that goes in a column of this height. If `force`, it
 * ignores `keep` rather than leave the column empty. */
static guint
fill_column (const LegioGalley *galley, guint start, double height, gboolean force)
{
  const guint n_fragments = galley->fragments->len;
  guint end = start;
  guint next = start;

  for (double y = 0; next < n_fragments; next++)
    {
      const LegioFragment *fragment = fragment_at (galley, next);
      const gboolean last = next + 1 == n_fragments;

      y += advance (fragment, next == start);
      if (y + fragment->overhang + (last && fragment->keep ? ROOM_TO_FOLLOW : 0) > height)
        break;
      if (last || !fragment->keep)
        end = next + 1;
    }
  return end == start && force && start < n_fragments ? MAX (next, start + 1) : end;
}

static gboolean
holds_the_rest (const LegioGalley *galley, guint start, guint n_columns, double height)
{
  for (guint i = 0; i < n_columns; i++)
    start = fill_column (galley, start, height, FALSE);
  return start == galley->fragments->len;
}

/* By bisection, the least height at which the columns hold all that is left, or `height` if they
 * cannot. */
static double
balance (const LegioGalley *galley, guint start, guint n_columns, double height)
{
  double too_low = 0;

  while (n_columns > 1 && height - too_low > 1)
    {
      const double middle = (too_low + height) / 2;

      if (holds_the_rest (galley, start, n_columns, middle))
        height = middle;
      else
        too_low = middle;
    }
  return height;
}

/* Returns the column's height. */
static double
place_column (Flow *flow, const LegioGalley *galley, guint start, guint end, double x)
{
  GArray *page = flow->pages->pdata[flow->pages->len - 1];
  const double top = flow->frame.y + flow->y;
  double y = 0;

  if (start < end && fragment_at (galley, start)->head != NULL)
    legio_marks_add_all (page, fragment_at (galley, start)->head->marks, x, top);

  for (guint i = start; i < end; i++)
    {
      const LegioFragment *fragment = fragment_at (galley, i);

      y += advance (fragment, i == start);
      legio_marks_add_all (page, fragment->marks, x, top + y - fragment->height);
    }
  return y;
}

static void
start_page (Flow *flow)
{
  g_ptr_array_add (flow->pages, legio_marks_new ());
  flow->y = 0;
}

/* Fills the rest of the page, and returns the first fragment that is left over. */
static guint
fill_page (Flow *flow, const LegioGalley *galley, guint start, guint n_columns)
{
  const gboolean page_is_empty = flow->y == 0;
  double tallest = 0;
  double height;

  flow->y += page_is_empty ? 0 : fragment_at (galley, start)->space;
  height = balance (galley, start, n_columns, flow->frame.height - flow->y);

  for (guint i = 0; i < n_columns; i++)
    {
      const guint end = fill_column (galley, start, height, page_is_empty);
      const double used =
          place_column (flow, galley, start, end, flow->frame.x + i * (galley->width + GUTTER));

      tallest = MAX (tallest, used);
      start = end;
    }
  flow->y += tallest;
  return start;
}

static void
paginate (Flow *flow, const LegioGalley *galley, guint n_columns)
{
  for (guint next = 0; next < galley->fragments->len;)
    {
      next = fill_page (flow, galley, next, n_columns);
      if (next < galley->fragments->len)
        start_page (flow);
    }
}

static gboolean
starts_galley (const LegioBlock *block)
{
  return block->kind == LEGIO_BLOCK_MASTHEAD || block->kind == LEGIO_BLOCK_COLUMNS;
}

void
legio_flow_sheet (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                  LegioRect frame, const LegioProgress *progress)
{
  const LegioBlock *const *blocks = (const LegioBlock *const *) sheet->blocks->pdata;
  Flow flow = { pages, frame };

  start_page (&flow);
  for (guint i = 0; i < sheet->blocks->len && !legio_progress_is_cancelled (progress);)
    {
      const guint n_columns = starts_galley (blocks[i]) ? blocks[i]->columns : 1;
      g_autoptr (LegioGalley) galley =
          legio_galley_new (setter, (frame.width + GUTTER) / n_columns - GUTTER, frame.height);

      if (blocks[i]->kind == LEGIO_BLOCK_MASTHEAD && flow.y > 0)
        start_page (&flow);
      do
        legio_galley_add_block (galley, blocks[i++]);
      while (i < sheet->blocks->len && !starts_galley (blocks[i]) &&
             !legio_progress_is_cancelled (progress));
      paginate (&flow, galley, n_columns);
    }
}
