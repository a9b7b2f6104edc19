/* SPDX-License-Identifier: MIT */

/* A list as text: each of its armies as a roster, and then its dates and special rules. */

#pragma once

#include "core/army/list.h"

char *legio_list_to_text (const LegioList *list);
