/* SPDX-License-Identifier: MIT */

/* An army to play from on a phone: its score, a card for each unit with boxes to tap, and then its
 * sheet. It is a form, which works with no script. sheet.js adds the score, and keeps the ticks. */

#pragma once

#include "files/export/html-tree.h"
#include "print/sheet/sheet.h"

/* The sheet starts with a masthead, and has been given its scoring. */
void legio_html_add_army (xmlNode *parent, const LegioSheet *sheet);

/* Adds to `checksum` what tells this army from others. */
void legio_html_identify_army (GChecksum *checksum, const LegioSheet *sheet);
