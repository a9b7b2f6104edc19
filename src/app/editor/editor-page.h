/* SPDX-License-Identifier: MIT */

/* The editor for a rule set or a list. The two differ only in their forms: see form.h. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_SOURCE_PAGE (legio_source_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioSourcePage, legio_source_page, LEGIO, SOURCE_PAGE, LegioPage)

LegioPage *legio_source_page_new (LegioOpenDocument *open_document);
