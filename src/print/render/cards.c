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
#define CARD_DETAIL_LINES 3
#define CARD_STAT_LINES 4

/* The functions for a card's head, foot and body each remove the area that they use from `room`. */

static void
take_top (LegioRect *room, double height)
{
  room->y += height;
  room->height -= height;
}

/* Smaller type, and then more lines, come before any figure is cut off. */
static const LegioText *
shape_stats (LegioTypesetter *setter, const char *stats, double width)
{
  const LegioText *large = legio_text_wrap (setter, LEGIO_STYLE_LARGE_STRONG, stats, width);

  return large->height <= 2 * large->leading
             ? large
             : legio_text_ellipsize (setter, LEGIO_STYLE_BODY_STRONG, stats, width,
                                     CARD_STAT_LINES);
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
      legio_text_ellipsize (setter, LEGIO_STYLE_SMALL, card->detail, width, CARD_DETAIL_LINES);
  const LegioText *stats = shape_stats (setter, card->stats, room->width);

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

LegioRect
legio_lay_out_cards (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                     LegioSize paper, const LegioProgress *progress)
{
  return legio_tile_cards (pages, &(LegioTiles){ setter, sheet->cards, place_card, CARD_WIDTH },
                           paper, progress);
}
