/* SPDX-License-Identifier: MIT */

/* A galley is one long column of laid-out content, before it is broken into columns and pages. It
 * is a stack of fragments, such as headings and table rows, and breaks fall only between those. */

#pragma once

#include "print/render/marks.h"

typedef struct LegioFragment LegioFragment;

struct LegioFragment {
  GArray *marks;
  double height;
  double space;              /* above it, except at the top of a column */
  double overhang;           /* how far its marks reach below its height */
  gboolean keep;             /* keep with next: avoid a break after it */
  const LegioFragment *head; /* repeated above it at the top of a column, or NULL */
};

typedef struct {
  LegioTypesetter *setter; /* borrowed */
  double width;
  double page_height;
  gboolean tight;       /* with less spacing, as on a card */
  double squeeze;       /* from 0 to 1: how much of its padding and its maps' size to give up */
  GPtrArray *fragments; /* of LegioFragment */

  /*< private >*/
  GPtrArray *made;
} LegioGalley;

LegioGalley *legio_galley_new (LegioTypesetter *setter, double width, double page_height);
void legio_galley_free (LegioGalley *galley);

/* An empty fragment that belongs to the galley, but is not yet in its stack. */
LegioFragment *legio_galley_make_fragment (LegioGalley *galley);

/* Stacks a finished fragment. One that is too tall to place whole is sliced. */
void legio_galley_add (LegioGalley *galley, LegioFragment *fragment);

/* Stacks it in slices of this height, avoiding a widow or an orphan. */
void legio_galley_add_sliced (LegioGalley *galley, const LegioFragment *fragment, double step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioGalley, legio_galley_free)
