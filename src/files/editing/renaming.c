/* SPDX-License-Identifier: MIT */

#include "files/editing/renaming.h"

#include "files/xml/xml-parse.h"
#include "files/xml/xml-rewrite.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

/* The attributes that name something of a rule set, and the elements that may declare it. */
#define TAGS "type option tag group"
static const struct {
  const char *element; /* NULL for any */
  const char *attribute;
  const char *kinds;
} references[] = {
  { "unit", "type", "type" },     { "option", "id", "option" },
  { "option", "group", "group" }, { "choice", "option", "option" },
  { NULL, "all", TAGS },          { NULL, "any", TAGS },
  { NULL, "none", TAGS },         { NULL, "foe-all", TAGS },
  { NULL, "foe-any", TAGS },      { NULL, "foe-none", TAGS },
  { NULL, "per-tag", TAGS },      { NULL, "per-amount", "option" },
  { NULL, "table", "table" },     { NULL, "per-table", "table" },
  { NULL, "compare", "table" },
};

typedef struct {
  const GPtrArray *renamings;
  const char *rules_id;
  const char *kinds; /* of what the text being replaced may name */
  gboolean changed;
  gboolean carries_rules;
} Repair;

static void
renaming_free (gpointer data)
{
  LegioRenaming *renaming = data;

  g_free (renaming->from);
  g_free (renaming->to);
  g_free (renaming);
}

GPtrArray *
legio_definition_list_renamings (const LegioDefinition *before, const LegioDefinition *after)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (after->root);
  GPtrArray *renamings = g_ptr_array_new_with_free_func (renaming_free);

  LEGIO_FOREACH (const LegioElement, element, elements)
    {
      const LegioElement *former = legio_definition_find (before, element->key);
      const LegioForm *form = former != NULL ? legio_element_form (element) : NULL;

      if (form != NULL &&
          (form->declares == LEGIO_IDS_TAGS || form->declares == LEGIO_IDS_TABLES) &&
          !g_str_equal (legio_element_get (former, "id"), legio_element_get (element, "id")))
        {
          const LegioRenaming renaming = { element->key, element->element_name,
                                           g_strdup (legio_element_get (former, "id")),
                                           g_strdup (legio_element_get (element, "id")) };

          g_ptr_array_add (renamings, g_memdup2 (&renaming, sizeof renaming));
        }
    }
  return renamings;
}

static gboolean
is_same_code (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1);
  g_autofree char *second = g_utf8_casefold (b, -1);

  return g_str_equal (first, second);
}

/* Units are read in any letter case, and conditions are not. */
static gboolean
replace_word (const GMatchInfo *match, GString *result, gpointer data)
{
  const Repair *repair = data;
  g_autofree char *word = g_match_info_fetch (match, 0);
  const gboolean is_code =
      g_str_equal (repair->kinds, "type") || g_str_equal (repair->kinds, "option");
  const char *replacement = word;

  LEGIO_FOREACH (const LegioRenaming, renaming, repair->renamings)
    if (strstr (repair->kinds, renaming->element_name) != NULL &&
        (is_code ? is_same_code (word, renaming->from) : g_str_equal (word, renaming->from)))
      replacement = renaming->to;
  g_string_append (result, replacement);
  return FALSE;
}

static char *
replace (Repair *repair, const char *kinds, const char *pattern, const char *text, gssize length)
{
  g_autoptr (GRegex) words = g_regex_new (pattern, 0, 0, NULL);

  repair->kinds = kinds;
  return g_regex_replace_eval (words, text, length, 0, 0, replace_word, repair, NULL);
}

/* A whole term of the shorthand, less its amount: "bow" must not be found in "long bow". */
#define TERM "(?:^|[*,])\\s*(?:\\d+\\s+)?\\K[^*,=\\s]+(?=\\s*(?:[*,=]|$))"
#define WORD "[^\\s:]+(?=\\s|$)"

static char *
replace_in_code (Repair *repair, const char *code)
{
  const gsize length = strcspn (code, "*,");
  g_autofree char *type = replace (repair, "type", TERM, code, (gssize) length);
  g_autofree char *options = replace (repair, "option", TERM, code + length, -1);

  return g_strconcat (type, options, NULL);
}

static gboolean
is_named (const xmlNode *node, const char *name)
{
  return xmlStrEqual (node->name, BAD_CAST name);
}

/* `kinds` is NULL for a unit's shorthand. */
static void
repair_attribute (Repair *repair, xmlNode *node, const char *attribute, const char *kinds)
{
  const char *value = legio_xml_string (node, attribute, "");
  g_autofree char *repaired = NULL;

  if (*value == '\0')
    return;
  if (kinds == NULL)
    repaired = replace_in_code (repair, value);
  else
    repaired = replace (repair, kinds, g_str_equal (kinds, TAGS) ? WORD : TERM, value, -1);
  if (!g_str_equal (repaired, value))
    {
      xmlSetProp (node, BAD_CAST attribute, BAD_CAST repaired);
      repair->changed = TRUE;
    }
}

/* NOLINTBEGIN(misc-no-recursion): the XML parser bounds a tree's depth. */
static void
repair_node (Repair *repair, xmlNode *node, const char *rules_id)
{
  if (is_named (node, "rules"))
    {
      repair->carries_rules |= g_str_equal (legio_xml_string (node, "id", ""), repair->rules_id);
      return;
    }

  rules_id = legio_xml_string (node, "rules", rules_id);
  if (g_str_equal (rules_id, repair->rules_id))
    {
      repair_attribute (repair, node, "code", NULL);
      for (guint i = 0; i < G_N_ELEMENTS (references); i++)
        if (references[i].element == NULL || is_named (node, references[i].element))
          repair_attribute (repair, node, references[i].attribute, references[i].kinds);
    }
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    repair_node (repair, child, rules_id);
}
/* NOLINTEND(misc-no-recursion) */

GBytes *
legio_renamings_apply (const GPtrArray *renamings, const char *rules_id, GBytes *xml,
                       const char *name, GError **error)
{
  Repair repair = { renamings, rules_id };
  xmlDoc *document = legio_xml_parse_with_comments (xml, name, error);
  xmlNode *root = document != NULL ? xmlDocGetRootElement (document) : NULL;
  GBytes *repaired = NULL;

  if (root != NULL &&
      (is_named (root, "list") || is_named (root, "roster") || is_named (root, "battle")))
    repair_node (&repair, root, "");

  if (repair.changed && repair.carries_rules)
    legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 0,
                          _ ("It carries its own copy of these rules, and still opens with that."));
  else if (repair.changed)
    repaired = legio_xml_rewrite (document);
  xmlFreeDoc (document);
  return repaired;
}

/* Whether `rules` read the old code in a unit. */
static gboolean
knows_old_code (const LegioRules *rules, const LegioRenaming *renaming)
{
  if (g_str_equal (renaming->element_name, "type"))
    return legio_vocabulary_find (rules->type_words, renaming->from) != NULL;
  return g_str_equal (renaming->element_name, "option") &&
         legio_vocabulary_find (rules->option_words, renaming->from) != NULL;
}

GPtrArray *
legio_renamings_list_inherited (const GPtrArray *renamings, const LegioRules *base)
{
  GPtrArray *inherited = g_ptr_array_new ();

  LEGIO_FOREACH (LegioRenaming, renaming, renamings)
    if (base != NULL && knows_old_code (base, renaming))
      g_ptr_array_add (inherited, renaming);
  return inherited;
}

void
legio_renamings_keep_spellings (const GPtrArray *renamings, const LegioRules *rules,
                                LegioElement *root, GPtrArray *kept)
{
  LEGIO_FOREACH (const LegioRenaming, renaming, renamings)
    {
      LegioElement *element = legio_element_find (root, renaming->key);

      if (element == NULL || knows_old_code (rules, renaming))
        continue;
      legio_element_set (legio_element_insert_in_order (element, legio_element_new ("alias")),
                         LEGIO_TEXT, renaming->from);
      g_ptr_array_add (kept, g_strdup (renaming->from));
    }
}
