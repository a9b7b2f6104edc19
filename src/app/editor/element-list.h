/* SPDX-License-Identifier: MIT */

/* The open page of a rule set or list: a row for its part, and one for each in its families. */

#pragma once

#include "app/editor/editor-model.h"

#include <adwaita.h>

#define LEGIO_TYPE_PART_LIST (legio_part_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioPartList, legio_part_list, LEGIO, PART_LIST, AdwBin)

void legio_part_list_set_model (LegioPartList *self, LegioSourceModel *model);
