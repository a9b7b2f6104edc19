/* SPDX-License-Identifier: MIT */

#include "files/export/page-mark.h"

#include "files/export/png-chunk.h"

#include <string.h>

/* A PNG's mark is a text chunk before its last chunk, IEND. An SVG's is a comment at its end. */
#define PNG_SIGNATURE "\x89PNG"
#define PNG_END_SIZE 12
#define KEYWORD "Legio page"

/* How many bytes follow the mark. */
static gsize
trailer_size (const guint8 *data, gsize size)
{
  return size > PNG_END_SIZE && memcmp (data, PNG_SIGNATURE, strlen (PNG_SIGNATURE)) == 0
             ? PNG_END_SIZE
             : 0;
}

/* Appends the mark of the `size` bytes that come before it. Its length depends only on `png`. */
static void
append_mark (GByteArray *out, const guint8 *data, gsize size, guint number, gboolean png)
{
  g_autofree char *key = g_strdup_printf ("%u", number);
  g_autofree char *checksum =
      g_compute_hmac_for_data (G_CHECKSUM_SHA256, (guint8 *) key, strlen (key), data, size);
  g_autoptr (GString) text = g_string_new (NULL);

  if (png)
    {
      g_string_append (g_string_append_len (text, KEYWORD, sizeof KEYWORD), checksum);
      legio_png_append_chunk (out, "tEXt", (guint8 *) text->str, text->len);
    }
  else
    {
      g_string_printf (text, "<!-- " KEYWORD " %s -->\n", checksum);
      g_byte_array_append (out, (guint8 *) text->str, text->len);
    }
}

GBytes *
legio_page_mark_add (GBytes *page, guint number)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (page, &size);
  const gsize trailer = trailer_size (data, size);
  GByteArray *marked = g_byte_array_new ();

  g_byte_array_append (marked, data, size - trailer);
  append_mark (marked, data, size - trailer, number, trailer > 0);
  g_byte_array_append (marked, data + size - trailer, trailer);
  return g_byte_array_free_to_bytes (marked);
}

gboolean
legio_page_mark_matches (GBytes *file, guint number)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  const gsize trailer = trailer_size (data, size);
  g_autoptr (GByteArray) mark = g_byte_array_new ();
  gsize start;

  append_mark (mark, NULL, 0, number, trailer > 0);
  if (size < trailer + mark->len)
    return FALSE;

  start = size - trailer - mark->len;
  append_mark (g_byte_array_set_size (mark, 0), data, start, number, trailer > 0);
  return memcmp (data + start, mark->data, mark->len) == 0;
}
