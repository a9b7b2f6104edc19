/* SPDX-License-Identifier: MIT */

/* Beneath an editor's page: its fault if it has one, and otherwise what house rules do to the
 * lists' prices, or what a list's armies come to and what the audit finds in them. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_EFFECT_BAR (legio_effect_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioEffectBar, legio_effect_bar, LEGIO, EFFECT_BAR, GtkBox)

void legio_effect_bar_set_model (LegioEffectBar *self, LegioEditorModel *model);
