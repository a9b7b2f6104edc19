/* SPDX-License-Identifier: MIT */

#include "core/base/text.h"

#include <glib/gi18n.h>
#include <string.h>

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

static gboolean
is_unprintable (gunichar c)
{
  const GUnicodeType type = g_unichar_type (c);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR || c == 0xFFFE || c == 0xFFFF;
}

char *
legio_text_clean (const char *text, gboolean keep_lines)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_sized_new (strlen (valid));

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      if (c == '\r' && next[1] == '\n')
        continue;
      g_string_append_unichar (clean, is_unprintable (c) && !(keep_lines && c == '\n') ? ' ' : c);
    }
  return g_string_free (clean, FALSE);
}
