/* SPDX-License-Identifier: MIT */

#include "core/base/error.h"

#include "core/base/arrays.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

typedef struct {
  char *file;
  guint line;
} LegioErrorPrivate;

static void
legio_error_private_init (LegioErrorPrivate *location)
{
  *location = (LegioErrorPrivate){ 0 };
}

static void
legio_error_private_copy (const LegioErrorPrivate *from, LegioErrorPrivate *to)
{
  *to = (LegioErrorPrivate){ g_strdup (from->file), from->line };
}

static void
legio_error_private_clear (LegioErrorPrivate *location)
{
  g_free (location->file);
}

G_DEFINE_EXTENDED_ERROR (LegioError, legio_error)

GError *
legio_file_error_new (LegioError code, const char *file, guint line, const char *cause)
{
  GError *error = g_error_new_literal (LEGIO_ERROR, (int) code, cause);

  *legio_error_get_private (error) = (LegioErrorPrivate){ g_strdup (file), line };
  return error;
}

void
legio_set_file_error (GError **error, LegioError code, const char *file, guint line,
                      const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  g_propagate_error (error, legio_file_error_new (code, file, line, cause));
}

const char *
legio_error_get_file (const GError *error)
{
  return error->domain == LEGIO_ERROR ? legio_error_get_private (error)->file : NULL;
}

guint
legio_error_get_line (const GError *error)
{
  return error->domain == LEGIO_ERROR ? legio_error_get_private (error)->line : 0;
}

char *
legio_error_describe (const GError *error)
{
  GString *text = g_string_new (NULL);

  if (legio_error_get_file (error) != NULL)
    {
      g_autofree char *name = g_filename_display_name (legio_error_get_file (error));

      g_string_append (text, name);
      if (legio_error_get_line (error) > 0)
        g_string_append_printf (text, ":%u", legio_error_get_line (error));
      g_string_append (text, ": ");
    }
  if (g_error_matches (error, LEGIO_ERROR, LEGIO_ERROR_WARNING))
    g_string_append_printf (text, "%s: ", _ ("warning"));
  return g_string_free (g_string_append (text, error->message), FALSE);
}

GPtrArray *
legio_errors_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
}

char *
legio_errors_describe (const GPtrArray *errors)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const GError, error, errors)
    {
      g_autofree char *line = legio_error_describe (error);

      legio_text_add_line (text, "%s", line);
    }
  return g_string_free (text, FALSE);
}
