/* SPDX-License-Identifier: MIT */

/* The paper sizes that pages are laid out for. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

/* Pages are measured in points. */
#define LEGIO_MM (72 / 25.4)

/* Nothing is printed nearer the edge than this, since many printers cannot reach there. */
#define LEGIO_MARGIN (10 * LEGIO_MM)

typedef enum {
  LEGIO_PAPER_A4,
  LEGIO_PAPER_LETTER,
} LegioPaper;

typedef struct {
  double width;
  double height;
} LegioSize;

/* Letter where the locale uses it, and otherwise A4. */
LegioPaper legio_paper_default (void);

/* Takes "a4" or "letter", in any letter case. */
gboolean legio_paper_parse (const char *text, LegioPaper *paper);

/* In portrait orientation. */
LegioSize legio_paper_size (LegioPaper paper);
