/* SPDX-License-Identifier: MIT */

/* The words of one built-in rule set or list, in English and in the player's language, each with
 * the place where it stands. Another file's text is translated only where it has the same words in
 * the same place, so what a player has written never reaches the catalogue of translations.
 *
 * In English there is no glossary. Every function takes NULL for one, and leaves the text alone. */

#pragma once

#include "files/xml/xml-reader.h"

typedef struct LegioTranslation LegioTranslation;

/* `root` must be that of a built-in file. */
LegioTranslation *legio_translation_new (const xmlNode *root);

/* That of the built-in rule set that this one is, or is based on. NULL if there is none. */
LegioTranslation *legio_translation_new_for_rules (const xmlNode *root);

void legio_translation_free (LegioTranslation *translation);

/* Both rewrite a tree, which may be in either language: into the one that Legio is speaking, or
 * into English. */
void legio_translation_apply (const LegioTranslation *translation, xmlNode *root);
void legio_translation_revert (const LegioTranslation *translation, xmlNode *root);

/* An element's name in English, and in the player's language. Both give the name as it stands if
 * the glossary does not have it, and NULL if there is none. */
const char *legio_translation_english_name (const LegioTranslation *translation,
                                            const xmlNode *node);
const char *legio_translation_local_name (const LegioTranslation *translation, const xmlNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTranslation, legio_translation_free)
