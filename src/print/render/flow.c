/* SPDX-License-Identifier: MIT */

#include "print/render/flow.h"

#include "print/render/blocks.h"

#include <math.h>

#define GUTTER 14.0

/* The room that a heading at the end of a galley needs under it, for the start of the next. */
#define ROOM_TO_FOLLOW 48.0

/* As shares of a page. A section whose last page has less than SPILL is squeezed, if that saves the
 * page. If not, the page before hands more on to it, but keeps LEAST_KEPT. */
#define SPILL 0.45
#define LEAST_KEPT 0.4
#define HANDING_STEP 0.05

/* Any run of columns goes whole to the last page, if the page before keeps this much. */
#define NEARLY_FULL 0.75

/* The back of a leaf is used anyway, so a part with its own heading may be this short there. */
#define LEAST_ON_BACK 0.08

#define SQUEEZE_STEPS 3
#define SPACE_SQUEEZE 0.4

/* Squeezing lays everything out again, which a long section is not worth. */
#define MOST_PAGES_TO_SQUEEZE 6
#define MOST_GALLEYS_TO_HAND_ON 4

/* The blocks from one masthead to the next. */
typedef struct {
  LegioTypesetter *setter;
  const LegioBlock *const *blocks;
  guint n_blocks;
  LegioRect frame;
  const LegioProgress *progress;
  gboolean has_back;
} Section;

/* Where a section breaks earlier than it must. */
typedef struct {
  const LegioGalley *galley; /* starts a page; may be NULL */
  guint page;                /* counted from 1, or 0 for none */
  double share;              /* of its height, that this page may use */
  gboolean may_part_table;
  gboolean may_be_short; /* the last page, if the one before is nearly full */
} EarlyBreak;

typedef struct {
  GPtrArray *pages;
  LegioRect frame;
  EarlyBreak early;
  double y;             /* how much of the last page is used */
  double y_before;      /* and of the one before it */
  gboolean parts_table; /* the last page starts in the middle of one */
  guint early_page;     /* that `early.galley` starts, counted from 1 */
} Flow;

static void
flow_clear (Flow *flow)
{
  g_clear_pointer (&flow->pages, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flow, flow_clear)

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
  flow->y_before = flow->y;
  flow->y = 0;
  flow->parts_table = FALSE;
}

/* Fills the rest of the page, and returns the first fragment that is left over. */
static guint
fill_page (Flow *flow, const LegioGalley *galley, guint start, guint n_columns)
{
  const gboolean page_is_empty = flow->y == 0;
  const double share = flow->pages->len == flow->early.page ? flow->early.share : 1;
  double tallest = 0;
  double height;

  flow->y += page_is_empty ? 0 : fragment_at (galley, start)->space;
  height = balance (galley, start, n_columns, flow->frame.height * share - flow->y);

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

static Flow
paginate (const GPtrArray *galleys, LegioRect frame, EarlyBreak early)
{
  Flow flow = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref), frame, early };

  start_page (&flow);
  LEGIO_FOREACH (const LegioGalley, galley, galleys)
    {
      const guint n_columns = (guint) lround ((frame.width + GUTTER) / (galley->width + GUTTER));

      if (galley == early.galley)
        {
          start_page (&flow);
          flow.early_page = flow.pages->len;
        }
      for (guint next = 0; next < galley->fragments->len;)
        {
          next = fill_page (&flow, galley, next, n_columns);
          if (next < galley->fragments->len)
            {
              start_page (&flow);
              flow.parts_table = fragment_at (galley, next)->head != NULL;
            }
        }
    }
  return flow;
}

static gboolean
starts_galley (const LegioBlock *block)
{
  return block->kind == LEGIO_BLOCK_MASTHEAD || block->kind == LEGIO_BLOCK_COLUMNS;
}

/* Returns LegioGalley, one for each run of columns that has anything in it. */
static GPtrArray *
set_galleys (const Section *section, double squeeze)
{
  GPtrArray *galleys = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_galley_free);
  const LegioBlock *const *blocks = section->blocks;

  for (guint i = 0; i < section->n_blocks && !legio_progress_is_cancelled (section->progress);)
    {
      const guint n_columns = starts_galley (blocks[i]) ? blocks[i]->columns : 1;
      g_autoptr (LegioGalley) galley =
          legio_galley_new (section->setter, (section->frame.width + GUTTER) / n_columns - GUTTER,
                            section->frame.height);

      galley->squeeze = squeeze;
      do
        legio_galley_add_block (galley, blocks[i++]);
      while (i < section->n_blocks && !starts_galley (blocks[i]) &&
             !legio_progress_is_cancelled (section->progress));
      LEGIO_FOREACH (LegioFragment, fragment, galley->fragments)
        fragment->space *= 1 - SPACE_SQUEEZE * squeeze;
      if (galley->fragments->len > 0)
        g_ptr_array_add (galleys, g_steal_pointer (&galley));
    }
  return galleys;
}

static void
swap_flows (Flow *a, Flow *b)
{
  const Flow first = *a;

  *a = *b;
  *b = first;
}

static gboolean
squeeze_out_last_page (const Section *section, Flow *flow)
{
  for (guint step = 1; step <= SQUEEZE_STEPS; step++)
    {
      g_autoptr (GPtrArray) galleys = set_galleys (section, (double) step / SQUEEZE_STEPS);
      g_auto (Flow) trial = paginate (galleys, section->frame, (EarlyBreak){ 0 });

      if (trial.pages->len < flow->pages->len &&
          (trial.pages->len == 1 || trial.y >= trial.frame.height * LEGIO_LEAST_FILL))
        {
          swap_flows (flow, &trial);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
try_break (const GPtrArray *galleys, Flow *flow, EarlyBreak early)
{
  g_auto (Flow) trial = paginate (galleys, flow->frame, early);
  const double height = flow->frame.height;
  const double least_kept = flow->y < height * SPILL ? LEAST_KEPT : NEARLY_FULL;
  const double least_fill = early.may_be_short && trial.y_before >= height * NEARLY_FULL
                                ? LEAST_ON_BACK
                                : LEGIO_LEAST_FILL;

  if (trial.pages->len != flow->pages->len || trial.y < height * least_fill ||
      trial.y_before < height * least_kept || (trial.parts_table && !early.may_part_table))
    return FALSE;

  /* A break before any other page would leave a gap further up. */
  if (early.galley != NULL && trial.early_page != trial.pages->len)
    return FALSE;

  swap_flows (flow, &trial);
  return TRUE;
}

/* Whether it ends in a heading for the next galley. */
static gboolean
leads_on (const LegioGalley *galley)
{
  return fragment_at (galley, galley->fragments->len - 1)->keep;
}

/* The best break is where the columns change, since it parts no table. Returns whether the
 * last page needs nothing more. */
static gboolean
hand_on_to_last_page (const GPtrArray *galleys, Flow *flow, gboolean is_back)
{
  for (guint i = galleys->len; i > 1 && i + MOST_GALLEYS_TO_HAND_ON > galleys->len; i--)
    {
      const LegioGalley *galley = galleys->pdata[i - 1];
      const EarlyBreak early = { galley, .may_be_short = is_back && leads_on (galley) };

      if (!leads_on (galleys->pdata[i - 2]) && try_break (galleys, flow, early))
        return TRUE;
    }
  if (flow->y >= flow->frame.height * LEGIO_LEAST_FILL)
    return TRUE;
  for (gboolean may_part_table = FALSE; may_part_table <= TRUE; may_part_table++)
    for (guint step = 1; 1 - step * HANDING_STEP > LEAST_KEPT; step++)
      if (try_break (
              galleys, flow,
              (EarlyBreak){ NULL, flow->pages->len - 1, 1 - step * HANDING_STEP, may_part_table }))
        return TRUE;
  return FALSE;
}

static void
flow_section (GPtrArray *pages, const Section *section)
{
  g_autoptr (GPtrArray) galleys = set_galleys (section, 0);
  g_auto (Flow) flow = paginate (galleys, section->frame, (EarlyBreak){ 0 });
  const gboolean spills = flow.pages->len > 1 && flow.pages->len <= MOST_PAGES_TO_SQUEEZE &&
                          flow.y < section->frame.height * SPILL;

  if (section->has_back && flow.pages->len % 2 == 0)
    {
      if (!hand_on_to_last_page (galleys, &flow, TRUE) && spills)
        squeeze_out_last_page (section, &flow);
    }
  else if (!(spills && squeeze_out_last_page (section, &flow)) && flow.pages->len > 1)
    hand_on_to_last_page (galleys, &flow, FALSE);
  LEGIO_FOREACH (GArray, page, flow.pages)
    g_ptr_array_add (pages, g_array_ref (page));
}

void
legio_flow_sheet (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                  LegioRect frame, const LegioProgress *progress)
{
  const LegioBlock *const *blocks = (const LegioBlock *const *) sheet->blocks->pdata;
  guint start = 0;

  if (sheet->blocks->len == 0)
    g_ptr_array_add (pages, legio_marks_new ());
  for (guint end = 1; end <= sheet->blocks->len; end++)
    if (end == sheet->blocks->len || blocks[end]->kind == LEGIO_BLOCK_MASTHEAD)
      {
        flow_section (pages, &(Section){ setter, blocks + start, end - start, frame, progress,
                                         sheet->has_back });
        start = end;
      }
}
