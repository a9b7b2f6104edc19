/* SPDX-License-Identifier: MIT */

/* Rule sets and lists as content, whose data is their root LegioPart. */

#pragma once

#include "files/document/document.h"
#include "files/editing/element.h"

extern const LegioContentKind legio_rules_kind;
extern const LegioContentKind legio_list_kind;

/* Takes `root`. */
LegioContent *legio_content_new_source (LegioPart *root, LegioCatalog *catalog);

/* NULL for any other kind of content. */
const LegioPart *legio_content_get_source (const LegioContent *content);
