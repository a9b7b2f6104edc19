/* SPDX-License-Identifier: MIT */

/* The page that edits a rule set or a list. The two differ only in their forms: see
 * files/editing/form.h. It owns a LegioEditorModel, its `model` property, and the "element."
 * actions that add, move and remove elements. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_EDITOR_PAGE (legio_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioEditorPage, legio_editor_page, LEGIO, EDITOR_PAGE, LegioPage)

LegioPage *legio_editor_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);
