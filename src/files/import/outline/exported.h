/* SPDX-License-Identifier: MIT */

/* The rows of Legio's own exports, whose names and notes may hold anything and mean nothing more.
 */

#pragma once

#include "files/import/words/record.h"

/* Makes its cells literal, unless it is no such row or the player has added to it. */
void legio_record_take_as_exported (LegioRecord *record);
