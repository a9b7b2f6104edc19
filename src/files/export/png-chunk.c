/* SPDX-License-Identifier: MIT */

#include "files/export/png-chunk.h"

#include <zlib.h>

static void
append_number (GByteArray *png, guint32 number)
{
  const guint32 big_endian = GUINT32_TO_BE (number);

  g_byte_array_append (png, (const guint8 *) &big_endian, sizeof big_endian);
}

void
legio_png_append_chunk (GByteArray *png, const char *type, const guint8 *data, gsize size)
{
  guint start;

  append_number (png, size);
  start = png->len;
  g_byte_array_append (png, (const guint8 *) type, 4);
  g_byte_array_append (png, data, size);
  append_number (png, crc32 (0, png->data + start, png->len - start));
}
