/* SPDX-License-Identifier: MIT */

/* An element as a row on its page: its name, its conditions as chips, and its figures to edit. */

#pragma once

#include "app/editor/binding.h"

GtkWidget *legio_element_row_new (LegioEditorModel *model, const LegioElement *element);

/* Of LegioSlot: the figures that the element's row edits. */
GArray *legio_element_list_figures (const LegioElement *element);
