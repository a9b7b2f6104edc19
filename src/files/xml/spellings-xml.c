/* SPDX-License-Identifier: MIT */

#include "files/xml/spellings-xml.h"

#include "core/base/language.h"

#include <glib/gi18n.h>

typedef struct {
  LegioXmlReader *reader;
  LegioRules *rules;
  const LegioTranslation *translation;
} Reading;

typedef void (*SpellFunc) (const Reading *reading, const xmlNode *node, LegioVocabulary *words,
                           gconstpointer meaning);

static void
spell_each (const Reading *reading, const xmlNode *root, SpellFunc spell)
{
  const LegioRules *rules = reading->rules;
  guint type = 0;
  guint option = 0;

  LEGIO_XML_FOREACH (node, root, "type")
    spell (reading, node, rules->type_words, rules->types->pdata[type++]);
  LEGIO_XML_FOREACH (group, root, "group")
    LEGIO_XML_FOREACH (node, group, "option")
      spell (reading, node, rules->option_words, rules->options->pdata[option++]);
}

static void
require (const Reading *reading, const xmlNode *node, LegioVocabulary *words, const char *spelling,
         gconstpointer meaning)
{
  if (!legio_vocabulary_add (words, legio_rules_keep (reading->rules, spelling), meaning))
    legio_xml_fail (
        reading->reader, node, LEGIO_ERROR_INVALID,
        _ ("“%s” would mean two things in a unit’s code. Give one of them another name."),
        spelling);
}

static void
require_name (const Reading *reading, const xmlNode *node, LegioVocabulary *words,
              gconstpointer meaning)
{
  if (*legio_xml_required (reading->reader, node, "name") != '\0')
    require (reading, node, words, legio_translation_english_name (reading->translation, node),
             meaning);
}

static void
require_all (const Reading *reading, const xmlNode *node, LegioVocabulary *words,
             gconstpointer meaning)
{
  require (reading, node, words, legio_xml_required (reading->reader, node, "id"), meaning);
  require_name (reading, node, words, meaning);
  LEGIO_XML_FOREACH (called, node, "called")
    require_name (reading, called, words, meaning);
  LEGIO_XML_FOREACH (alias, node, "alias")
    require (reading, alias, words, legio_xml_content (reading->reader, alias), meaning);
}

void
legio_spellings_read_xml (LegioXmlReader *reader, const xmlNode *root, LegioRules *rules,
                          const LegioTranslation *translation)
{
  spell_each (&(Reading){ reader, rules, translation }, root, require_all);
}

static void
allow_name (const Reading *reading, const xmlNode *node, LegioVocabulary *words,
            gconstpointer meaning)
{
  const char *name = legio_translation_local_name (reading->translation, node);

  if (legio_language_is_plain ())
    legio_vocabulary_accept (words, name, meaning);
  else
    legio_vocabulary_add (words, legio_rules_keep (reading->rules, name), meaning);
}

static void
allow_names (const Reading *reading, const xmlNode *node, LegioVocabulary *words,
             gconstpointer meaning)
{
  allow_name (reading, node, words, meaning);
  LEGIO_XML_FOREACH (called, node, "called")
    allow_name (reading, called, words, meaning);
}

void
legio_spellings_add_local (const xmlNode *root, LegioRules *rules,
                           const LegioTranslation *translation)
{
  if (translation != NULL)
    spell_each (&(Reading){ NULL, rules, translation }, root, allow_names);
}
