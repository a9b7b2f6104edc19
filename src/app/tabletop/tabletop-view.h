/* SPDX-License-Identifier: MIT */

/* The base class of the parts of a real table's page: a box that shows the page's model, and has
 * the text properties of a LegioTextRow for its template to bind to. */

#pragma once

#include "app/tabletop/tabletop-model.h"
#include "app/widgets/text-row.h"

#define LEGIO_TYPE_TABLETOP_VIEW (legio_tabletop_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioTabletopView, legio_tabletop_view, LEGIO, TABLETOP_VIEW,
                          LegioTextRow)

struct _LegioTabletopViewClass {
  LegioTextRowClass parent_class;

  /* Called whenever the model changes. */
  void (*update) (LegioTabletopView *self, LegioTabletopModel *model);
};

/* Shows the model from now on. */
void legio_tabletop_view_attach (gpointer view, LegioTabletopModel *model);

/* For a control's handler. NULL while the view updates its own controls, or has been disposed. */
LegioTabletopModel *legio_tabletop_view_get_model (gpointer view);
