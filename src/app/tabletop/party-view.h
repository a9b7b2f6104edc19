/* SPDX-License-Identifier: MIT */

/* One unit of a fight at a real table: its factor with the working, whom it fights, and a control
 * for each situation that it may be in. It lasts until the model proposes another fight. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_PARTY_VIEW (legio_party_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioPartyView, legio_party_view, LEGIO, PARTY_VIEW, LegioTabletopView)

GtkWidget *legio_party_view_new (LegioTabletopModel *model, const LegioParty *party);
