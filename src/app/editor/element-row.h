/* SPDX-License-Identifier: MIT */

/* A part as a row on its page: its name, its conditions as chips, and its figures to edit. */

#pragma once

#include "app/editor/binding.h"

GtkWidget *legio_part_row_new (LegioSourceModel *model, const LegioPart *part);

/* Of LegioSlot: the figures that the part's row edits. */
GArray *legio_part_list_figures (const LegioPart *part);
