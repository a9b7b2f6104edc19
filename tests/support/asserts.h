/* SPDX-License-Identifier: MIT */

/* cmocka, and the assertions that Legio's tests add to it. Each shows both sides when it fails. */

#pragma once

#include "core/rules/table.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Figures are written as in a file: assert_points (cost, "7.5"). */
#define assert_points(points, expected) assert_string_equal (legio_points_plain (points), expected)

/* `expected` is a figure, a cell's text, "none", "impassable" or "unknown". */
#define assert_value(value, expected) assert_string_equal (legio_test_value (value), expected)
#define legio_test_value(value) legio_test_print_value ((char[LEGIO_NUMBER_SIZE]){ 0 }, (value))

#define assert_contains(text, part) legio_test_find (text, part, TRUE, __FILE__, __LINE__)
#define assert_lacks(text, part) legio_test_find (text, part, FALSE, __FILE__, __LINE__)

#define assert_no_error(error) legio_test_check_no_error (error, __FILE__, __LINE__)

/* The error is a LEGIO_ERROR with that code, and `part` is in its message. */
#define assert_error(error, code, part)                                                            \
  legio_test_check_error (error, code, part, __FILE__, __LINE__)

const char *legio_test_print_value (char buffer[LEGIO_NUMBER_SIZE], LegioValue value);
void legio_test_find (const char *text, const char *part, gboolean wanted, const char *file,
                      int line);
void legio_test_check_no_error (const GError *error, const char *file, int line);
void legio_test_check_error (const GError *error, LegioError code, const char *part,
                             const char *file, int line);
