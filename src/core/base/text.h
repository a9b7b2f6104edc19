/* SPDX-License-Identifier: MIT */

/* Helpers for strings: setting, cutting and sorting them, and joining them into lines and lists. */

#pragma once

#include <glib.h>

/* Replaces a string that `field` owns with a copy of `text`, which may be NULL or that string. */
void legio_set_text (char **field, const char *text);

/* A copy of the first `most` characters of UTF-8 text, or of all if it has no more. */
char *legio_text_start (const char *text, guint most);

/* A copy of a player's text that is valid UTF-8, with a space for each control character. Line
 * breaks go the same way unless `keep_lines` is set. */
char *legio_text_clean (const char *text, gboolean keep_lines);

/* Sorts an array of strings by their bytes, and so alike in every locale. */
void legio_text_sort (GPtrArray *strings);

/* Appends as printf() would, after `separator` unless `text` is empty so far. */
void legio_text_add (GString *text, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
#define legio_text_add_line(text, ...) legio_text_add (text, "\n", __VA_ARGS__)

/* Each takes an array of strings, and gives an empty string for none. */
char *legio_text_join (const GPtrArray *parts, const char *separator);
/* Such as "Foot, Horse and Camels", and "Foot, Horse or Camels". */
char *legio_text_join_and (const GPtrArray *names);
char *legio_text_join_or (const GPtrArray *names);
