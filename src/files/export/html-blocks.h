/* SPDX-License-Identifier: MIT */

/* A sheet's blocks, drawings and hit boxes as HTML. The document's private data is a GError ** for
 * the first drawing that fails. */

#pragma once

#include "files/export/html-tree.h"
#include "print/sheet/sheet.h"

/* Adds the blocks from `first` up to `end`. On a sheet that has cards, the hit boxes among them are
 * only for printing, since the cards have those to tap. */
void legio_html_add_blocks (xmlNode *parent, const LegioSheet *sheet, guint first, guint end);

/* One unit's boxes, to tap. */
void legio_html_add_boxes (xmlNode *parent, const LegioHitBoxes *boxes, guint number);

/* Adds a style with what the sheet's drawings lie on, if they lie on anything. */
void legio_html_add_backdrop (xmlNode *head, const LegioSheet *sheet);
