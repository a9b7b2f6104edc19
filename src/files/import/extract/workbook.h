/* SPDX-License-Identifier: MIT */

/* A spreadsheet program's file, .xlsx or .ods, as an extract for each sheet. Line numbers in the
 * text are the sheet's row numbers. */

#pragma once

#include "files/import/extract/extract.h"

GPtrArray *legio_extract_workbook (GBytes *bytes, const char *name, const LegioReadOptions *options,
                                   GError **error);
