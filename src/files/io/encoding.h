/* SPDX-License-Identifier: MIT */

/* Turns a text file's bytes into a UTF-8 string. */

#pragma once

#include "core/base/error.h"

/* Drops any byte-order mark. A NULL `encoding` means UTF-8, and then the error gives the first line
 * that is not valid. `name` is what errors call the file. */
char *legio_text_decode (GBytes *bytes, const char *encoding, const char *name, GError **error);

/* For advice alone: the name of UTF-16 if the bytes start as that does, with its byte order mark or
 * with a Latin letter. Otherwise NULL. */
const char *legio_text_name_utf16 (GBytes *bytes);
