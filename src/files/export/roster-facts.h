/* SPDX-License-Identifier: MIT */

/* The facts about a roster as a whole, such as its list and limit, which the text and CSV exports
 * write as labelled lines and the importer reads back. */

#pragma once

#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

/* Text has these translated. CSV has them as they stand. */
#define LEGIO_LABEL_ROSTER N_ ("Roster")
#define LEGIO_LABEL_LIST N_ ("List")
#define LEGIO_LABEL_RULES N_ ("Rules")
#define LEGIO_LABEL_LIMIT N_ ("Limit")
#define LEGIO_LABEL_TOLERANCE N_ ("Tolerance")
#define LEGIO_LABEL_ILLEGAL N_ ("Illegal")
#define LEGIO_LABEL_TOTAL N_ ("Total")
#define LEGIO_LABEL_NOTES N_ ("Notes")

/* Translators: as in "Limit: none". */
#define LEGIO_NO_LIMIT_WORD C_ ("limit", "none")

typedef struct {
  const char *label;
  char *value; /* on one line */
} LegioFact;

/* Returns LegioFact: the list if there is one, the rules, the limit (a number or "none"), the
 * tolerance unless it is 0, and each error. A list or rule set goes by its name, with its id in
 * brackets after it unless legio_word_fold() makes the two the same. */
GPtrArray *legio_facts_read (const LegioSummary *summary);
