/* SPDX-License-Identifier: MIT */

#include "core/base/text.h"

#include <glib/gi18n.h>

void
legio_set_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

char *
legio_text_start (const char *text, guint most)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), (gint64) most));
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

void
legio_text_sort (GPtrArray *strings)
{
  g_ptr_array_sort (strings, compare_strings);
}

void
legio_text_add (GString *text, const char *separator, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append (text, separator);
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

static char *
join (const GPtrArray *parts, const char *separator, const char *last_separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      if (i > 0)
        g_string_append (text, i + 1 < parts->len ? separator : last_separator);
      g_string_append (text, parts->pdata[i]);
    }
  return g_string_free (text, FALSE);
}

char *
legio_text_join (const GPtrArray *parts, const char *separator)
{
  return join (parts, separator, separator);
}

char *
legio_text_join_and (const GPtrArray *names)
{
  return join (names, C_ ("list", ", "), C_ ("list", " and "));
}

char *
legio_text_join_or (const GPtrArray *names)
{
  return join (names, C_ ("list", ", "), C_ ("list", " or "));
}
