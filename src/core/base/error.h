/* SPDX-License-Identifier: MIT */

/* Errors and warnings as data: a GError whose `message` is the bare cause, translated, and which
 * may also carry a file and a line. Only the code that shows an error joins the three, by calling
 * legio_error_describe(). */

#pragma once

#include <glib.h>

#define LEGIO_ERROR (legio_error_quark ())

typedef enum {
  LEGIO_ERROR_INVALID,   /* the input breaks its format or its rule set */
  LEGIO_ERROR_ENCODING,  /* text that is not UTF-8 */
  LEGIO_ERROR_NOT_FOUND, /* no rule set or list has that id */
  LEGIO_ERROR_TOO_LARGE, /* past one of the stated limits */
  LEGIO_ERROR_TOO_NEW,   /* written by a later release */
  LEGIO_ERROR_IO,        /* the system refused to read or write */
  LEGIO_ERROR_CANCELLED, /* the player stopped the work */
  LEGIO_ERROR_NO_FIGHT,  /* the rules give two units no fight, which is no fault */
  LEGIO_ERROR_WARNING,   /* worth reporting, but the work went on */
} LegioError;

GQuark legio_error_quark (void);

/* Like g_set_error(), for a fault in `file`. A `line` of 0 means the file as a whole. */
void legio_set_file_error (GError **error, LegioError code, const char *file, guint line,
                           const char *format, ...) G_GNUC_PRINTF (5, 6);
GError *legio_file_error_new (LegioError code, const char *file, guint line, const char *cause);

/* These take an error of any domain, and return NULL and 0 if it has no file or line. */
const char *legio_error_get_file (const GError *error);
guint legio_error_get_line (const GError *error);

/* Returns "file:line: cause", less whatever the error lacks. It may be of any domain. */
char *legio_error_describe (const GError *error);

/* An empty array that owns its GErrors, for collecting warnings. */
GPtrArray *legio_errors_new (void);

/* Describes each error of such an array on a line of its own. */
char *legio_errors_describe (const GPtrArray *errors);
