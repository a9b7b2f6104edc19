/* SPDX-License-Identifier: MIT */

#include "print/render/flow.h"

#include "print/render/blocks.h"

#define GUTTER 14.0

/* What a heading at the end of a galley needs under it, for the start of the next. */
#define ROOM_TO_FOLLOW 48.0

typedef struct {
  GPtrArray *pages;
  LegioRect frame;
  double y; /* how much of the last page is used */
} Flow;

static const LegioStrip *
strip_at (const LegioGalley *galley, guint index)
{
  return galley->strips->pdata[index];
}

/* The height that a strip adds to a column. */
static double
advance (const LegioStrip *strip, gboolean at_top)
{
  if (!at_top)
    return strip->space + strip->height;
  return strip->height + (strip->head != NULL ? strip->head->height : 0);
}

/* Returns the strip after the last that goes in a column of this height. If `must`, strips that
 * would sooner stay together are parted before the column is left empty. */
static guint
fill_column (const LegioGalley *galley, guint start, double height, gboolean must)
{
  const guint n_strips = galley->strips->len;
  guint end = start;
  guint next = start;

  for (double y = 0; next < n_strips; next++)
    {
      const LegioStrip *strip = strip_at (galley, next);
      const gboolean last = next + 1 == n_strips;

      y += advance (strip, next == start);
      if (y + strip->overhang + (last && strip->keep ? ROOM_TO_FOLLOW : 0) > height)
        break;
      if (last || !strip->keep)
        end = next + 1;
    }
  return end == start && must && start < n_strips ? MAX (next, start + 1) : end;
}

static gboolean
holds_the_rest (const LegioGalley *galley, guint start, guint n_columns, double height)
{
  for (guint i = 0; i < n_columns; i++)
    start = fill_column (galley, start, height, FALSE);
  return start == galley->strips->len;
}

/* The least height at which the columns hold all that is left, or `height` if they cannot. */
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

  if (start < end && strip_at (galley, start)->head != NULL)
    legio_marks_add_all (page, strip_at (galley, start)->head->marks, x, top);

  for (guint i = start; i < end; i++)
    {
      const LegioStrip *strip = strip_at (galley, i);

      y += advance (strip, i == start);
      legio_marks_add_all (page, strip->marks, x, top + y - strip->height);
    }
  return y;
}

static void
turn_page (Flow *flow)
{
  g_ptr_array_add (flow->pages, legio_marks_new ());
  flow->y = 0;
}

/* Fills the rest of the page, and returns the first strip that is left over. */
static guint
fill_page (Flow *flow, const LegioGalley *galley, guint start, guint n_columns)
{
  const gboolean fresh = flow->y == 0;
  double tallest = 0;
  double height;

  flow->y += fresh ? 0 : strip_at (galley, start)->space;
  height = balance (galley, start, n_columns, flow->frame.height - flow->y);

  for (guint i = 0; i < n_columns; i++)
    {
      const guint end = fill_column (galley, start, height, fresh);
      const double used =
          place_column (flow, galley, start, end, flow->frame.x + i * (galley->width + GUTTER));

      tallest = MAX (tallest, used);
      start = end;
    }
  flow->y += tallest;
  return start;
}

static void
pour (Flow *flow, const LegioGalley *galley, guint n_columns)
{
  for (guint next = 0; next < galley->strips->len;)
    {
      next = fill_page (flow, galley, next, n_columns);
      if (next < galley->strips->len)
        turn_page (flow);
    }
}

static gboolean
starts_section (const LegioBlock *block)
{
  return block->kind == LEGIO_BLOCK_MASTHEAD || block->kind == LEGIO_BLOCK_COLUMNS;
}

void
legio_flow_sheet (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                  LegioRect frame, const LegioProgress *progress)
{
  const LegioBlock *const *blocks = (const LegioBlock *const *) sheet->blocks->pdata;
  Flow flow = { pages, frame };

  turn_page (&flow);
  for (guint i = 0; i < sheet->blocks->len && !legio_progress_is_cancelled (progress);)
    {
      const guint n_columns = starts_section (blocks[i]) ? blocks[i]->columns : 1;
      g_autoptr (LegioGalley) galley =
          legio_galley_new (setter, (frame.width + GUTTER) / n_columns - GUTTER, frame.height);

      if (blocks[i]->kind == LEGIO_BLOCK_MASTHEAD && flow.y > 0)
        turn_page (&flow);
      do
        legio_galley_add_block (galley, blocks[i++]);
      while (i < sheet->blocks->len && !starts_section (blocks[i]) &&
             !legio_progress_is_cancelled (progress));
      pour (&flow, galley, n_columns);
    }
}
