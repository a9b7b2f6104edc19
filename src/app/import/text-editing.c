/* SPDX-License-Identifier: MIT */

#include "app/import/text-editing.h"

#include <string.h>

/* In bytes. A text view holds the window for too long with more than these, or with a longer line.
 */
#define LONGEST_SHOWN_TEXT 2000000
#define LONGEST_SHOWN_LINE 20000

gboolean
legio_text_view_can_show (const char *text)
{
  if (strlen (text) > LONGEST_SHOWN_TEXT)
    return FALSE;

  for (const char *line = text; *line != '\0'; line += strspn (line, "\r\n"))
    {
      const gsize length = strcspn (line, "\r\n");

      if (length > LONGEST_SHOWN_LINE)
        return FALSE;
      line += length;
    }
  return TRUE;
}

void
legio_text_buffer_replace_lines (GtkTextBuffer *buffer, const char *old, const char *text)
{
  const char *old_end = old + strlen (old);
  const char *end = text + strlen (text);
  gsize same = 0;
  GtkTextIter from;
  GtkTextIter to;

  for (gsize i = 0; old[i] != '\0' && old[i] == text[i]; i++)
    same = old[i] == '\n' ? i + 1 : same;
  for (gssize i = -1; old_end + i >= old + same && end + i >= text + same && old_end[i] == end[i];
       i--)
    if (end[i] == '\n')
      {
        old_end += i;
        end += i;
        i = 0;
      }

  gtk_text_buffer_get_iter_at_offset (buffer, &from,
                                      (int) g_utf8_pointer_to_offset (old, old + same));
  gtk_text_buffer_get_iter_at_offset (buffer, &to, (int) g_utf8_pointer_to_offset (old, old_end));
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &from, &to);
  gtk_text_buffer_insert (buffer, &from, text + same, (int) (end - text - same));
  gtk_text_buffer_end_user_action (buffer);
}
