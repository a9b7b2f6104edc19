/* SPDX-License-Identifier: MIT */

#include "print/render/blocks.h"

#include "print/render/table-layout.h"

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

/* The most of a page that a drawing takes, which leaves room for a masthead above it. */
#define TALLEST_DRAWING 0.8

/* The share of its size that a drawing over this share of a page gives up, when fully squeezed. */
#define LARGE_DRAWING 0.25
#define DRAWING_SQUEEZE 0.2

static void
add_masthead (LegioGalley *galley, const LegioMasthead *masthead)
{
  LegioTypesetter *setter = galley->setter;
  LegioFragment *fragment = legio_galley_make_fragment (galley);
  const double right_width = galley->width * 0.4;
  const LegioText *headline =
      legio_text_wrap (setter, LEGIO_STYLE_TITLE, masthead->headline, right_width);
  const LegioText *caption =
      legio_text_wrap (setter, LEGIO_STYLE_SUBTITLE, masthead->caption, right_width);
  const double room = galley->width - MAX (headline->width, caption->width) - MASTHEAD_GAP;
  const LegioText *title = legio_text_shape (setter, LEGIO_STYLE_TITLE, masthead->title);
  const LegioText *subtitle =
      legio_text_wrap (setter, LEGIO_STYLE_SUBTITLE, masthead->subtitle, room);
  double left = 0;
  double right = 0;

  if (title->width > room)
    {
      title = legio_text_wrap (setter, LEGIO_STYLE_LONG_TITLE, masthead->title, room);
      left = MAX (0, headline->baseline - title->baseline);
    }
  left += legio_marks_add_text (fragment->marks, title, 0, left, LEGIO_ALIGN_LEFT);
  left += legio_marks_add_text (fragment->marks, subtitle, 0, left, LEGIO_ALIGN_LEFT);
  right +=
      legio_marks_add_text (fragment->marks, headline, galley->width, right, LEGIO_ALIGN_RIGHT);
  right += legio_marks_add_text (fragment->marks, caption, galley->width, right, LEGIO_ALIGN_RIGHT);

  fragment->height = MAX (left, right) + TEXT_SPACE + MASTHEAD_RULE;
  legio_marks_add_fill (
      fragment->marks,
      (LegioRect){ 0, fragment->height - MASTHEAD_RULE, galley->width, MASTHEAD_RULE }, LEGIO_INK);
  legio_galley_add (galley, fragment);
}

static void
add_drawing (LegioGalley *galley, const LegioDrawing *drawing)
{
  LegioFragment *fragment = legio_galley_make_fragment (galley);
  const double to_fit =
      MIN (galley->width / drawing->width, galley->page_height * TALLEST_DRAWING / drawing->height);
  const gboolean large = drawing->height * MIN (1, to_fit) > galley->page_height * LARGE_DRAWING;
  const double scale = MIN (1, to_fit) * (large ? 1 - DRAWING_SQUEEZE * galley->squeeze : 1);
  const double width = drawing->width * scale;

  fragment->height = drawing->height * scale;
  fragment->space = DRAWING_SPACE;
  legio_marks_add_drawing (fragment->marks,
                           (LegioRect){ (galley->width - width) / 2, 0, width, fragment->height },
                           drawing);
  legio_galley_add (galley, fragment);
}

static void
add_heading (LegioGalley *galley, const char *words)
{
  const LegioText *text =
      legio_text_wrap (galley->setter, LEGIO_STYLE_HEADING, words, galley->width);
  LegioFragment *fragment = legio_galley_make_fragment (galley);

  fragment->height = legio_marks_add_text (fragment->marks, text, 0, 0, LEGIO_ALIGN_LEFT);
  fragment->space = HEADING_SPACE;
  fragment->keep = TRUE;
  legio_galley_add (galley, fragment);
}

static void
add_prose (LegioGalley *galley, LegioStyle style, const char *bullet, const char *words)
{
  const double indent = bullet != NULL ? BULLET_INDENT : 0;
  const LegioText *text = legio_text_wrap (galley->setter, style, words, galley->width - indent);
  LegioFragment *fragment = legio_galley_make_fragment (galley);

  legio_marks_add_text (fragment->marks, legio_text_shape (galley->setter, style, bullet), 0, 0,
                        LEGIO_ALIGN_LEFT);
  fragment->height = legio_marks_add_text (fragment->marks, text, indent, 0, LEGIO_ALIGN_LEFT);
  fragment->space = galley->tight ? TEXT_SPACE / 2 : TEXT_SPACE;
  if (text->height > SHORT_PROSE)
    legio_galley_add_sliced (galley, fragment, text->leading);
  else
    legio_galley_add (galley, fragment);
}

static void
add_following (LegioGalley *galley, LegioStyle style, const char *words)
{
  if (galley->fragments->len > 0 && !galley->tight)
    ((LegioFragment *) galley->fragments->pdata[galley->fragments->len - 1])->keep = TRUE;
  add_prose (galley, style, NULL, words);
}

static void
add_alert (LegioGalley *galley, const char *words)
{
  const double indent = ALERT_BAR + 2 * ALERT_PADDING;
  const LegioText *text = legio_text_wrap (galley->setter, LEGIO_STYLE_BODY_STRONG, words,
                                           galley->width - indent - ALERT_PADDING);
  LegioFragment *fragment = legio_galley_make_fragment (galley);

  fragment->height = text->height + 2 * ALERT_PADDING;
  fragment->space = TEXT_SPACE;
  legio_marks_add_fill (fragment->marks, (LegioRect){ 0, 0, galley->width, fragment->height },
                        LEGIO_INK_SHADE);
  legio_marks_add_fill (fragment->marks, (LegioRect){ 0, 0, ALERT_BAR, fragment->height },
                        LEGIO_INK);
  legio_marks_add_text (fragment->marks, text, indent, ALERT_PADDING, LEGIO_ALIGN_LEFT);
  legio_galley_add (galley, fragment);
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
    case LEGIO_BLOCK_CAPTION:
      add_following (galley, prose, block->text);
      break;
    case LEGIO_BLOCK_ITEM:
      add_prose (galley, prose, "•", block->text);
      break;
    case LEGIO_BLOCK_NOTE:
      add_following (galley, LEGIO_STYLE_SMALL, block->text);
      break;
    case LEGIO_BLOCK_ALERT:
      add_alert (galley, block->text);
      break;
    case LEGIO_BLOCK_PRIVATE:
      add_heading (galley, block->heading);
      add_prose (galley, LEGIO_STYLE_LARGE, NULL, block->text);
      break;
    }
}
