/* SPDX-License-Identifier: MIT */

/* Lays out a sheet's blocks, such as headings, paragraphs and tables, as fragments in a galley. */

#pragma once

#include "print/render/galley.h"

/* A change of columns is for the caller to act on, and adds nothing. */
void legio_galley_add_block (LegioGalley *galley, const LegioBlock *block);
