/* SPDX-License-Identifier: MIT */

/* Turns a text file's bytes into a UTF-8 string. */

#pragma once

#include "core/base/error.h"

/* Drops any byte-order mark. A NULL `encoding` means UTF-8, and then the error gives the first line
 * that is not valid. `name` is what errors call the file. */
char *legio_text_decode (GBytes *bytes, const char *encoding, const char *name, GError **error);
