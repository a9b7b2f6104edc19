/* SPDX-License-Identifier: MIT */

/* What follows the save of a rule set or list: the catalog is reloaded, and a toast says whether
 * Legio now uses it. */

#pragma once

#include "app/documents/page.h"

/* After its first save, which is `is_new`, new rosters start with its rules. */
void legio_put_into_use (LegioPage *page, gboolean is_new);
