/* SPDX-License-Identifier: MIT */

#include "files/xml/xml-limits.h"

#include <glib/gi18n.h>

/* Well above what the largest roster needs. */
#define MAX_ELEMENTS 250000
#define MAX_ATTRIBUTES 750000

/* Lower, because rule sets and lists are consulted for every unit, and copied for each step of
 * undo. A list has room for all its troops with their printed figures. */
#define MAX_RULES_ELEMENTS 10000
#define MAX_LIST_ELEMENTS 25000

#define MAX_OWN_ATTRIBUTES 100
#define MAX_DEPTH 100

typedef struct {
  guint line;
  guint total;
  guint own; /* in the latest tag */
  gboolean in_tag;
  char quote; /* the quote that opened the value being read, or 0 */
} Count;

/* No attribute value may hold a "<", so one always starts a tag, even after malformed input. */
static void
count_byte (Count *count, char byte, char before)
{
  count->line += byte == '\n';
  if (byte == '<')
    *count = (Count){ count->line, count->total, .in_tag = TRUE };
  else if (count->quote != 0)
    count->quote = (char) (byte == count->quote ? 0 : count->quote);
  else if (byte == '>' || (byte == '!' && before == '<'))
    count->in_tag = FALSE;
  else if (count->in_tag && (byte == '"' || byte == '\''))
    *count = (Count){ count->line, count->total + 1, count->own + 1, TRUE, byte };
}

gboolean
legio_xml_check_attributes (GBytes *bytes, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  Count count = { .line = 1 };

  for (gsize i = 0; i < size && count.own <= MAX_OWN_ATTRIBUTES && count.total <= MAX_ATTRIBUTES;
       i++)
    count_byte (&count, data[i], data[i > 0 ? i - 1 : 0]);

  if (count.own > MAX_OWN_ATTRIBUTES)
    legio_set_file_error (
        error, LEGIO_ERROR_TOO_LARGE, name, count.line,
        _ ("This element has more than Legio’s limit of %d attributes. Remove some."),
        MAX_OWN_ATTRIBUTES);
  else if (count.total > MAX_ATTRIBUTES)
    legio_set_file_error (
        error, LEGIO_ERROR_TOO_LARGE, name, count.line,
        _ ("The file has more than Legio’s limit of %d attributes. Split it into smaller ones."),
        MAX_ATTRIBUTES);
  else
    return TRUE;
  return FALSE;
}

static guint
most_elements (const char *root)
{
  if (g_str_equal (root, "rules"))
    return MAX_RULES_ELEMENTS;
  return g_str_equal (root, "list") ? MAX_LIST_ELEMENTS : MAX_ELEMENTS;
}

static gboolean
check_element (guint number, guint most, guint depth, const char *name, guint line, GError **error)
{
  if (number > most)
    legio_set_file_error (
        error, LEGIO_ERROR_TOO_LARGE, name, line,
        _ ("The file has more than Legio’s limit of %d elements. Split it into smaller ones."),
        (int) most);
  else if (depth > MAX_DEPTH)
    legio_set_file_error (
        error, LEGIO_ERROR_TOO_LARGE, name, line,
        _ ("Elements lie within others more than Legio’s limit of %d deep. Open another copy."),
        MAX_DEPTH);
  else
    return TRUE;
  return FALSE;
}

gboolean
legio_xml_check_element (guint number, guint depth, const char *name, guint line, GError **error)
{
  return check_element (number, MAX_ELEMENTS, depth, name, line, error);
}

gboolean
legio_xml_tally_element (LegioXmlTally *tally, const char *element, const char *name, guint line,
                         GError **error)
{
  LegioXmlCount *count;

  if (++tally->depth == 2)
    tally->in_carried = g_str_equal (element, "carried");
  count = tally->in_carried ? &tally->carried : &tally->own;
  if (tally->depth == 1 || (tally->in_carried && tally->depth <= 3))
    *count = (LegioXmlCount){ .most = most_elements (element) };

  return check_element (++tally->total, MAX_ELEMENTS, tally->depth, name, line, error) &&
         check_element (++count->count, count->most, tally->depth, name, line, error);
}
