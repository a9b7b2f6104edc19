/* SPDX-License-Identifier: MIT */

/* From text as it is pasted to plain lines. Every line keeps its number. */

#pragma once

#include <glib.h>

/* One kind of line end, one kind of space, and none of a terminal's colour codes. */
char *legio_text_regularize (const char *text);

/* Without its Markdown or BBCode, if it has either. */
char *legio_text_unmark (const char *text);
