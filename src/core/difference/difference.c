/* SPDX-License-Identifier: MIT */

#include "core/difference/difference.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

/* A summary gives all of this many differences, even if they share a topic. */
#define FEW_DIFFERENCES 4

static void
difference_free (gpointer data)
{
  LegioDifference *difference = data;

  g_free (difference->topic);
  g_free (difference->what);
  g_free (difference->before);
  g_free (difference->after);
  g_free (difference);
}

GPtrArray *
legio_differences_new (void)
{
  return g_ptr_array_new_with_free_func (difference_free);
}

void
legio_differences_add (GPtrArray *differences, const char *topic, const char *what,
                       const char *before, const char *after)
{
  LegioDifference *difference;

  if (g_str_equal (before, after))
    return;

  difference = g_new (LegioDifference, 1);
  *difference =
      (LegioDifference){ g_strdup (topic), g_strdup (what), g_strdup (before), g_strdup (after) };
  g_ptr_array_add (differences, difference);
}

void
legio_differences_add_move (GPtrArray *differences, const char *topic, const char *what,
                            guint before, guint after)
{
  g_autofree char *old_place = g_strdup_printf ("%u", before + 1);
  /* Translators: a place in a list, which is the same number although its neighbours differ. */
  g_autofree char *new_place = before == after ? g_strdup_printf (_ ("%u, among others"), after + 1)
                                               : g_strdup_printf ("%u", after + 1);

  legio_differences_add (differences, topic, what, old_place, new_place);
}

char *
legio_difference_describe (const LegioDifference *difference)
{
  char *line;

  if (*difference->before == '\0')
    /* Translators: what was added to a roster, list or rule set, and what it says. */
    line = g_strdup_printf (_ ("%s: added (%s)"), difference->what, difference->after);
  else if (*difference->after == '\0')
    /* Translators: what was removed from a roster, list or rule set, and what it said. */
    line = g_strdup_printf (_ ("%s: removed (%s)"), difference->what, difference->before);
  else
    line = g_strdup_printf ("%s: %s → %s", difference->what, difference->before, difference->after);
  return g_strdelimit (line, "\n\r\t", ' ');
}

char *
legio_differences_summarize (const GPtrArray *differences)
{
  g_autoptr (GHashTable) topics = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);
  guint others = 0;

  LEGIO_FOREACH (const LegioDifference, difference, differences)
    if (g_hash_table_add (topics, difference->topic) || differences->len <= FEW_DIFFERENCES)
      {
        g_autofree char *line = legio_difference_describe (difference);

        legio_text_add (text, "; ", "%s", line);
      }
    else
      others++;

  if (others > 0)
    g_string_append_printf (
        text, ngettext ("; and %u more difference", "; and %u more differences", others), others);
  if (text->len > 0 && !g_str_has_suffix (text->str, "."))
    g_string_append_c (text, '.');
  return g_string_free (text, FALSE);
}
