/* SPDX-License-Identifier: MIT */

#include "files/xml/rules-xml.h"

#include "core/army/roster.h"
#include "core/battlefield/deploy.h"
#include "core/game/game-needs.h"
#include "core/odds/odds.h"
#include "core/rules/unit-edit.h"
#include "files/xml/dice-xml.h"
#include "files/xml/special-rule-xml.h"
#include "files/xml/spellings-xml.h"
#include "files/xml/table-xml.h"
#include "files/xml/terrain-xml.h"

#include <glib/gi18n.h>

static LegioTag
declare_tag (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, const char *id)
{
  GError *error = NULL;
  LegioTag tag = 0;

  legio_rules_add_tag (rules, id, &tag, &error);
  legio_xml_take_error (reader, node, &error);
  return tag;
}

static void
declare_class (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioClass *class = g_new0 (LegioClass, 1);

  class->id = legio_xml_keep_required (reader, node, "id", rules);
  class->name = legio_xml_keep_required (reader, node, "name", rules);
  class->short_name = legio_rules_keep (rules, legio_xml_string (node, "short-name", class->name));
  class->icon = legio_rules_keep (rules, legio_xml_string (node, "icon", NULL));
  class->situation = legio_xml_boolean (reader, node, "situation");
  class->tag = declare_tag (reader, node, rules, class->id);
  g_ptr_array_add (rules->classes, class);
}

static void
declare_type (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioType *type = g_new0 (LegioType, 1);

  type->id = legio_xml_keep_required (reader, node, "id", rules);
  type->name = legio_xml_keep_required (reader, node, "name", rules);
  type->tag = declare_tag (reader, node, rules, type->id);
  legio_tags_add (&type->tags, type->tag);
  g_ptr_array_add (rules->types, type);
}

/* Declares "primary:ID" or "using:ID", which several options of one class may share. */
static LegioTag
derive_tag (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioUse use,
            const char *id)
{
  g_autofree char *derived = legio_use_spell (use, id);
  LegioTag tag;

  return legio_rules_find_tag (rules, derived, &tag) ? tag
                                                     : declare_tag (reader, node, rules, derived);
}

static void
derive_tags (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioOption *option)
{
  for (LegioUse use = LEGIO_USE_PRIMARY; use < LEGIO_N_USES; use++)
    legio_tags_add (&option->own[use], derive_tag (reader, node, rules, use, option->id));
  option->primary_tags = option->own[LEGIO_USE_PRIMARY];
  option->using_tags = option->own[LEGIO_USE_IN_HAND];

  LEGIO_FOREACH (LegioClass, class, rules->classes)
    if (legio_tags_has (&option->tags, class->tag))
      {
        legio_tags_add (&class->primary,
                        derive_tag (reader, node, rules, LEGIO_USE_PRIMARY, class->id));
        legio_tags_merge (&option->primary_tags, &class->primary);
        legio_tags_add (&option->using_tags,
                        derive_tag (reader, node, rules, LEGIO_USE_IN_HAND, class->id));
      }
}

static void
declare_option (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioGroup *group)
{
  LegioOption *option = legio_rules_add_option (rules, group);

  option->id = legio_xml_keep_required (reader, node, "id", rules);
  option->name = legio_xml_keep_required (reader, node, "name", rules);
  option->phrase = legio_rules_keep (rules, legio_xml_string (node, "phrase", NULL));
  option->alone = legio_xml_boolean (reader, node, "alone");
  option->quiet = legio_xml_boolean (reader, node, "quiet");
  legio_tags_add (&option->own[LEGIO_USE_ANY], declare_tag (reader, node, rules, option->id));
  option->tags = option->own[LEGIO_USE_ANY];
  legio_tags_add (&option->tags, group->tag);
  legio_tags_read_xml (reader, node, "tags", rules, &option->tags);

  if (group->several)
    derive_tags (reader, node, rules, option);
}

static void
declare_group (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  static const char *const choices[] = { "one", "several", NULL };
  static const char *const separators[] = { ",", "*", NULL };
  LegioGroup *group = legio_rules_add_group (rules);

  group->id = legio_xml_keep_required (reader, node, "id", rules);
  group->name = legio_xml_keep_required (reader, node, "name", rules);
  group->several = legio_xml_choice (reader, node, "choose", choices) == 1;
  group->separator = separators[legio_xml_choice (reader, node, "separator", separators)];
  group->tag = declare_tag (reader, node, rules, group->id);

  LEGIO_XML_FOREACH (child, node, "option")
    if (!legio_xml_failed (reader))
      declare_option (reader, child, rules, group);
}

static void
define_type (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioType *type)
{
  legio_tags_read_xml (reader, node, "tags", rules, &type->tags);
  legio_tags_read_xml (reader, node, "counts-as", rules, &type->tags);
  type->arm = legio_rules_find_arm (rules, &type->tags);
}

static void
define_option (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioOption *option)
{
  const char *other_id = legio_xml_string (node, "counts-as", NULL);
  const LegioOption *other =
      other_id != NULL ? legio_vocabulary_find (rules->option_words, other_id) : NULL;

  if (other != NULL && other->group == option->group)
    {
      legio_tags_merge (&option->tags, &other->tags);
      legio_tags_merge (&option->primary_tags, &other->primary_tags);
      legio_tags_merge (&option->using_tags, &other->using_tags);
    }
  else if (other_id != NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("This group has no option “%s”. Name one that it has."), other_id);

  legio_clauses_read_xml (reader, node, "only", "reason", rules, option->only);
  legio_clauses_read_xml (reader, node, "called", "name", rules, option->called);
  LEGIO_XML_FOREACH (child, node, "amount")
    {
      LegioAmounts *amounts = g_new (LegioAmounts, 1);

      amounts->when = legio_condition_read_xml (reader, child, rules);
      amounts->min = legio_xml_count (reader, child, "min", LEGIO_MAX_AMOUNT, 1);
      amounts->max = legio_xml_count (reader, child, "max", LEGIO_MAX_AMOUNT, LEGIO_MAX_AMOUNT);
      if (amounts->min > amounts->max)
        legio_xml_fail_crossed_bounds (reader, child);
      g_ptr_array_add (option->amounts, amounts);
    }
}

static void
define_group (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioGroup *group)
{
  guint index = 0;

  legio_clauses_read_xml (reader, node, "only", "reason", rules, group->only);
  legio_clauses_read_xml (reader, node, "required", "reason", rules, group->required);
  LEGIO_XML_FOREACH (child, node, "option")
    define_option (reader, child, rules, group->options->pdata[index++]);

  LEGIO_XML_FOREACH (child, node, "default")
    {
      const char *id = legio_xml_required (reader, child, "option");
      LegioDefault *fallback = g_new (LegioDefault, 1);

      fallback->when = legio_condition_read_xml (reader, child, rules);
      fallback->option = legio_vocabulary_find (rules->option_words, id);
      if (fallback->option == NULL || fallback->option->group != group)
        legio_xml_fail (reader, child, LEGIO_ERROR_INVALID,
                        _ ("This group has no option “%s”. Name one that it has."), id);
      g_ptr_array_add (group->defaults, fallback);
    }
}

static void
read_quota (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioQuota *quota = g_new (LegioQuota, 1);

  quota->when = legio_condition_read_xml (reader, node, rules);
  quota->reason = legio_xml_keep_required (reader, node, "reason", rules);
  quota->min = legio_xml_count (reader, node, "min", LEGIO_MAX_COUNT, 0);
  quota->max = legio_xml_count (reader, node, "max", LEGIO_MAX_COUNT, G_MAXUINT);
  g_ptr_array_add (rules->quotas, quota);
}

/* Every id is declared before any condition is read, so a condition may name a later one. */
static void
declare_ids (LegioXmlReader *reader, const xmlNode *root, LegioRules *rules)
{
  LEGIO_XML_FOREACH (node, root, "tag")
    declare_class (reader, node, rules);
  LEGIO_XML_FOREACH (node, root, "type")
    declare_type (reader, node, rules);
  LEGIO_XML_FOREACH (node, root, "group")
    declare_group (reader, node, rules);
}

static void
define_ids (LegioXmlReader *reader, const xmlNode *root, LegioRules *rules)
{
  guint type = 0;
  guint group = 0;

  LEGIO_XML_FOREACH (node, root, "type")
    define_type (reader, node, rules, rules->types->pdata[type++]);
  LEGIO_XML_FOREACH (node, root, "group")
    define_group (reader, node, rules, rules->groups->pdata[group++]);
  LEGIO_XML_FOREACH (node, root, "quota")
    read_quota (reader, node, rules);
  LEGIO_XML_FOREACH (node, root, "table")
    if (!legio_xml_failed (reader))
      legio_table_read_xml (reader, node, rules);
  type = 0;
  LEGIO_XML_FOREACH (node, root, "type")
    if (!legio_xml_failed (reader))
      legio_type_read_special_rules (reader, node, rules, rules->types->pdata[type++]);
  LEGIO_XML_FOREACH (node, root, "topic")
    {
      const LegioTopic topic = { legio_xml_keep_required (reader, node, "name", rules),
                                 legio_rules_keep (rules, legio_xml_content (reader, node)) };

      g_ptr_array_add (rules->topics, g_memdup2 (&topic, sizeof topic));
    }
  LEGIO_XML_FOREACH (node, root, "dice")
    legio_dice_read_xml (reader, node, rules);
  LEGIO_XML_FOREACH (node, root, "terrain")
    if (rules->terrain == NULL)
      legio_terrain_read_xml (reader, node, rules);
}

static void
bind_needs (LegioRules *rules)
{
  legio_rules_finish (rules);
  legio_rules_bind (rules, LEGIO_PURPOSE_DEPLOYMENT, legio_deployment_needs);
  legio_odds_bind (rules);
  legio_rules_bind (rules, LEGIO_PURPOSE_GAME, legio_game_needs);
}

static void
check_prices (LegioXmlReader *reader, const xmlNode *root, const LegioRules *rules)
{
  guint index = 0;

  LEGIO_XML_FOREACH (node, root, "type")
    {
      g_autoptr (LegioUnit) unit = legio_unit_new_plain (rules, rules->types->pdata[index++]);

      if (legio_unit_state_cost (&(LegioUnitState){ .unit = unit }).kind == LEGIO_VALUE_NONE)
        legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                        _ ("“%s” has no price. Give it a base cost: a row in the table “%s”."),
                        unit->type->name, legio_army_needs[LEGIO_TABLE_COST].id);
    }
}

LegioRules *
legio_rules_read_xml (LegioXmlReader *reader, GError **error)
{
  static const char *const measures[] = { "points", "units", "strips", NULL };
  xmlNode *root = legio_xml_reader_begin (reader, "rules", error);
  g_autoptr (LegioTranslation) translation =
      root != NULL ? legio_translation_new_for_rules (root) : NULL;
  g_autoptr (LegioRules) rules = NULL;

  if (root == NULL)
    return NULL;

  legio_translation_apply (translation, root);
  rules = legio_rules_new (legio_xml_required (reader, root, "id"));
  rules->name = legio_xml_keep_required (reader, root, "name", rules);
  rules->author = legio_rules_keep (rules, legio_xml_string (root, "author", NULL));
  rules->based_on = legio_rules_keep (rules, legio_xml_string (root, "based-on", NULL));
  rules->credit = legio_rules_keep (rules, legio_xml_child_content (reader, root, "credit", NULL));
  rules->notes = legio_rules_keep (rules, legio_xml_child_content (reader, root, "notes", NULL));
  rules->measure = legio_xml_choice (reader, root, "measure", measures);
  rules->limit = legio_xml_points (reader, root, "limit", 0, LEGIO_MAX_LIMIT, 0);

  declare_ids (reader, root, rules);
  if (!legio_xml_failed (reader))
    legio_spellings_read_xml (reader, root, rules, translation);
  if (!legio_xml_failed (reader))
    define_ids (reader, root, rules);
  if (!legio_xml_failed (reader))
    bind_needs (rules);
  if (!legio_xml_failed (reader))
    check_prices (reader, root, rules);
  if (!legio_xml_failed (reader))
    legio_spellings_add_local (root, rules, translation);

  return legio_xml_reader_finish (reader, error) ? g_steal_pointer (&rules) : NULL;
}
