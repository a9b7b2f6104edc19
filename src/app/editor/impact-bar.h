/* SPDX-License-Identifier: MIT */

/* The bar beneath the open chapter: the definition's fault if it has one, and otherwise its
 * LegioImpactReport, which is worked out again after each edit. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_IMPACT_BAR (legio_impact_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioImpactBar, legio_impact_bar, LEGIO, IMPACT_BAR, LegioEditorView)
