/* SPDX-License-Identifier: MIT */

#include "files/xml/list-xml.h"

#include "core/army/roster.h"
#include "core/base/language.h"
#include "core/rules/shorthand.h"
#include "files/xml/restrictions-xml.h"
#include "files/xml/special-rule-xml.h"
#include "files/xml/translation.h"

#include <glib/gi18n.h>

#define MAX_VARIANTS 100

static LegioPoints
read_printed (LegioXmlReader *reader, const xmlNode *parent, const char *attribute)
{
  const xmlNode *node = legio_xml_find (parent->children, "printed");

  if (node == NULL)
    return LEGIO_NOT_PRINTED;
  return legio_xml_points (reader, node, attribute, 0, LEGIO_POINTS_MAX, LEGIO_NOT_PRINTED);
}

static void
read_troop (LegioXmlReader *reader, const xmlNode *node, LegioList *list, LegioArmy *army)
{
  const xmlNode *printed = legio_xml_find (node->children, "printed");
  const char *printed_code = printed != NULL ? legio_xml_string (printed, "code", NULL) : NULL;
  const char *id = legio_xml_required (reader, node, "id");
  const char *name = legio_xml_required (reader, node, "name");
  const char *code = legio_xml_required (reader, node, "code");
  LegioTroop *troop =
      legio_list_add_troop (list, army, id, name, legio_shorthand_read (list->rules, code));

  if (troop == NULL)
    {
      legio_xml_fail_repeated_id (reader, node, id);
      return;
    }

  troop->count = legio_xml_count (reader, node, "count", LEGIO_MAX_COUNT, 0);
  legio_bounds_read_xml (reader, node, &troop->min, &troop->max);
  legio_upgrades_read_xml (reader, node, army, troop);
  troop->printed_unit =
      printed_code != NULL ? legio_shorthand_read (list->rules, printed_code) : NULL;
  troop->printed_cost = read_printed (reader, node, "cost");
  troop->printed_subtotal = read_printed (reader, node, "subtotal");
  legio_troop_read_special_rules (reader, node, list, troop);

  if (list->troops->len > LEGIO_MAX_ROWS)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A list holds at most %d troops. Split it into smaller ones."),
                    LEGIO_MAX_ROWS);
}

static void
read_army (LegioXmlReader *reader, const xmlNode *node, LegioList *list, LegioArmy *army)
{
  army->notes = g_strdup (legio_xml_child_content (reader, node, "notes", NULL));
  army->printed_units = read_printed (reader, node, "units");
  army->printed_total = read_printed (reader, node, "total");

  LEGIO_XML_FOREACH (child, node, "troop")
    if (!legio_xml_failed (reader))
      read_troop (reader, child, list, army);
  legio_restrictions_read_xml (reader, node, list, army);
}

static void
read_variant (LegioXmlReader *reader, const xmlNode *node, LegioList *list)
{
  const char *id = legio_xml_required (reader, node, "id");
  LegioArmy *variant = legio_list_add_variant (list, id, legio_xml_required (reader, node, "name"));

  read_army (reader, node, list, variant);
  legio_restrictions_check_xml (reader, node, variant);
  if (list->armies->len > MAX_VARIANTS + 1)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A list holds at most %d variants. Split it into smaller ones."),
                    MAX_VARIANTS);
}

const char *
legio_list_peek_rules (LegioXmlReader *reader)
{
  const xmlNode *root = legio_xml_reader_begin (reader, "list", NULL);

  return root != NULL ? legio_xml_string (root, "rules", NULL) : NULL;
}

LegioList *
legio_list_read_xml (LegioXmlReader *reader, const LegioRules *rules, GError **error)
{
  const xmlNode *root = legio_xml_reader_begin (reader, "list", error);
  g_autoptr (LegioList) list = NULL;
  const char *id;

  if (root == NULL)
    return NULL;

  if (rules->missing)
    legio_xml_fail (reader, root, LEGIO_ERROR_NOT_FOUND,
                    rules->faulty
                        ? _ ("The rule set “%s” has a fault. The start page offers to mend it.")
                        : _ ("This list is for the rule set “%s”, which Legio does not have. Ask "
                             "for its file from whoever wrote the list."),
                    rules->id);

  id = legio_xml_required (reader, root, "id");
  list = legio_list_new (rules, id, legio_xml_required (reader, root, "name"));
  list->author = g_strdup (legio_xml_string (root, "author", NULL));
  list->dates = g_strdup (legio_xml_string (root, "dates", NULL));
  list->number = legio_xml_count (reader, root, "number", LEGIO_MAX_COUNT, 0);
  list->open = legio_xml_boolean (reader, root, "open");
  list->suggestion = legio_xml_boolean (reader, root, "suggestion");
  list->base->core = legio_xml_boolean (reader, root, "core");
  read_army (reader, root, list, list->base);

  legio_list_read_special_rules (reader, root, list);
  LEGIO_XML_FOREACH (node, root, "variant")
    if (!legio_xml_failed (reader))
      read_variant (reader, node, list);
  legio_restrictions_check_xml (reader, root, list->base);

  if (list->base->core && list->armies->len == 1)
    legio_xml_fail (reader, root, LEGIO_ERROR_INVALID,
                    _ ("This list is marked as no army without a variant, but has none. Add one."));

  return legio_xml_reader_finish (reader, error) ? g_steal_pointer (&list) : NULL;
}

static char *
find_other_name (const LegioTranslation *translation, const xmlNode *node)
{
  return g_strdup (legio_language_is_plain () ? legio_translation_local_name (translation, node)
                                              : legio_translation_english_name (translation, node));
}

/* What a player types or pastes may name an army or its troops in either language. */
static void
add_other_names (const LegioTranslation *translation, const xmlNode *node, LegioArmy *army)
{
  army->other_name = find_other_name (translation, node);
  LEGIO_XML_FOREACH (child, node, "troop")
    {
      LegioTroop *troop =
          g_hash_table_lookup (army->introduced, legio_xml_string (child, "id", ""));

      troop->other_name = find_other_name (translation, child);
    }
}

LegioList *
legio_standard_list_read_xml (LegioXmlReader *reader, const LegioRules *rules, GError **error)
{
  xmlNode *root = legio_xml_reader_root (reader);
  g_autoptr (LegioTranslation) translation = legio_translation_new (root);
  LegioList *list;
  guint variant = 1;

  legio_translation_apply (translation, root);
  list = legio_list_read_xml (reader, rules, error);
  if (list != NULL)
    {
      list->built_in = TRUE;
      list->standard = !list->suggestion;
    }
  if (list == NULL || translation == NULL)
    return list;

  add_other_names (translation, root, list->base);
  LEGIO_XML_FOREACH (node, root, "variant")
    add_other_names (translation, node, list->armies->pdata[variant++]);
  return list;
}
