/* SPDX-License-Identifier: MIT */

/* Makes the roster that an outline describes, with a remark on each line that it leaves out. */

#pragma once

#include "files/import/outline/outline.h"

void legio_outline_fill_roster (LegioOutline *outline);
