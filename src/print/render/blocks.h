/* SPDX-License-Identifier: MIT */

/* Sets a sheet's blocks in a galley. */

#pragma once

#include "print/render/galley.h"

/* A change of columns is for the caller to act on, and adds nothing. */
void legio_galley_add_block (LegioGalley *galley, const LegioBlock *block);
