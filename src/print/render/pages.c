/* SPDX-License-Identifier: MIT */

#include "print/render/pages.h"

#include "print/render/cards.h"
#include "print/render/flow.h"
#include "print/render/labels.h"

#include <glib/gi18n.h>

#define SIDE_MARGIN (13 * LEGIO_MM)
#define TOP_MARGIN (11 * LEGIO_MM)
#define FOOTER_HEIGHT 9.0
#define FOOTER_GAP 6.0

/* The footer's text takes at most this share of the width, to stay clear of the page's number or of
 * a cut mark. */
#define FOOTER_SHARE 0.85
#define FOOTER_SHARE_BY_CUT_MARK 0.47

/* What every pair of standard armies fits in. */
#define PACK_SIDES 10

typedef struct {
  const char *text;
  LegioRect room;
  double share;
} Footer;

struct LegioPages {
  LegioTypesetter *setter;
  LegioSize size;
  GPtrArray *marks; /* a GArray for each page */
  GArray *footers;  /* of Footer, one for each page that has one */
  gboolean is_pack;
};

static LegioRect
usual_footer_room (const LegioPages *pages)
{
  return (LegioRect){ SIDE_MARGIN, pages->size.height - LEGIO_MARGIN - FOOTER_HEIGHT,
                      pages->size.width - 2 * SIDE_MARGIN };
}

static LegioRect
lay_out_blocks (LegioPages *pages, const LegioSheet *sheet, const LegioProgress *progress)
{
  const LegioRect footer = usual_footer_room (pages);

  legio_flow_sheet (
      pages->marks, pages->setter, sheet,
      (LegioRect){ footer.x, TOP_MARGIN, footer.width, footer.y - FOOTER_GAP - TOP_MARGIN },
      progress);
  return footer;
}

/* Turns the paper if the drawing is then larger, and fills it to the margins. */
static void
fit_drawing (LegioPages *pages, GArray *page, const LegioDrawing *drawing)
{
  double scale;

  if (drawing->width > drawing->height)
    pages->size = (LegioSize){ pages->size.height, pages->size.width };
  scale = MIN ((pages->size.width - 2 * LEGIO_MARGIN) / drawing->width,
               (pages->size.height - 2 * LEGIO_MARGIN) / drawing->height);
  legio_marks_add_drawing (page,
                           (LegioRect){ (pages->size.width - scale * drawing->width) / 2,
                                        (pages->size.height - scale * drawing->height) / 2,
                                        scale * drawing->width, scale * drawing->height },
                           drawing);
}

static void
lay_out_drawing (LegioPages *pages, const LegioSheet *sheet)
{
  GArray *page = legio_marks_new ();

  g_ptr_array_add (pages->marks, page);
  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    if (block->kind == LEGIO_BLOCK_DRAWING)
      {
        fit_drawing (pages, page, block->drawing);
        return;
      }
}

/* A page that is to be cut up has nothing on its back. */
static void
add_blank_page (LegioPages *pages, guint index)
{
  const Footer footer = { _ ("This side is blank, for printing on both sides of the paper."),
                          usual_footer_room (pages), FOOTER_SHARE };

  g_ptr_array_insert (pages->marks, (int) index, legio_marks_new ());
  g_array_insert_val (pages->footers, index, footer);
}

static void
lay_out_sheet (LegioPages *pages, const LegioSheet *sheet, const LegioProgress *progress)
{
  Footer footer = { sheet->footer, .share = FOOTER_SHARE_BY_CUT_MARK };

  if (sheet->kind == LEGIO_SHEET_CARDS)
    footer.room = legio_lay_out_cards (pages->marks, pages->setter, sheet, pages->size, progress);
  else if (sheet->kind == LEGIO_SHEET_LABELS)
    footer.room = legio_lay_out_labels (pages->marks, pages->setter, sheet, pages->size, progress);
  else
    footer = (Footer){ sheet->footer, lay_out_blocks (pages, sheet, progress), FOOTER_SHARE };

  while (pages->footers->len < pages->marks->len)
    g_array_append_val (pages->footers, footer);
}

static void
lay_out_pack (LegioPages *pages, const LegioSheet *pack, const LegioProgress *progress)
{
  LEGIO_FOREACH (const LegioSheet, part, pack->parts)
    {
      guint first;

      if (pages->marks->len % 2 == 1)
        add_blank_page (pages, pages->marks->len);
      first = pages->marks->len;
      lay_out_sheet (pages, part, progress);
      for (guint back = first + 1; part->kind != LEGIO_SHEET_PAGES && back < pages->marks->len;
           back += 2)
        add_blank_page (pages, back);
    }
}

static void
place_footers (LegioPages *pages)
{
  for (guint i = 0; i < pages->footers->len; i++)
    {
      const Footer *footer = &g_array_index (pages->footers, Footer, i);
      const LegioRect room = footer->room;
      g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), i + 1, pages->marks->len);

      legio_marks_add_text (pages->marks->pdata[i],
                            legio_text_ellipsize (pages->setter, LEGIO_STYLE_SMALL, footer->text,
                                                  room.width * footer->share, 1),
                            room.x, room.y, LEGIO_ALIGN_LEFT);
      legio_marks_add_text (pages->marks->pdata[i],
                            legio_text_shape (pages->setter, LEGIO_STYLE_SMALL, number),
                            room.x + room.width, room.y, LEGIO_ALIGN_RIGHT);
    }
}

LegioPages *
legio_pages_new (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress, GError **error)
{
  g_autoptr (LegioPages) pages = g_new (LegioPages, 1);

  pages->setter = legio_typesetter_new ();
  pages->size = legio_paper_size (paper);
  pages->marks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  pages->footers = g_array_new (FALSE, FALSE, sizeof (Footer));
  pages->is_pack = sheet->kind == LEGIO_SHEET_PACK;

  if (sheet->kind == LEGIO_SHEET_DRAWING)
    lay_out_drawing (pages, sheet);
  else if (pages->is_pack)
    lay_out_pack (pages, sheet, progress);
  else
    lay_out_sheet (pages, sheet, progress);
  place_footers (pages);
  return legio_progress_check (progress, error) ? g_steal_pointer (&pages) : NULL;
}

void
legio_pages_free (LegioPages *pages)
{
  g_ptr_array_unref (pages->marks);
  g_array_unref (pages->footers);
  legio_typesetter_free (pages->setter);
  g_free (pages);
}

guint
legio_pages_count (const LegioPages *pages)
{
  return pages->marks->len;
}

char *
legio_pages_describe_excess (const LegioPages *pages)
{
  if (!pages->is_pack || pages->marks->len <= PACK_SIDES)
    return NULL;
  return g_strdup_printf (_ ("This pack has %u sides, and not the usual %d or fewer. Large armies, "
                             "long briefings and wide labels take more."),
                          pages->marks->len, PACK_SIDES);
}

LegioSize
legio_pages_size (const LegioPages *pages)
{
  return pages->size;
}

void
legio_pages_draw (const LegioPages *pages, guint index, cairo_t *cr)
{
  g_return_if_fail (index < pages->marks->len);

  legio_marks_draw (pages->marks->pdata[index], cr);
}
