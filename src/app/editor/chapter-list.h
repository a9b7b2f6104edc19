/* SPDX-License-Identifier: MIT */

/* The side bar of an editor: the pages of a rule set or list, and a menu that adds to them. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_CONTENTS (legio_contents_get_type ())
G_DECLARE_FINAL_TYPE (LegioContents, legio_contents, LEGIO, CONTENTS, GtkBox)

void legio_contents_set_model (LegioContents *self, LegioSourceModel *model);
