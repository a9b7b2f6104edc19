/* SPDX-License-Identifier: MIT */

#include "print/render/cards.h"

#include "print/render/blocks.h"
#include "print/render/labels.h"
#include "print/render/table-columns.h"

#include <glib/gi18n.h>

/* A poker card in landscape, which gives a row of factors its full width. */
#define CARD_WIDTH (88 * LEGIO_MM)
#define CARD_HEIGHT (63 * LEGIO_MM)
#define CARD_PADDING 8.5
#define CARD_BOX_SIZE 11.0
#define CARD_GAP 2.5
#define CARD_RULE 1.0
#define CARD_TITLE_LINES 6

#define MOST_PAGES_TO_LOWER 4

#define CUT_MARK (2.6 * LEGIO_MM)
#define CUT_MARK_GAP (1 * LEGIO_MM)
#define CUT_BAND (CUT_MARK + CUT_MARK_GAP)

/* The functions for a card's head, foot and body each remove the area that they use from `room`. */

static void
take_top (LegioRect *room, double height)
{
  room->y += height;
  room->height -= height;
}

static void
place_card_head (GArray *marks, LegioTypesetter *setter, const LegioCard *card, LegioRect *room)
{
  const double size = 21;
  const double indent = legio_card_place_badge (marks, setter, card, LEGIO_STYLE_HEADING,
                                                (LegioRect){ room->x, room->y, size, size }) +
                        6;
  const double width = room->width - indent;
  const LegioText *title =
      legio_card_shape_name (setter, LEGIO_STYLE_HEADING, card->title, width, CARD_TITLE_LINES);
  const LegioText *detail =
      legio_text_ellipsize (setter, LEGIO_STYLE_SMALL, card->detail, width, 2);
  const LegioText *stats =
      legio_text_ellipsize (setter, LEGIO_STYLE_LARGE_STRONG, card->stats, room->width, 2);

  legio_marks_add_text (marks, title, room->x + indent, room->y - 1, LEGIO_ALIGN_LEFT);
  legio_marks_add_text (marks, detail, room->x + indent, room->y - 1 + title->height,
                        LEGIO_ALIGN_LEFT);
  take_top (room, MAX (size, title->height + detail->height - 1) + CARD_GAP);
  legio_marks_add_fill (marks, (LegioRect){ room->x, room->y, room->width, CARD_RULE }, LEGIO_INK);
  take_top (room, CARD_RULE + CARD_GAP);
  take_top (room, legio_marks_add_text (marks, stats, room->x, room->y, LEGIO_ALIGN_LEFT));
}

static void
place_card_foot (GArray *marks, LegioTypesetter *setter, const LegioCard *card, LegioRect *room)
{
  const double fitting = room->width * 0.6 / MAX (1, legio_boxes_width (&card->boxes, 1));
  const double size = CLAMP (fitting, LEGIO_BOX_SIZE * 0.8, CARD_BOX_SIZE);
  g_autoptr (GArray) foot = legio_marks_new ();
  const LegioRect boxes =
      legio_marks_add_boxes (foot, &card->boxes, size, (LegioRect){ .width = room->width * 0.6 });
  const LegioText *footer = legio_text_ellipsize (setter, LEGIO_STYLE_SMALL, card->footer,
                                                  room->width - boxes.width - CARD_PADDING, 1);

  legio_marks_add_text (foot, footer, room->width, boxes.height - footer->baseline,
                        LEGIO_ALIGN_RIGHT);
  room->height -= boxes.height;
  legio_marks_add_all (marks, foot, room->x, room->y + room->height);
  room->height -= CARD_GAP;
}

/* How many fragments fit, without a break after one that has `keep`. */
static guint
count_fitting (const LegioGalley *galley, double height)
{
  guint fitting = 0;

  for (guint i = 0; i < galley->fragments->len; i++)
    {
      const LegioFragment *fragment = galley->fragments->pdata[i];

      height -= fragment->space + fragment->height;
      if (height >= 0 && !fragment->keep)
        fitting = i + 1;
    }
  return fitting;
}

/* A card is never continued on another. One that cannot hold everything says so. */
static void
place_card_body (GArray *marks, LegioTypesetter *setter, const LegioSheet *body, LegioRect *room)
{
  g_autoptr (LegioGalley) galley = legio_galley_new (setter, room->width, CARD_HEIGHT);
  guint fitting;

  galley->tight = TRUE;
  LEGIO_FOREACH (const LegioBlock, block, body->blocks)
    legio_galley_add_block (galley, block);

  fitting = count_fitting (galley, room->height);
  if (fitting < galley->fragments->len)
    {
      const LegioText *more = legio_text_ellipsize (
          setter, LEGIO_STYLE_SMALL_STRONG, _ ("The roster sheet has the rest."), room->width, 1);

      room->height -= more->height;
      legio_marks_add_text (marks, more, room->x, room->y + room->height, LEGIO_ALIGN_LEFT);
      fitting = count_fitting (galley, room->height);
    }

  for (guint i = 0; i < fitting; i++)
    {
      const LegioFragment *fragment = galley->fragments->pdata[i];

      legio_marks_add_all (marks, fragment->marks, room->x, room->y + fragment->space);
      take_top (room, fragment->space + fragment->height);
    }
}

static double
place_card (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width)
{
  LegioRect room = { CARD_PADDING, CARD_PADDING, width - 2 * CARD_PADDING,
                     CARD_HEIGHT - 2 * CARD_PADDING };

  place_card_head (marks, setter, card, &room);
  place_card_foot (marks, setter, card, &room);
  if (card->body != NULL)
    place_card_body (marks, setter, card->body, &room);
  return CARD_HEIGHT;
}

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

/* Adds a card's or label's marks from the origin, and returns its height. */
typedef double (*LayOutFunc) (GArray *marks, LegioTypesetter *setter, const LegioCard *card,
                              double width);

typedef struct {
  LegioTypesetter *setter;
  const GArray *cards;
  LayOutFunc lay_out_card;
  double card_width;
  guint across;
  LegioRect frame;
} Tiling;

/* Each army's labels start a row, so that one cut parts them from the other's. */
static guint
find_row_end (const Tiling *tiling, guint first)
{
  guint end = first + 1;

  while (end < MIN (first + tiling->across, tiling->cards->len) &&
         g_array_index (tiling->cards, LegioCard, end).boxes.first != 0)
    end++;
  return end;
}

/* Returns the row's height. */
static double
place_row (const Tiling *tiling, GArray *row, guint first)
{
  double tallest = 0;

  for (guint i = 0; first + i < find_row_end (tiling, first); i++)
    {
      g_autoptr (GArray) card = legio_marks_new ();
      const double height = tiling->lay_out_card (
          card, tiling->setter, &g_array_index (tiling->cards, LegioCard, first + i),
          tiling->card_width);

      legio_marks_add_all (row, card, i * tiling->card_width, 0);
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

  for (; next < tiling->cards->len; next = find_row_end (tiling, next))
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
    add_cut_down (page, frame->x + i * tiling->card_width, frame->y, y);
  return next;
}

static LegioRect
lay_out (GPtrArray *pages, Tiling tiling, LegioSize paper, const LegioProgress *progress)
{
  const double inset = LEGIO_MARGIN + CUT_BAND;
  LegioRect *frame = &tiling.frame;
  guint next = 0;

  tiling.across = (guint) ((paper.width - 2 * inset) / tiling.card_width);
  frame->width = tiling.across * tiling.card_width;
  frame->height = paper.height - 2 * inset;
  frame->x = (paper.width - frame->width) / 2;
  frame->y = inset;

  do
    {
      g_ptr_array_add (pages, legio_marks_new ());
      next = fill_page (&tiling, pages->pdata[pages->len - 1], next);
    }
  while (next < tiling.cards->len && !legio_progress_is_cancelled (progress));

  /* Four rows of cards leave Letter no room for a footer but between the cut marks. */
  return (LegioRect){ frame->x + CARD_PADDING, frame->y + frame->height + CUT_MARK_GAP / 2,
                      frame->width - 2 * CARD_PADDING };
}

LegioRect
legio_lay_out_cards (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                     LegioSize paper, const LegioProgress *progress)
{
  return lay_out (pages, (Tiling){ setter, sheet->cards, place_card, CARD_WIDTH }, paper, progress);
}

LegioRect
legio_lay_out_labels (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                      LegioSize paper, const LegioProgress *progress)
{
  const double width = legio_sheet_options_get_base (&sheet->options) * LEGIO_MM;
  g_autoptr (GPtrArray) usual = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) low = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const LegioRect footer =
      lay_out (usual, (Tiling){ setter, sheet->cards, legio_label_place, width }, paper, progress);

  /* Lower labels are better than a few on a page of their own. */
  if (usual->len > 1 && usual->len <= MOST_PAGES_TO_LOWER)
    lay_out (low, (Tiling){ setter, sheet->cards, legio_label_place_low, width }, paper, progress);
  LEGIO_FOREACH (GArray, page, low->len > 0 && low->len < usual->len ? low : usual)
    g_ptr_array_add (pages, g_array_ref (page));
  return footer;
}
