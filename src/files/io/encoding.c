/* SPDX-License-Identifier: MIT */

#include "files/io/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
legio_text_name_utf16 (GBytes *bytes)
{
  const guint8 *start = g_bytes_get_region (bytes, 1, 0, 2);

  if (start == NULL)
    return NULL;
  if (memcmp (start, "\xFF\xFE", 2) == 0 || memcmp (start, "\xFE\xFF", 2) == 0)
    return "UTF-16";
  if ((start[0] == 0) != (start[1] == 0))
    return start[0] == 0 ? "UTF-16BE" : "UTF-16LE";
  return NULL;
}

/* `utf16` is from legio_text_name_utf16(), for the file as it was read. */
static char *
decode_utf8 (GBytes *bytes, const char *utf16, const char *name, GError **error)
{
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  const gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  const char *end;
  guint line = 1;

  if (g_utf8_validate_len (data, size, &end))
    {
      g_autofree char *text = g_strndup (data, size);

      return g_strdup (text +
                       (g_str_has_prefix (text, byte_order_mark) ? strlen (byte_order_mark) : 0));
    }

  if (utf16 != NULL)
    {
      legio_set_file_error (error, LEGIO_ERROR_ENCODING, name, 0,
                            _ ("The text is UTF-16, not UTF-8. Save it as UTF-8, or name its "
                               "encoding, as in “convert --encoding %s”."),
                            utf16);
      return NULL;
    }

  for (const char *next = data; next < end; next++)
    line += *next == '\n';
  legio_set_file_error (error, LEGIO_ERROR_ENCODING, name, line,
                        _ ("The text is not UTF-8. Save it as UTF-8, or name its encoding, as in "
                           "“convert --encoding windows-1252”."));
  return NULL;
}

char *
legio_text_decode (GBytes *bytes, const char *encoding, const char *name, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) converted = NULL;
  gsize size = g_bytes_get_size (bytes);
  char *text;

  if (encoding == NULL || size == 0)
    return decode_utf8 (bytes, legio_text_name_utf16 (bytes), name, error);

  text = g_convert (g_bytes_get_data (bytes, NULL), (gssize) size, "UTF-8", encoding, NULL, &size,
                    &failure);
  if (text == NULL)
    {
      legio_set_file_error (error, LEGIO_ERROR_ENCODING, name, 0,
                            _ ("The text cannot be read as “%s”: %s. Try another encoding."),
                            encoding, failure->message);
      return NULL;
    }
  converted = g_bytes_new_take (text, size);
  return decode_utf8 (converted, legio_text_name_utf16 (bytes), name, error);
}
