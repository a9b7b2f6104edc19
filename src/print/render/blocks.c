/* SPDX-License-Identifier: MIT */

#include "print/render/blocks.h"

#include "print/render/table-strips.h"

#define MASTHEAD_GAP 18.0
#define MASTHEAD_RULE 1.5
#define HEADING_SPACE 11.0
#define TEXT_SPACE 3.0
#define BULLET_INDENT 9.0
#define ALERT_BAR 3.0
#define ALERT_PADDING 3.5
#define DRAWING_SPACE 8.0

/* Prose no taller than this is not broken between columns. */
#define SHORT_PROSE 60.0

/* The most of a page that a figure takes, which leaves room for a masthead above it. */
#define TALLEST_DRAWING 0.8

static void
add_masthead (LegioGalley *galley, const LegioMasthead *masthead)
{
  LegioTypesetter *setter = galley->setter;
  LegioStrip *strip = legio_galley_make_strip (galley);
  const double side = galley->width * 0.4;
  const LegioText *headline = legio_text_wrap (setter, LEGIO_STYLE_TITLE, masthead->headline, side);
  const LegioText *caption =
      legio_text_wrap (setter, LEGIO_STYLE_SUBTITLE, masthead->caption, side);
  const double room = galley->width - MAX (headline->width, caption->width) - MASTHEAD_GAP;
  const LegioText *title = legio_text_set (setter, LEGIO_STYLE_TITLE, masthead->title);
  const LegioText *subtitle =
      legio_text_wrap (setter, LEGIO_STYLE_SUBTITLE, masthead->subtitle, room);
  double left = 0;
  double right = 0;

  if (title->width > room)
    {
      title = legio_text_wrap (setter, LEGIO_STYLE_LONG_TITLE, masthead->title, room);
      left = MAX (0, headline->baseline - title->baseline);
    }
  left += legio_marks_add_text (strip->marks, title, 0, left, LEGIO_ALIGN_LEFT);
  left += legio_marks_add_text (strip->marks, subtitle, 0, left, LEGIO_ALIGN_LEFT);
  right += legio_marks_add_text (strip->marks, headline, galley->width, right, LEGIO_ALIGN_RIGHT);
  right += legio_marks_add_text (strip->marks, caption, galley->width, right, LEGIO_ALIGN_RIGHT);

  strip->height = MAX (left, right) + TEXT_SPACE + MASTHEAD_RULE;
  legio_marks_add_fill (
      strip->marks, (LegioRect){ 0, strip->height - MASTHEAD_RULE, galley->width, MASTHEAD_RULE },
      LEGIO_INK);
  legio_galley_add (galley, strip);
}

static void
add_drawing (LegioGalley *galley, const LegioDrawing *drawing)
{
  LegioStrip *strip = legio_galley_make_strip (galley);
  const double to_fit =
      MIN (galley->width / drawing->width, galley->page_height * TALLEST_DRAWING / drawing->height);
  const double width = drawing->width * MIN (1, to_fit);

  strip->height = drawing->height * MIN (1, to_fit);
  strip->space = DRAWING_SPACE;
  legio_marks_add_drawing (
      strip->marks, (LegioRect){ (galley->width - width) / 2, 0, width, strip->height }, drawing);
  legio_galley_add (galley, strip);
}

static void
add_heading (LegioGalley *galley, const char *words)
{
  const LegioText *text =
      legio_text_wrap (galley->setter, LEGIO_STYLE_HEADING, words, galley->width);
  LegioStrip *strip = legio_galley_make_strip (galley);

  strip->height = legio_marks_add_text (strip->marks, text, 0, 0, LEGIO_ALIGN_LEFT);
  strip->space = HEADING_SPACE;
  strip->keep = TRUE;
  legio_galley_add (galley, strip);
}

static void
add_prose (LegioGalley *galley, LegioStyle style, const char *bullet, const char *words)
{
  const double indent = bullet != NULL ? BULLET_INDENT : 0;
  const LegioText *text = legio_text_wrap (galley->setter, style, words, galley->width - indent);
  LegioStrip *strip = legio_galley_make_strip (galley);

  legio_marks_add_text (strip->marks, legio_text_set (galley->setter, style, bullet), 0, 0,
                        LEGIO_ALIGN_LEFT);
  strip->height = legio_marks_add_text (strip->marks, text, indent, 0, LEGIO_ALIGN_LEFT);
  strip->space = galley->tight ? TEXT_SPACE / 2 : TEXT_SPACE;
  if (text->height > SHORT_PROSE)
    legio_galley_add_sliced (galley, strip, text->leading);
  else
    legio_galley_add (galley, strip);
}

static void
add_note (LegioGalley *galley, const char *words)
{
  if (galley->strips->len > 0 && !galley->tight)
    ((LegioStrip *) galley->strips->pdata[galley->strips->len - 1])->keep = TRUE;
  add_prose (galley, LEGIO_STYLE_SMALL, NULL, words);
}

static void
add_alert (LegioGalley *galley, const char *words)
{
  const double indent = ALERT_BAR + 2 * ALERT_PADDING;
  const LegioText *text = legio_text_wrap (galley->setter, LEGIO_STYLE_BODY_STRONG, words,
                                           galley->width - indent - ALERT_PADDING);
  LegioStrip *strip = legio_galley_make_strip (galley);

  strip->height = text->height + 2 * ALERT_PADDING;
  strip->space = TEXT_SPACE;
  legio_marks_add_fill (strip->marks, (LegioRect){ 0, 0, galley->width, strip->height },
                        LEGIO_INK_SHADE);
  legio_marks_add_fill (strip->marks, (LegioRect){ 0, 0, ALERT_BAR, strip->height }, LEGIO_INK);
  legio_marks_add_text (strip->marks, text, indent, ALERT_PADDING, LEGIO_ALIGN_LEFT);
  legio_galley_add (galley, strip);
}

void
legio_galley_add_block (LegioGalley *galley, const LegioBlock *block)
{
  const LegioStyle prose = galley->tight ? LEGIO_STYLE_SMALL : LEGIO_STYLE_BODY;

  switch (block->kind)
    {
    case LEGIO_BLOCK_MASTHEAD:
      add_masthead (galley, &block->masthead);
      break;
    case LEGIO_BLOCK_COLUMNS:
      break;
    case LEGIO_BLOCK_TABLE:
      legio_galley_add_table (galley, block->table);
      break;
    case LEGIO_BLOCK_DRAWING:
      add_drawing (galley, block->drawing);
      break;
    case LEGIO_BLOCK_HEADING:
      add_heading (galley, block->text);
      break;
    case LEGIO_BLOCK_PARAGRAPH:
      add_prose (galley, prose, NULL, block->text);
      break;
    case LEGIO_BLOCK_ITEM:
      add_prose (galley, prose, "•", block->text);
      break;
    case LEGIO_BLOCK_NOTE:
      add_note (galley, block->text);
      break;
    case LEGIO_BLOCK_ALERT:
      add_alert (galley, block->text);
      break;
    }
}
