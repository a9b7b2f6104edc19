/* SPDX-License-Identifier: MIT */

/* A galley is one long column of type, not yet cut into pages. It is a stack of strips, and a page
 * may end only between two of them. */

#pragma once

#include "print/render/marks.h"

typedef struct LegioStrip LegioStrip;

struct LegioStrip {
  GArray *marks;
  double height;
  double space;           /* above it, except at the top of a column */
  double overhang;        /* how far its marks reach below its height */
  gboolean keep;          /* it stays with the next strip if it can */
  const LegioStrip *head; /* repeated above it at the top of a column; may be NULL */
};

typedef struct {
  LegioTypesetter *setter; /* borrowed */
  double width;
  double page_height;
  gboolean tight;    /* set close, as on a card */
  GPtrArray *strips; /* of LegioStrip */

  /*< private >*/
  GPtrArray *made;
} LegioGalley;

LegioGalley *legio_galley_new (LegioTypesetter *setter, double width, double page_height);
void legio_galley_free (LegioGalley *galley);

/* An empty strip that belongs to the galley, but is not yet in its stack. */
LegioStrip *legio_galley_make_strip (LegioGalley *galley);

/* Stacks a finished strip. One that is too tall to place whole is sliced. */
void legio_galley_add (LegioGalley *galley, LegioStrip *strip);

/* Stacks it in slices of this height, leaving neither its first nor its last alone on a page. */
void legio_galley_add_sliced (LegioGalley *galley, const LegioStrip *strip, double step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioGalley, legio_galley_free)
