/* SPDX-License-Identifier: MIT */

/* Sets up gettext for the player's language, and translates the built-in rule sets and lists. */

#pragma once

#include <glib.h>

/* Takes the locale from the environment, and finds the translations. Call it first. */
void legio_language_init (void);

/* Switches to plain output, which is untranslated and the same in every locale, for other programs
 * to read. Input in the player's language is still understood. */
void legio_language_go_plain (void);
gboolean legio_language_is_plain (void);

/* Whether Legio has a translation for the player. */
gboolean legio_language_is_translated (void);

/* Translates a text of a built-in rule set or list, even in plain output. Returns `english` itself
 * if it has no translation. */
const char *legio_language_translate_game (const char *english);
