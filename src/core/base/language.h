/* SPDX-License-Identifier: MIT */

/* The player's language. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

/* Takes the locale from the environment, and finds the translations. Call it first. */
void legio_language_init (void);

/* From now on, whatever Legio says is the same in every locale, for other programs to read. It
 * still understands the player's words. */
void legio_language_go_plain (void);
gboolean legio_language_is_plain (void);

/* Whether Legio has a translation for the player. */
gboolean legio_language_is_translated (void);

/* Some words of a built-in rule set or list in the player's language, even after going plain.
 * Gives `english` itself where there are none. */
const char *legio_language_translate_game (const char *english);
