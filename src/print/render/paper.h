/* SPDX-License-Identifier: MIT */

/* The papers that Legio lays pages out for. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

/* Pages are measured in points. */
#define LEGIO_MM (72 / 25.4)

/* No ink falls nearer the edge than this, where many printers cannot reach. */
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

/* Upright. */
LegioSize legio_paper_size (LegioPaper paper);
