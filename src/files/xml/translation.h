/* SPDX-License-Identifier: MIT */

/* The translation of one built-in rule set or list: its texts in English and in the player's
 * language, keyed by element and attribute. Another file's text is translated only where it has the
 * same words in the same place, so what a player has written is never looked up in gettext.
 *
 * In English there is no LegioTranslation. Every function accepts NULL, and then changes
 * nothing. */

#pragma once

#include "files/xml/xml-reader.h"

typedef struct LegioTranslation LegioTranslation;

/* `root` must be that of a built-in file. */
LegioTranslation *legio_translation_new (const xmlNode *root);

/* The translation of the built-in rule set that `root` is, or is based on; NULL if there is
 * none. */
LegioTranslation *legio_translation_new_for_rules (const xmlNode *root);

void legio_translation_free (LegioTranslation *translation);

/* Both rewrite a tree that may be in either language: the first into the language of Legio's
 * output, and the second into English. */
void legio_translation_apply (const LegioTranslation *translation, xmlNode *root);
void legio_translation_revert (const LegioTranslation *translation, xmlNode *root);

/* An element's name in English, and in the player's language. Both return the name as it stands if
 * it has no translation, and NULL if the element has no name. */
const char *legio_translation_english_name (const LegioTranslation *translation,
                                            const xmlNode *node);
const char *legio_translation_local_name (const LegioTranslation *translation, const xmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTranslation, legio_translation_free)
