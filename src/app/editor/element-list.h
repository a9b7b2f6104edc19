/* SPDX-License-Identifier: MIT */

/* The open page of a rule set or list: a row for its element, and one for each in its families. */

#pragma once

#include "app/editor/editor-model.h"

#include <adwaita.h>

#define LEGIO_TYPE_ELEMENT_LIST (legio_element_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioElementList, legio_element_list, LEGIO, ELEMENT_LIST, AdwBin)

void legio_element_list_set_model (LegioElementList *self, LegioEditorModel *model);
