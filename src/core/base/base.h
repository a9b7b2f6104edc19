/* SPDX-License-Identifier: MIT */

/* What every part of Legio shares: the error domain and a way to walk an array. */

#pragma once

#include <glib.h>

#define LEGIO_ERROR (legio_error_quark ())

/* Every message is a whole sentence for the player, translated. */
typedef enum {
  LEGIO_ERROR_INVALID,   /* the input breaks its format or its rule set */
  LEGIO_ERROR_ENCODING,  /* text that is not UTF-8 */
  LEGIO_ERROR_NOT_FOUND, /* no rule set or list has that id */
  LEGIO_ERROR_TOO_LARGE, /* past one of the stated limits */
  LEGIO_ERROR_TOO_NEW,   /* written by a later release */
  LEGIO_ERROR_IO,        /* the system refused to read or write */
  LEGIO_ERROR_CANCELLED, /* the player stopped the work */
} LegioError;

GQuark legio_error_quark (void);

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
