/* SPDX-License-Identifier: MIT */

#include "files/xml/translation.h"

#include "core/base/language.h"
#include "files/io/resources.h"

/* The elements and attributes that hold translatable text, as in po/its/legio.its. */
static const char *const translatable_elements[] = { "credit", "notes", "text", "topic", NULL };
static const char *const translatable_attributes[] = {
  "dates", "label", "name", "note", "otherwise", "phrase", "reason", "short-name", "text", NULL,
};

typedef enum { ENGLISH, LOCAL, N_LANGUAGES } Language;

typedef struct {
  const char *in[N_LANGUAGES];
} Term;

struct LegioTranslation {
  GHashTable *terms; /* each Term by make_key(), once for each language */
  GStringChunk *strings;
};

/* `attribute` is NULL for an element's own text. */
typedef void (*VisitFunc) (xmlNode *node, const char *attribute, const char *text, gpointer data);

static void
visit_element (xmlNode *node, VisitFunc visit, gpointer data)
{
  for (const char *const *attribute = translatable_attributes; *attribute != NULL; attribute++)
    if (legio_xml_string (node, *attribute, NULL) != NULL)
      visit (node, *attribute, legio_xml_string (node, *attribute, NULL), data);

  if (g_strv_contains (translatable_elements, (const char *) node->name) &&
      xmlFirstElementChild (node) == NULL)
    {
      xmlChar *text = xmlNodeGetContent (node);

      visit (node, NULL, (const char *) text, data);
      xmlFree (text);
    }
}

/* In reading order; NULL after the last that is within `root`. */
static xmlNode *
next_element (xmlNode *node, const xmlNode *root)
{
  if (xmlFirstElementChild (node) != NULL)
    return xmlFirstElementChild (node);
  while (node != root && xmlNextElementSibling (node) == NULL)
    node = node->parent;
  return node != root ? xmlNextElementSibling (node) : NULL;
}

static void
visit_texts (xmlNode *root, VisitFunc visit, gpointer data)
{
  for (xmlNode *node = root; node != NULL; node = next_element (node, root))
    visit_element (node, visit, data);
}

/* The id of the nearest element that has one, but never the root's, which house rules change. */
static const char *
find_owner (const xmlNode *node)
{
  for (; node->parent->type == XML_ELEMENT_NODE; node = node->parent)
    if (legio_xml_string (node, "id", NULL) != NULL)
      return legio_xml_string (node, "id", NULL);
  return "";
}

static char *
make_key (const xmlNode *node, const char *attribute, const char *text)
{
  return g_strjoin ("\001", find_owner (node), node->name, attribute != NULL ? attribute : "", text,
                    NULL);
}

static void
add_term (xmlNode *node, const char *attribute, const char *text, gpointer data)
{
  LegioTranslation *translation = data;
  const char *english = g_string_chunk_insert (translation->strings, text);
  const Term term = { { english, legio_language_translate_game (english) } };

  for (Language language = ENGLISH; language < N_LANGUAGES; language++)
    {
      g_autofree char *key = make_key (node, attribute, term.in[language]);

      /* If a translation equals another text's English, the English wins. */
      if (language == ENGLISH || !g_hash_table_contains (translation->terms, key))
        g_hash_table_insert (translation->terms, g_steal_pointer (&key),
                             g_memdup2 (&term, sizeof term));
    }
}

LegioTranslation *
legio_translation_new (const xmlNode *root)
{
  LegioTranslation *translation;

  if (!legio_language_is_translated ())
    return NULL;

  translation = g_new (LegioTranslation, 1);
  translation->terms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  translation->strings = g_string_chunk_new (1024);
  visit_texts ((xmlNode *) root, add_term, translation);
  return translation;
}

LegioTranslation *
legio_translation_new_for_rules (const xmlNode *root)
{
  const char *id = legio_xml_string (root, "based-on", legio_xml_string (root, "id", ""));
  g_autofree char *path = legio_built_in_rules_path (id);
  g_autoptr (GBytes) bytes = legio_language_is_translated () ? legio_built_in_read (path) : NULL;
  g_autoptr (LegioXmlReader) reader =
      bytes != NULL ? legio_xml_reader_new (bytes, path, NULL) : NULL;

  return reader != NULL ? legio_translation_new (legio_xml_reader_root (reader)) : NULL;
}

void
legio_translation_free (LegioTranslation *translation)
{
  g_hash_table_unref (translation->terms);
  g_string_chunk_free (translation->strings);
  g_free (translation);
}

static const char *
look_up (const LegioTranslation *translation, const xmlNode *node, const char *attribute,
         const char *text, Language language)
{
  g_autofree char *key =
      translation != NULL && text != NULL ? make_key (node, attribute, text) : NULL;
  const Term *term = key != NULL ? g_hash_table_lookup (translation->terms, key) : NULL;

  return term != NULL ? term->in[language] : text;
}

typedef struct {
  const LegioTranslation *translation;
  Language language;
} Rewriting;

static void
rewrite (xmlNode *node, const char *attribute, const char *text, gpointer data)
{
  const Rewriting *rewriting = data;
  const char *wanted = look_up (rewriting->translation, node, attribute, text, rewriting->language);

  if (g_str_equal (wanted, text))
    return;

  if (attribute != NULL)
    xmlSetProp (node, BAD_CAST attribute, BAD_CAST wanted);
  else
    {
      /* In two steps, since the first would read an ampersand as markup. */
      xmlNodeSetContent (node, NULL);
      xmlNodeAddContent (node, BAD_CAST wanted);
    }
}

void
legio_translation_apply (const LegioTranslation *translation, xmlNode *root)
{
  if (translation != NULL)
    visit_texts (root, rewrite,
                 &(Rewriting){ translation, legio_language_is_plain () ? ENGLISH : LOCAL });
}

void
legio_translation_revert (const LegioTranslation *translation, xmlNode *root)
{
  if (translation != NULL)
    visit_texts (root, rewrite, &(Rewriting){ translation, ENGLISH });
}

const char *
legio_translation_english_name (const LegioTranslation *translation, const xmlNode *node)
{
  return look_up (translation, node, "name", legio_xml_string (node, "name", NULL), ENGLISH);
}

const char *
legio_translation_local_name (const LegioTranslation *translation, const xmlNode *node)
{
  return look_up (translation, node, "name", legio_xml_string (node, "name", NULL), LOCAL);
}
