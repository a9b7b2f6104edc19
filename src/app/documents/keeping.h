/* SPDX-License-Identifier: MIT */

/* Adds the rule sets and lists that a page's file carries to the player's own. */

#pragma once

#include "app/documents/page.h"

/* It asks before it replaces another version. */
void legio_keep_carried (LegioPage *page);
