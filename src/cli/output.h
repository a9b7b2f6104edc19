/* SPDX-License-Identifier: MIT */

/* What legio-cli prints. Players' text is sanitized: it cannot break a line or a column, send the
 * terminal a control sequence, or become a formula in a spreadsheet. */

#pragma once

#include "core/rules/table.h"

/* One line on standard output, or on standard error. */
void legio_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
void legio_print_message (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* An error or a warning, on standard error. The second is for one that names no file itself. */
void legio_print_error (const GError *error);
void legio_print_error_in (const char *path, const GError *error);
void legio_print_errors (const GPtrArray *errors);

/* Text of several lines, each after `indent`. */
void legio_print_paragraph (const char *indent, const char *text);

/* One record for --tsv. A NULL field is empty. */
#define legio_print_record(...) legio_print_fields (LEGIO_STRINGS (__VA_ARGS__))
void legio_print_fields (const char *const *fields, gsize n_fields);

/* A value as a field: empty unless it is a number. It lasts to the end of the enclosing block. */
#define legio_value_field(value) legio_value_print_field ((char[LEGIO_NUMBER_SIZE]){ 0 }, (value))
const char *legio_value_print_field (char buffer[LEGIO_NUMBER_SIZE], LegioValue value);
#define legio_count_field(count) legio_points_plain (LEGIO_POINT *(count))

/* A table for people, lined up once all its rows are known. */
typedef struct LegioColumns LegioColumns;

/* `alignments` has an 'l' or an 'r' for each column. Both strings are borrowed. */
LegioColumns *legio_columns_new (const char *indent, const char *alignments);
void legio_columns_free (LegioColumns *columns);
#define legio_columns_add(columns, ...)                                                            \
  legio_columns_add_cells (columns, LEGIO_STRINGS (__VA_ARGS__))
void legio_columns_add_cells (LegioColumns *columns, const char *const *cells, gsize n_cells);
void legio_columns_print (const LegioColumns *columns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioColumns, legio_columns_free)
