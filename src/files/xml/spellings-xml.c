/* SPDX-License-Identifier: MIT */

#include "files/xml/spellings-xml.h"

#include "core/base/language.h"

#include <glib/gi18n.h>

typedef struct {
  LegioXmlReader *reader;
  LegioRules *rules;
  const LegioTranslation *translation;
} Context;

typedef void (*SpellFunc) (const Context *context, const xmlNode *node, LegioVocabulary *vocabulary,
                           gconstpointer meaning);

static void
spell_each (const Context *context, const xmlNode *root, SpellFunc spell)
{
  const LegioRules *rules = context->rules;
  guint type = 0;
  guint option = 0;

  LEGIO_XML_FOREACH (node, root, "type")
    spell (context, node, rules->type_words, rules->types->pdata[type++]);
  LEGIO_XML_FOREACH (group, root, "group")
    LEGIO_XML_FOREACH (node, group, "option")
      spell (context, node, rules->option_words, rules->options->pdata[option++]);
}

static void
require (const Context *context, const xmlNode *node, LegioVocabulary *vocabulary,
         const char *spelling, gconstpointer meaning)
{
  if (!legio_vocabulary_add (vocabulary, legio_rules_keep (context->rules, spelling), meaning))
    legio_xml_fail (
        context->reader, node, LEGIO_ERROR_INVALID,
        _ ("“%s” would mean two things in a unit’s code. Give one of them another name."),
        spelling);
}

static void
require_name (const Context *context, const xmlNode *node, LegioVocabulary *vocabulary,
              gconstpointer meaning)
{
  if (*legio_xml_required (context->reader, node, "name") != '\0')
    require (context, node, vocabulary, legio_translation_english_name (context->translation, node),
             meaning);
}

static void
require_all (const Context *context, const xmlNode *node, LegioVocabulary *vocabulary,
             gconstpointer meaning)
{
  require (context, node, vocabulary, legio_xml_required (context->reader, node, "id"), meaning);
  require_name (context, node, vocabulary, meaning);
  LEGIO_XML_FOREACH (called, node, "called")
    require_name (context, called, vocabulary, meaning);
  LEGIO_XML_FOREACH (alias, node, "alias")
    require (context, alias, vocabulary, legio_xml_content (context->reader, alias), meaning);
}

void
legio_spellings_read_xml (LegioXmlReader *reader, const xmlNode *root, LegioRules *rules,
                          const LegioTranslation *translation)
{
  spell_each (&(Context){ reader, rules, translation }, root, require_all);
}

static void
allow_name (const Context *context, const xmlNode *node, LegioVocabulary *vocabulary,
            gconstpointer meaning)
{
  const char *name = legio_translation_local_name (context->translation, node);

  if (legio_language_is_plain ())
    legio_vocabulary_accept (vocabulary, name, meaning);
  else
    legio_vocabulary_add (vocabulary, legio_rules_keep (context->rules, name), meaning);
}

static void
allow_names (const Context *context, const xmlNode *node, LegioVocabulary *vocabulary,
             gconstpointer meaning)
{
  allow_name (context, node, vocabulary, meaning);
  LEGIO_XML_FOREACH (called, node, "called")
    allow_name (context, called, vocabulary, meaning);
}

void
legio_spellings_add_local (const xmlNode *root, LegioRules *rules,
                           const LegioTranslation *translation)
{
  if (translation != NULL)
    spell_each (&(Context){ NULL, rules, translation }, root, allow_names);
}
