/* SPDX-License-Identifier: MIT */

/* An entry in an army card's legend: an arm's icon, and its percentage of the army's points. */

#pragma once

#include "core/army/makeup.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_SHARE_LABEL (legio_share_label_get_type ())
G_DECLARE_FINAL_TYPE (LegioShareLabel, legio_share_label, LEGIO, SHARE_LABEL, GtkBox)

GtkWidget *legio_share_label_new (const LegioShare *share);
