/* SPDX-License-Identifier: MIT */

#include "files/xml/special-rule-xml.h"

#include "files/xml/table-xml.h"

#include <glib/gi18n.h>

/* Returns its words. `modifiers` gains its own, whose labels last as long as the reader. */
static const char *
read_special_rule (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules,
                   GPtrArray *modifiers)
{
  LEGIO_XML_FOREACH (child, node, "modifier")
    {
      LegioModifier *modifier = legio_modifier_read_xml (reader, child, rules);

      if (modifier != NULL)
        g_ptr_array_add (modifiers, modifier);
    }
  return legio_xml_child_content (reader, node, "text", "");
}

/* The same for all those of `parent`: their words, one to a line, or NULL if there are none. */
static char *
read_special_rules (LegioXmlReader *reader, const xmlNode *parent, const LegioRules *rules,
                    GPtrArray *modifiers)
{
  GString *words = NULL;

  LEGIO_XML_FOREACH (node, parent, "special-rule")
    {
      words = words != NULL ? g_string_append_c (words, '\n') : g_string_new (NULL);
      g_string_append (words, read_special_rule (reader, node, rules, modifiers));
    }
  return words != NULL ? g_string_free (words, FALSE) : NULL;
}

/* Another type that plays as this one takes its figures, but not its special rules. */
static void
confine (LegioModifier *modifier, const LegioRules *rules, const LegioType *type)
{
  legio_tags_add (&modifier->when.unit.all, type->tag);
  LEGIO_FOREACH (const LegioType, other, rules->types)
    if (legio_tags_has (&other->tags, type->tag) && !legio_tags_has (&type->tags, other->tag))
      legio_tags_add (&modifier->when.unit.none, other->tag);
}

/* How deep tables read one another is settled by now, and one more reading could pass the limit. */
static gboolean
reads_too_deep (const LegioModifier *modifier)
{
  const guint depth = MAX (modifier->table->depth, 1);

  return (modifier->per_table != NULL && modifier->per_table->depth >= depth) ||
         (modifier->compare != NULL && modifier->compare->depth >= depth);
}

void
legio_type_read_special_rules (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules,
                               LegioType *type)
{
  g_autoptr (GPtrArray) modifiers = g_ptr_array_new ();
  g_autofree char *words = read_special_rules (reader, node, rules, modifiers);

  type->special_rules = legio_rules_keep (rules, words);
  LEGIO_FOREACH (LegioModifier, modifier, modifiers)
    {
      if (reads_too_deep (modifier))
        legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                        _ ("“%s” reads a table that reads others. Make it an adjustment in “%s”."),
                        modifier->label, modifier->table->name);
      modifier->label = legio_rules_keep (rules, modifier->label);
      confine (modifier, rules, type);
      g_ptr_array_add (modifier->table->modifiers, modifier);
    }
}

void
legio_troop_read_special_rules (LegioXmlReader *reader, const xmlNode *node, LegioList *list,
                                LegioTroop *troop)
{
  if (legio_xml_find (node->children, "special-rule") == NULL)
    return;

  list->has_troop_rules = TRUE;
  troop->modifiers = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_modifier_free);
  troop->special_rules = read_special_rules (reader, node, list->rules, troop->modifiers);
  LEGIO_FOREACH (LegioModifier, modifier, troop->modifiers)
    modifier->label = g_string_chunk_insert (list->strings, modifier->label);
}

void
legio_list_read_special_rules (LegioXmlReader *reader, const xmlNode *node, LegioList *list)
{
  LEGIO_XML_FOREACH (child, node, "special-rule")
    g_ptr_array_add (list->special_rules,
                     g_strdup (read_special_rule (reader, child, list->rules, list->modifiers)));
  LEGIO_FOREACH (LegioModifier, modifier, list->modifiers)
    modifier->label = g_string_chunk_insert (list->strings, modifier->label);
}
