/* SPDX-License-Identifier: MIT */

/* Which page edits which kind of document. */

#pragma once

#include "app/documents/page.h"

LegioPage *legio_editor_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);
