/* SPDX-License-Identifier: MIT */

/* The control for one value of an element, chosen by its field's type. */

#pragma once

#include "app/editor/binding.h"

/* `name` is what a screen reader calls it. */
GtkWidget *legio_control_new (LegioEditorModel *model, LegioSlot slot, const char *name);

/* The control itself, or what it scrolls. */
GtkWidget *legio_control_get_core (GtkWidget *control);

/* Whether it is small enough to stand beside its label. */
gboolean legio_control_is_small (const LegioField *field);
