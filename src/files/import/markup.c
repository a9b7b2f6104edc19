/* SPDX-License-Identifier: MIT */

#include "files/import/markup.h"

#include "files/import/pattern.h"

#include <string.h>

#define ESCAPE '\033'

/* The length of the code for a terminal at `text`, such as a colour's; or 0. */
static gsize
measure_terminal_code (const char *text)
{
  const gboolean has_parameters = text[0] == ESCAPE && text[1] == '[';
  gsize length = has_parameters ? 2 : 1;

  if (text[0] != ESCAPE)
    return 0;

  while (text[length] >= ' ' && text[length] <= (has_parameters ? '?' : '/'))
    length++;
  return length > 1 && text[length] >= '0' && text[length] <= '~' ? length + 1 : 0;
}

char *
legio_text_regularize (const char *text)
{
  GString *plain = g_string_sized_new (strlen (text));

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      const char *start = next;
      gunichar c;
      gsize code;

      /* Most of a large text needs no change, and is copied in runs. */
      while (*next != '\0' && *next != '\r' && *next != ESCAPE && (guchar) *next < 0x80)
        next++;
      g_string_append_len (plain, start, next - start);

      c = g_utf8_get_char (next);
      if (c == '\0')
        break;
      code = measure_terminal_code (next);
      if (code > 0)
        next += code - 1;
      else if (c == '\r' && next[1] != '\n')
        g_string_append_c (plain, '\n');
      else if (g_unichar_type (c) == G_UNICODE_SPACE_SEPARATOR)
        g_string_append_c (plain, ' ');
      else if (c == 0x2502 || c == 0x2551) /* the bars of a table drawn in boxes */
        g_string_append_c (plain, '|');
      else if (c != '\r' && c != 0xFEFF && c != 0x200B)
        g_string_append_unichar (plain, c);
    }
  return g_string_free (plain, FALSE);
}

/* The length of the address in an autolink, such as <https://example.org>, at `text`; or 0. */
static gsize
measure_autolink (const char *text)
{
  const gsize length =
      g_ascii_strncasecmp (text, "<http", 5) == 0 ? strcspn (text + 1, " \n<>") : 0;

  return length > 0 && text[1 + length] == '>' ? length : 0;
}

static char *
unmark_markdown (const char *text)
{
  GString *plain = g_string_new (NULL);
  gboolean in_code = FALSE;

  for (const char *next = text; *next != '\0'; next++)
    {
      const gsize hashes = next == text || next[-1] == '\n' ? strspn (next, "#") : 0;
      const gsize address = measure_autolink (next);

      in_code &= *next != '\n';
      if (hashes > 0 && next[hashes] == ' ')
        next += hashes;
      else if (!in_code && address > 0)
        {
          g_string_append_len (plain, next + 1, (gssize) address);
          next += address + 1;
        }
      else if (*next == '`')
        in_code = !in_code;
      else if (!in_code && *next == '\\' && g_ascii_ispunct (next[1]))
        g_string_append_c (plain, *++next);
      else if (!in_code && g_str_has_prefix (next, "**"))
        next++;
      else
        g_string_append_c (plain, *next);
    }
  return g_string_free (plain, FALSE);
}

/* One pass, so that a bracket with Legio's empty tags after it is left as text. */
static char *
unmark_bbcode (const char *text)
{
  g_autofree char *parted =
      legio_pattern_replace ("\\[/t[dh]\\] *(?:\\[t[dh]\\])?|\\[t[dh]\\]", text, "\t");

  return legio_pattern_replace ("\\[(?:\\*|/?(?:b|i|u|list|code|quote|size|color|center|font|url|"
                                "spoiler|table|tr|li|ul|ol|h[1-6])(?:=[^]\\n]{0,40})?)\\]",
                                parted, "");
}

static char *
unmark_dialect (const char *text)
{
  if (legio_pattern_matches ("(?m)^\\[(?:list|\\*|b\\].*: )", text) ||
      (legio_pattern_matches ("\\[/(?:b|i|u|color|size|td|code|quote|list)\\]", text) &&
       !legio_pattern_matches ("(?m)^Limit: ", text)))
    return unmark_bbcode (text);
  if (legio_pattern_matches ("(?m)^\\*\\*\\w|\\A\\s*#+ |\\(`|`\\w+\\*|^```|\\w\\\\\\*\\w", text))
    return unmark_markdown (text);
  return g_strdup (text);
}

char *
legio_text_unmark (const char *text)
{
  g_autofree char *struck = NULL;
  g_autofree char *unlinked = NULL;

  /* Legio's own exports have a limit, and in them such marks are the player's text. */
  if (legio_pattern_matches ("(?m)^Limit: ", text))
    return unmark_dialect (text);
  struck = legio_pattern_replace ("[\\[<]/?(?:s|strike|del)[\\]>]", text, "~~");
  unlinked = legio_pattern_replace (
      "\\[([^]\\n]{1,200})\\]\\(https?://[^)\\s]{1,500}\\)|(?m)^```\\w*$", struck, "\\1");
  return unmark_dialect (unlinked);
}
