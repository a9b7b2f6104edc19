/* SPDX-License-Identifier: MIT */

/* A record is one line of typed text or one row of a table, as cells that may have a meaning from
 * their column's heading. The lines that continue it, such as indented options, add cells. */

#pragma once

#include "core/base/arrays.h"

#define LEGIO_MAX_COLUMNS 200

typedef enum {
  LEGIO_MEANS_ANYTHING, /* typed text, or a table with no headings */
  LEGIO_MEANS_UNKNOWN,  /* under a heading that Legio does not know */
  LEGIO_MEANS_IGNORED,  /* a stat, or the like */
  LEGIO_MEANS_FIGURES,
  LEGIO_MEANS_COUNT,
  LEGIO_MEANS_NUMBER, /* "#" or "No.": a count, or the row's number */
  LEGIO_MEANS_UNIT,   /* "Units": a count, or a name */
  LEGIO_MEANS_NAME,
  LEGIO_MEANS_CODE,
  LEGIO_MEANS_OPTIONS,
  LEGIO_MEANS_COST,
  LEGIO_MEANS_SUBTOTAL,
  LEGIO_MEANS_NOTES,
  LEGIO_MEANS_LOCKED,
  LEGIO_MEANS_INCLUDED, /* whether the row is in the army at all */
} LegioCellMeaning;

typedef struct {
  char *text; /* never empty */
  LegioCellMeaning meaning;
  gboolean literal; /* Legio wrote it, so it is not searched for anything else */
  guint line;
} LegioRecordCell;

/* What stands before a line's first word. */
typedef enum {
  LEGIO_PREFIX_BULLET = 1 << 0,
  LEGIO_PREFIX_QUOTE = 1 << 1,
  LEGIO_PREFIX_TICKED = 1 << 2,
  LEGIO_PREFIX_UNTICKED = 1 << 3,
  LEGIO_PREFIX_STRUCK = 1 << 4, /* or anywhere in the line */
  LEGIO_PREFIX_EXCLUDED =
      1 << 5, /* all of it is struck out, or a column says that it is not used */
} LegioPrefix;

typedef struct {
  guint line;
  guint last_line;
  guint indent;
  LegioPrefix prefixes;
  char *text;       /* of its first line or row, with a space between cells */
  GPtrArray *cells; /* of LegioRecordCell */
  char *ally;       /* the id of the army that its units come from, or NULL */
  char *army;       /* what a column such as "Army" gives for it, or NULL */

  gboolean in_table;
  gboolean has_headings;
  gboolean has_count_column;
  gboolean needs_quotes; /* a line typed in its place must be quoted, as CSV */
  gboolean too_wide;
  gboolean is_column; /* of a table that runs sideways, so it shares its lines with others */
} LegioRecord;

GPtrArray *legio_records_new (void);

/* The new record has no cells. */
LegioRecord *legio_records_add (GPtrArray *records, guint line, const char *text);

/* Adds a record of one cell, less the line's indent and prefixes, unless the line is blank. */
void legio_records_add_typed (GPtrArray *records, guint line, const char *text);

/* Returns NULL, and adds nothing, if `text` is empty. */
LegioRecordCell *legio_record_add_cell (LegioRecord *record, const char *text,
                                        LegioCellMeaning meaning);

/* The first cell with that meaning, or NULL. */
LegioRecordCell *legio_record_find_cell (const LegioRecord *record, LegioCellMeaning meaning);

/* Moves the cells of `next` to the end of `record`. */
void legio_record_absorb (LegioRecord *record, LegioRecord *next);
