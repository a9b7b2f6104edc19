/* SPDX-License-Identifier: MIT */

/* Writes CSV as the spreadsheets of the player's locale expect it. No text becomes a formula. */

#pragma once

#include "core/rules/points.h"

typedef struct {
  GString *out; /* for the caller to free */
  char separator;
  guint n_fields; /* in the record so far */
} LegioCsvWriter;

LegioCsvWriter legio_csv_start (void);

/* For a field that needs no quoting. */
void legio_csv_add_bare (LegioCsvWriter *writer, const char *field);
void legio_csv_add_text (LegioCsvWriter *writer, const char *text);
void legio_csv_add_number (LegioCsvWriter *writer, LegioPoints number);
void legio_csv_add_double (LegioCsvWriter *writer, double number);

/* With empty fields, if it has fewer than `least_fields`. */
void legio_csv_end_record (LegioCsvWriter *writer, guint least_fields);
