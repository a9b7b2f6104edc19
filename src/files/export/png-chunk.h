/* SPDX-License-Identifier: MIT */

/* Writes the PNG chunks that cairo does not. */

#pragma once

#include <glib.h>

/* Appends a whole chunk: its length, its `type` of four letters, its data and its CRC. */
void legio_png_append_chunk (GByteArray *png, const char *type, const guint8 *data, gsize size);
