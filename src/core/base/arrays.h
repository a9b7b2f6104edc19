/* SPDX-License-Identifier: MIT */

/* Macros for walking a GPtrArray, and for passing a list of strings. */

#pragma once

#include <glib.h>

/* Walks a GPtrArray with no NULLs in it, declaring `Type *item` for the body of the loop.
 * `array` is evaluated on every turn, and must not change length meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be bracketed. */
#define LEGIO_FOREACH(Type, item, array)                                                           \
  for (Type *item = NULL, **item##_slot = (Type **) (array)->pdata;                                \
       legio_array_holds ((array), item##_slot) && (item = *item##_slot); item##_slot++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline gboolean
legio_array_holds (const GPtrArray *array, gconstpointer slot)
{
  return array->len > 0 && slot != array->pdata + array->len;
}

/* Two arguments: an array of these strings, and its length. */
#define LEGIO_STRINGS(...)                                                                         \
  (const char *[]){ __VA_ARGS__ }, sizeof ((const char *[]){ __VA_ARGS__ }) / sizeof (char *)
