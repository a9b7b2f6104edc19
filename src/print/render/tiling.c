/* SPDX-License-Identifier: MIT */

#include "print/render/tiling.h"

#define CUT_MARK (2.6 * LEGIO_MM)
#define CUT_MARK_GAP (1 * LEGIO_MM)
#define CUT_BAND (CUT_MARK + CUT_MARK_GAP)

#define FOOTER_INSET 8.5

/* A faint line for scissors, and a mark beyond each end of it for a knife and a ruler. */
static void
add_cut_across (GArray *page, double x, double y, double width)
{
  y -= LEGIO_HAIRLINE / 2;
  legio_marks_add_fill (page, (LegioRect){ x, y, width, LEGIO_HAIRLINE }, LEGIO_INK_RULE);
  legio_marks_add_fill (page, (LegioRect){ x - CUT_BAND, y, CUT_MARK, LEGIO_HAIRLINE }, LEGIO_INK);
  legio_marks_add_fill (page, (LegioRect){ x + width + CUT_MARK_GAP, y, CUT_MARK, LEGIO_HAIRLINE },
                        LEGIO_INK);
}

static void
add_cut_down (GArray *page, double x, double y, double height)
{
  x -= LEGIO_HAIRLINE / 2;
  legio_marks_add_fill (page, (LegioRect){ x, y, LEGIO_HAIRLINE, height }, LEGIO_INK_RULE);
  legio_marks_add_fill (page, (LegioRect){ x, y - CUT_BAND, LEGIO_HAIRLINE, CUT_MARK }, LEGIO_INK);
  legio_marks_add_fill (page, (LegioRect){ x, y + height + CUT_MARK_GAP, LEGIO_HAIRLINE, CUT_MARK },
                        LEGIO_INK);
}

typedef struct {
  const LegioTiles *tiles;
  guint across;
  LegioRect frame;
} Tiling;

/* Each army's labels start a row, so that one cut parts them from the other's. */
static guint
find_row_end (const Tiling *tiling, guint first)
{
  guint end = first + 1;

  while (end < MIN (first + tiling->across, tiling->tiles->cards->len) &&
         g_array_index (tiling->tiles->cards, LegioCard, end).boxes.first != 0)
    end++;
  return end;
}

/* Returns the row's height. */
static double
place_row (const Tiling *tiling, GArray *row, guint first)
{
  const guint end = find_row_end (tiling, first);
  double tallest = 0;

  for (guint i = 0; first + i < end; i++)
    {
      g_autoptr (GArray) card = legio_marks_new ();
      const double height = tiling->tiles->place (
          card, tiling->tiles->setter, &g_array_index (tiling->tiles->cards, LegioCard, first + i),
          tiling->tiles->width);

      legio_marks_add_all (row, card, i * tiling->tiles->width, 0);
      tallest = MAX (tallest, height);
    }
  return tallest;
}

/* Returns the first card that is left over. */
static guint
fill_page (const Tiling *tiling, GArray *page, guint next)
{
  const LegioRect *frame = &tiling->frame;
  double y = 0;

  for (; next < tiling->tiles->cards->len; next = find_row_end (tiling, next))
    {
      g_autoptr (GArray) row = legio_marks_new ();
      const double height = place_row (tiling, row, next);

      if (y > 0 && y + height > frame->height)
        break;
      legio_marks_add_all (page, row, frame->x, frame->y + y);
      add_cut_across (page, frame->x, frame->y + y, frame->width);
      y += height;
    }

  add_cut_across (page, frame->x, frame->y + y, frame->width);
  for (guint i = 0; i <= tiling->across; i++)
    add_cut_down (page, frame->x + i * tiling->tiles->width, frame->y, y);
  return next;
}

LegioRect
legio_tile_cards (GPtrArray *pages, const LegioTiles *tiles, LegioSize paper,
                  const LegioProgress *progress)
{
  const double inset = LEGIO_MARGIN + CUT_BAND;
  Tiling tiling = { tiles };
  LegioRect *frame = &tiling.frame;
  guint next = 0;

  tiling.across = (guint) ((paper.width - 2 * inset) / tiles->width);
  frame->width = tiling.across * tiles->width;
  frame->height = paper.height - 2 * inset;
  frame->x = (paper.width - frame->width) / 2;
  frame->y = inset;

  do
    {
      g_ptr_array_add (pages, legio_marks_new ());
      next = fill_page (&tiling, pages->pdata[pages->len - 1], next);
    }
  while (next < tiles->cards->len && !legio_progress_is_cancelled (progress));

  /* Four rows of cards leave Letter no room for a footer but between the cut marks. */
  return (LegioRect){ frame->x + FOOTER_INSET, frame->y + frame->height + CUT_MARK_GAP / 2,
                      frame->width - 2 * FOOTER_INSET };
}
