/* SPDX-License-Identifier: MIT */

#include "files/export/roster-text.h"

#include "core/base/text.h"
#include "files/export/roster-facts.h"

#include <string.h>

typedef void (*Append) (GString *out, const char *text);

typedef enum { PLAIN, MARKDOWN, BBCODE } Markup;

/* The syntax of one markup. Each pair is an opening and a closing string. */
typedef struct {
  Append text;
  Append code;
  const char *title[2];
  const char *strong[2];
  const char *list[2];
  const char *bullet;
  const char *line_end; /* for a line that must not run on into the next */
} Dialect;

static void
append_plain (GString *out, const char *text)
{
  g_string_append (out, text);
}

/* Appends the web address that `text` starts with, and returns its length; or returns 0. Viewers
 * take a backslash for part of an address, so one that could pass for markup goes in brackets. */
static gsize
append_url (GString *out, const char *text)
{
  const gboolean has_scheme = g_ascii_strncasecmp (text, "http://", 7) == 0 ||
                              g_ascii_strncasecmp (text, "https://", 8) == 0;
  g_autofree char *url = NULL;
  gboolean has_markup;

  if (!has_scheme && g_ascii_strncasecmp (text, "www.", 4) != 0)
    return 0;

  /* An underscore after a letter or digit cannot open emphasis. */
  url = g_strndup (text, strcspn (text, " <>"));
  has_markup = g_regex_match_simple ("[][\\\\`*|$^]|[^[:alnum:]_]_|~.*~|&#?\\w+;", url, 0, 0) ||
               text[strlen (url)] == '<' || text[strlen (url)] == '>';
  if (has_markup && !has_scheme)
    return 0;

  g_string_append_printf (out, has_markup ? "<%s>" : "%s", url);
  return strlen (url);
}

static void
append_markdown (GString *out, const char *text)
{
  /* An indent would start a code block, in which the backslashes would show. */
  const char *start = text + strspn (text, " ");
  const char *after_digits = start + strspn (start, "0123456789");

  for (const char *next = start; *next != '\0'; next++)
    {
      const gboolean starts_block = (next == start && strchr ("-+=:", *next) != NULL) ||
                                    (next == after_digits && strchr (".)", *next) != NULL);
      const gsize url_length =
          next == start || !g_ascii_isalnum (next[-1]) ? append_url (out, next) : 0;

      if (url_length > 0)
        next += url_length - 1;
      else if (starts_block || strchr ("\\`*_[]<>#|~&@$^", *next) != NULL)
        g_string_append_printf (out, "\\%c", *next);
      else
        g_string_append_c (out, *next);
    }
}

/* A code that the rules do not know may hold anything, even the backticks that would fence it. */
static void
append_code_span (GString *out, const char *code)
{
  if (*code == '\0' || strchr (code, '`') != NULL)
    append_markdown (out, code);
  else
    g_string_append_printf (out, "`%s`", code);
}

static void
append_bbcode (GString *out, const char *text)
{
  for (const char *next = text; *next != '\0'; next++)
    {
      g_string_append_c (out, *next);
      if (*next == '[')
        g_string_append (out, "[b][/b]");
    }
}

/* clang-format off */
static const Dialect dialects[] = {
  [PLAIN] =
    { append_plain, append_plain, { "", "" }, { "", "" }, { "", "" }, "", "\n" },
  [MARKDOWN] =
    { append_markdown, append_code_span, { "## ", "" }, { "**", "**" }, { "", "" }, "- ", "  \n" },
  [BBCODE] =
    { append_bbcode, append_bbcode, { "[b]", "[/b]" }, { "[b]", "[/b]" },
      { "[list]\n", "[/list]\n" }, "[*]", "\n" },
};
/* clang-format on */

static void
append_notes (GString *out, const Dialect *dialect, const char *prefix, const char *notes)
{
  g_autofree char *clean = legio_text_clean (notes, TRUE);
  g_auto (GStrv) lines = g_strsplit (clean, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_string_append (out, prefix);
      dialect->text (out, *line);
      g_string_append (out, line[1] != NULL && **line != '\0' ? dialect->line_end : "\n");
    }
}

static void
append_head (GString *out, const Dialect *dialect, const LegioSummary *summary)
{
  g_autoptr (GPtrArray) facts = legio_facts_read (summary);

  g_string_append (out, dialect->title[0]);
  dialect->text (out, summary->title);
  g_string_append_printf (out, "%s\n", dialect->title[1]);

  LEGIO_FOREACH (const LegioFact, fact, facts)
    {
      g_string_append_printf (out, "%s: ", _ (fact->label));
      dialect->text (out, fact->value);
      g_string_append (out, dialect->line_end);
    }
}

static void
append_row (GString *out, const Dialect *dialect, const LegioSummaryRow *row, gboolean has_costs)
{
  g_string_append_printf (out, "%s%u × ", dialect->bullet, row->row->count);
  dialect->text (out, row->name);
  g_string_append (out, " (");
  dialect->code (out, row->code);
  g_string_append (out, ")");
  if (has_costs && row->cost.kind == LEGIO_VALUE_NUMBER)
    g_string_append_printf (out, " @ %s = %s", legio_points_local (row->cost.number),
                            legio_points_local (row->subtotal.number));
  if (row->row->locked)
    /* Translators: ends a locked row in a text export. Legio reads back only English and German. */
    g_string_append_printf (out, ", %s", C_ ("exported row", "locked"));
  g_string_append (out, "\n");
  append_notes (out, dialect, "  > ", row->row->notes);
}

static void
append_total (GString *out, const Dialect *dialect, const LegioSummary *summary)
{
  const LegioMeasure measure = summary->roster->rules->measure;
  g_autofree char *units = legio_summary_describe_units (summary);
  g_autofree char *points = legio_measure_describe (measure, summary->verdict->points);
  g_autofree char *total =
      g_strjoin (", ", points, measure != LEGIO_MEASURE_UNITS ? units : NULL, NULL);

  g_string_append_printf (out, "%s%s: %s%s\n", dialect->strong[0], _ (LEGIO_LABEL_TOTAL), total,
                          dialect->strong[1]);
}

static char *
write_in_markup (const LegioSummary *summary, Markup markup)
{
  const Dialect *dialect = &dialects[markup];
  GString *out = g_string_new (NULL);

  append_head (out, dialect, summary);
  g_string_append (out, "\n");

  if (summary->rows->len > 0)
    {
      g_string_append (out, dialect->list[0]);
      LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
        append_row (out, dialect, row, summary->has_costs);
      g_string_append_printf (out, "%s\n", dialect->list[1]);
    }
  append_total (out, dialect, summary);

  if (*summary->roster->notes != '\0')
    {
      g_string_append_printf (out, "\n%s%s:%s%s", dialect->strong[0], _ (LEGIO_LABEL_NOTES),
                              dialect->strong[1], dialect->line_end);
      append_notes (out, dialect, "", summary->roster->notes);
    }
  return g_string_free (out, FALSE);
}

char *
legio_summary_to_text (const LegioSummary *summary)
{
  return write_in_markup (summary, PLAIN);
}

char *
legio_summary_to_markdown (const LegioSummary *summary)
{
  return write_in_markup (summary, MARKDOWN);
}

char *
legio_summary_to_bbcode (const LegioSummary *summary)
{
  return write_in_markup (summary, BBCODE);
}
