/* SPDX-License-Identifier: MIT */

/* cmocka, and the assertions that Legio's tests add to it. A failure shows what was found
 * and what was expected. */

#pragma once

#include "core/rules/table.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Figures are written as in a file: assert_points (cost, "7.5"). */
#define assert_points(points, expected) assert_string_equal (legio_points_plain (points), expected)

/* `expected` is a figure, a cell's text, "none", "impassable", "unknown" or "too large". */
#define assert_value(value, expected) assert_string_equal (legio_test_value (value), expected)
#define legio_test_value(value) legio_test_print_value ((char[LEGIO_NUMBER_SIZE]){ 0 }, (value))

/* `got` is within `tolerance` of `expected`. It fails if any of the three is NaN or infinite. */
#define assert_near(got, expected, tolerance)                                                      \
  legio_test_check_near (got, expected, tolerance, #got, __FILE__, __LINE__)

/* Both fail on a NULL text, and on an empty substring, which every text has. */
#define assert_contains(text, substring) legio_test_find (text, substring, TRUE, __FILE__, __LINE__)
#define assert_lacks(text, substring) legio_test_find (text, substring, FALSE, __FILE__, __LINE__)

#define assert_no_error(error) legio_test_check_no_error (error, __FILE__, __LINE__)

/* The error is a LEGIO_ERROR with that code, and `substring` is in its message. */
#define assert_error(error, code, substring)                                                       \
  legio_test_check_error (error, code, substring, __FILE__, __LINE__)

const char *legio_test_print_value (char buffer[LEGIO_NUMBER_SIZE], LegioValue value);
void legio_test_check_near (double got, double expected, double tolerance, const char *name,
                            const char *file, int line);
void legio_test_find (const char *text, const char *substring, gboolean wanted, const char *file,
                      int line);
void legio_test_check_no_error (const GError *error, const char *file, int line);
void legio_test_check_error (const GError *error, LegioError code, const char *substring,
                             const char *file, int line);
