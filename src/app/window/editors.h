/* SPDX-License-Identifier: MIT */

/* Which page edits which kind of document, and the icon of its tab. */

#pragma once

#include "app/documents/page.h"

LegioPage *legio_editor_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);
GIcon *legio_editor_icon_new (LegioOpenDocument *open_document);
