/* SPDX-License-Identifier: MIT */

#include "print/render/labels.h"

#include "print/render/table-columns.h"

#define SIDE_PADDING 3.0
#define BADGE_GAP 4.5
#define BADGE_LINE 0.8
#define SMALL_BADGE 12.0

/* Beside a large number, anything narrower leaves a name too little room. */
#define WIDE_LABEL (45 * LEGIO_MM)

/* Enough for 300 letters on the narrowest, and still less than a page. */
#define MOST_LINES 28

/* Trying lower labels lays them all out again, which many pages are not worth. */
#define MOST_PAGES_TO_LOWER 4

typedef struct {
  LegioStyle title;
  double padding; /* above and below */
  double badge;
} Metrics;

static const Metrics usual_metrics = { LEGIO_STYLE_LARGE_STRONG, 3, 9 * LEGIO_MM - 6 };
static const Metrics low_metrics = { LEGIO_STYLE_BODY_STRONG, 1.5, 18 };

double
legio_card_place_badge (GArray *marks, LegioTypesetter *setter, const LegioCard *card,
                        LegioStyle style, LegioRect rect)
{
  LegioText text = *legio_unit_number_shape (setter, style, card->boxes.first);

  rect.width = MAX (rect.width, text.width + 5);
  legio_marks_add_fill (marks, rect, LEGIO_INK);
  if (card->outlined)
    legio_marks_add_fill (marks,
                          (LegioRect){ rect.x + BADGE_LINE, rect.y + BADGE_LINE,
                                       rect.width - 2 * BADGE_LINE, rect.height - 2 * BADGE_LINE },
                          LEGIO_INK_PAPER);
  else
    text.ink = LEGIO_INK_PAPER;
  legio_marks_add_text (marks, &text, rect.x + rect.width / 2,
                        rect.y + (rect.height - text.height) / 2, LEGIO_ALIGN_CENTRE);
  return rect.width;
}

const LegioText *
legio_card_shape_name (LegioTypesetter *setter, LegioStyle style, const char *name, double width,
                       guint max_lines)
{
  const LegioText *text = legio_text_shape (setter, style, name);

  if (text->width <= width)
    return text;

  /* Light type is narrower, and may keep a long word whole. */
  style = legio_text_least_width (setter, LEGIO_STYLE_SMALL_STRONG, name) <= width
              ? LEGIO_STYLE_SMALL_STRONG
              : LEGIO_STYLE_DENSE;
  return legio_text_ellipsize (setter, style, name, width, max_lines);
}

/* The number on the left, the name beside it, and the code and the stat beneath the name. */
static double
place_wide (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width,
            const Metrics *metrics)
{
  const LegioRect badge = { SIDE_PADDING, metrics->padding, metrics->badge, metrics->badge };
  const double x = SIDE_PADDING + BADGE_GAP +
                   legio_card_place_badge (marks, setter, card, LEGIO_STYLE_HEADING, badge);
  const double right = width - BADGE_GAP;
  const LegioText *title =
      legio_card_shape_name (setter, metrics->title, card->title, right - x, MOST_LINES);
  const LegioText *stats = legio_text_ellipsize (setter, LEGIO_STYLE_SMALL_STRONG, card->stats,
                                                 (right - x) / 2, MOST_LINES);
  const LegioText *detail = legio_text_ellipsize (
      setter, LEGIO_STYLE_SMALL, card->detail, right - x - stats->width - SIDE_PADDING, MOST_LINES);
  const double y = metrics->padding + title->height;

  legio_marks_add_text (marks, title, x, metrics->padding, LEGIO_ALIGN_LEFT);
  legio_marks_add_text (marks, detail, x, y, LEGIO_ALIGN_LEFT);
  legio_marks_add_text (marks, stats, right, y, LEGIO_ALIGN_RIGHT);
  return MAX (badge.y + badge.height, y + MAX (detail->height, stats->height)) + metrics->padding;
}

/* The name and the code, each across the whole width from `y` down. */
static double
place_stacked (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width,
               const Metrics *metrics, double y)
{
  const double room = width - 2 * SIDE_PADDING;

  y += legio_marks_add_text (
      marks, legio_card_shape_name (setter, metrics->title, card->title, room, MOST_LINES),
      SIDE_PADDING, y, LEGIO_ALIGN_LEFT);
  y += legio_marks_add_text (
      marks, legio_text_ellipsize (setter, LEGIO_STYLE_SMALL, card->detail, room, MOST_LINES),
      SIDE_PADDING, y, LEGIO_ALIGN_LEFT);
  return y + metrics->padding;
}

/* The number and the stat share the first line. */
static double
place_narrow (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width,
              const Metrics *metrics)
{
  const LegioRect badge = { SIDE_PADDING, metrics->padding, SMALL_BADGE, SMALL_BADGE };
  const double used = legio_card_place_badge (marks, setter, card, LEGIO_STYLE_LARGE_STRONG, badge);
  const LegioText *stats = legio_text_ellipsize (setter, LEGIO_STYLE_SMALL_STRONG, card->stats,
                                                 width - used - 3 * SIDE_PADDING, MOST_LINES);
  const double height = MAX (badge.height, stats->height);

  legio_marks_add_text (marks, stats, width - SIDE_PADDING, badge.y + (height - stats->height) / 2,
                        LEGIO_ALIGN_RIGHT);
  return place_stacked (marks, setter, card, width, metrics, badge.y + height + 1);
}

static double
place (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width,
       const Metrics *metrics)
{
  double height;

  if (card->boxes.first != 0)
    return (width >= WIDE_LABEL ? place_wide : place_narrow) (marks, setter, card, width, metrics);

  height = place_stacked (marks, setter, card, width, metrics, metrics->padding);
  legio_marks_add_fill (marks, (LegioRect){ 0, 0, width, height }, LEGIO_INK_SHADE);
  return height;
}

static double
place_usual (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width)
{
  return place (marks, setter, card, width, &usual_metrics);
}

/* It spares the padding, to get more on a page. */
static double
place_low (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width)
{
  return place (marks, setter, card, width, &low_metrics);
}

LegioRect
legio_lay_out_labels (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                      LegioSize paper, const LegioProgress *progress)
{
  const double width = legio_sheet_options_get_base (&sheet->options) * LEGIO_MM;
  g_autoptr (GPtrArray) usual = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) low = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const LegioRect footer = legio_tile_cards (
      usual, &(LegioTiles){ setter, sheet->cards, place_usual, width }, paper, progress);

  /* Lower labels are better than a few on a page of their own. */
  if (usual->len > 1 && usual->len <= MOST_PAGES_TO_LOWER)
    legio_tile_cards (low, &(LegioTiles){ setter, sheet->cards, place_low, width }, paper,
                      progress);
  LEGIO_FOREACH (GArray, page, low->len > 0 && low->len < usual->len ? low : usual)
    g_ptr_array_add (pages, g_array_ref (page));
  return footer;
}
