/* SPDX-License-Identifier: MIT */

#include "print/render/pages.h"

#include "print/render/cards.h"
#include "print/render/flow.h"

#include <glib/gi18n.h>

#define SIDE_MARGIN (13 * LEGIO_MM)
#define TOP_MARGIN (11 * LEGIO_MM)
#define FOOTER_HEIGHT 9.0
#define FOOTER_GAP 6.0

/* The footer's text takes at most this share of the width, to stay clear of the page's number or of
 * a cut mark. */
#define FOOTER_SHARE 0.85
#define FOOTER_SHARE_BY_CUT_MARK 0.47

struct LegioPages {
  LegioTypesetter *setter;
  LegioSize size;
  GPtrArray *marks; /* a GArray for each page */
};

static LegioRect
lay_out_blocks (LegioPages *pages, const LegioSheet *sheet, const LegioProgress *progress)
{
  const double bottom = pages->size.height - LEGIO_MARGIN - FOOTER_HEIGHT;
  const double width = pages->size.width - 2 * SIDE_MARGIN;

  legio_flow_sheet (pages->marks, pages->setter, sheet,
                    (LegioRect){ SIDE_MARGIN, TOP_MARGIN, width, bottom - FOOTER_GAP - TOP_MARGIN },
                    progress);
  return (LegioRect){ SIDE_MARGIN, bottom, width };
}

static void
lay_out_drawing (LegioPages *pages, const LegioSheet *sheet)
{
  GArray *page = legio_marks_new ();

  g_ptr_array_add (pages->marks, page);
  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    if (block->kind == LEGIO_BLOCK_DRAWING)
      {
        pages->size = (LegioSize){ block->drawing->width, block->drawing->height };
        legio_marks_add_drawing (page, (LegioRect){ 0, 0, pages->size.width, pages->size.height },
                                 block->drawing);
        return;
      }
}

static void
add_footers (LegioPages *pages, const LegioSheet *sheet, LegioRect room)
{
  const double share = sheet->kind == LEGIO_SHEET_PAGES ? FOOTER_SHARE : FOOTER_SHARE_BY_CUT_MARK;
  const LegioText *footer =
      legio_text_ellipsize (pages->setter, LEGIO_STYLE_SMALL, sheet->footer, room.width * share, 1);

  for (guint i = 0; i < pages->marks->len; i++)
    {
      g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), i + 1, pages->marks->len);

      legio_marks_add_text (pages->marks->pdata[i], footer, room.x, room.y, LEGIO_ALIGN_LEFT);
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

  switch (sheet->kind)
    {
    case LEGIO_SHEET_PAGES:
      add_footers (pages, sheet, lay_out_blocks (pages, sheet, progress));
      break;
    case LEGIO_SHEET_CARDS:
      add_footers (pages, sheet,
                   legio_lay_out_cards (pages->marks, pages->setter, sheet, pages->size, progress));
      break;
    case LEGIO_SHEET_LABELS:
      add_footers (
          pages, sheet,
          legio_lay_out_labels (pages->marks, pages->setter, sheet, pages->size, progress));
      break;
    case LEGIO_SHEET_DRAWING:
      lay_out_drawing (pages, sheet);
      break;
    }
  return legio_progress_check (progress, error) ? g_steal_pointer (&pages) : NULL;
}

void
legio_pages_free (LegioPages *pages)
{
  g_ptr_array_unref (pages->marks);
  legio_typesetter_free (pages->setter);
  g_free (pages);
}

guint
legio_pages_count (const LegioPages *pages)
{
  return pages->marks->len;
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
