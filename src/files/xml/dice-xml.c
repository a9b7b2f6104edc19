/* SPDX-License-Identifier: MIT */

#include "files/xml/dice-xml.h"

#include "core/rules/unit.h"
#include "files/xml/table-xml.h"

#include <glib/gi18n.h>

static LegioScope
read_scope (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules)
{
  static const char *const sides[] = { "either", "attacker", "defender", NULL };
  static const char *const contests[] = { "either", "duel", "volley", NULL };
  const guint side = legio_xml_choice (reader, node, "side", sides);
  const guint contest = legio_xml_choice (reader, node, "in", contests);
  LegioScope scope = { .when = legio_condition_read_xml (reader, node, rules) };

  for (guint i = 0; i < LEGIO_N_ROLES; i++)
    scope.roles[i] = side == 0 || side == i + 1;
  for (guint i = 0; i < LEGIO_N_CONTESTS; i++)
    scope.contests[i] = contest == 0 || contest == i + 1;
  return scope;
}

static void
read_situation (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioSituation *situation = g_new0 (LegioSituation, 1);
  LegioTags tags = { 0 };

  situation->scope = read_scope (reader, node, rules);
  situation->one_side = legio_xml_boolean (reader, node, "one-side");
  situation->classes = g_ptr_array_new ();
  g_ptr_array_add (rules->dice.situations, situation);

  legio_tags_read_xml (reader, node, "tags", rules, &tags);
  LEGIO_FOREACH (LegioClass, class, rules->classes)
    if (class->situation && legio_tags_has (&tags, class->tag))
      {
        g_ptr_array_add (situation->classes, class);
        legio_tags_remove (&tags, class->tag);
      }

  if (situation->classes->len == 0 || !legio_tags_is_empty (&tags))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Give “tags” one or more of the tags that are marked as situations."));
  if (situation->classes->len > 1)
    {
      situation->name = legio_xml_keep_required (reader, node, "name", rules);
      situation->otherwise = legio_xml_keep_required (reader, node, "otherwise", rules);
    }
}

static void
read_no_odds (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioNoOdds *no_odds = g_new (LegioNoOdds, 1);

  no_odds->scope = read_scope (reader, node, rules);
  no_odds->reason = legio_xml_keep_required (reader, node, "reason", rules);
  g_ptr_array_add (rules->dice.no_odds, no_odds);
}

static gboolean
rises (const LegioRung *below, const LegioRung *rung)
{
  return rung->from > below->from || (rung->from == below->from && rung->above && !below->above);
}

static void
read_rung (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, GArray *rungs)
{
  LegioRung rung;

  legio_xml_required (reader, node, "from");
  legio_xml_required (reader, node, "value");
  rung.from = legio_xml_points (reader, node, "from", 0, LEGIO_MAX_AMOUNT * LEGIO_POINT, 0);
  rung.above = legio_xml_boolean (reader, node, "above");
  rung.value = legio_xml_count (reader, node, "value", LEGIO_MAX_AMOUNT, 0);
  rung.falls_back = legio_xml_boolean (reader, node, "falls-back");
  rung.label = legio_rules_keep (rules, legio_xml_string (node, "label", NULL));

  if (rungs->len > 0 && !rises (&g_array_index (rungs, LegioRung, rungs->len - 1), &rung))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Rungs must rise. Put the one from %s earlier."),
                    legio_points_plain (rung.from));
  g_array_append_val (rungs, rung);
}

static void
read_scale (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioScale *scale = g_new0 (LegioScale, 1);

  scale->id = legio_xml_keep_required (reader, node, "id", rules);
  scale->name = legio_xml_keep_required (reader, node, "name", rules);
  scale->note = legio_rules_keep (rules, legio_xml_string (node, "note", NULL));
  scale->die = legio_xml_count (reader, node, "die", LEGIO_MAX_DIE, 0);
  scale->when = legio_condition_read_xml (reader, node, rules);
  scale->rungs = g_array_new (FALSE, FALSE, sizeof (LegioRung));
  if (legio_rules_find_scale (rules, scale->id) != NULL)
    legio_xml_fail_repeated_id (reader, node, scale->id);
  g_ptr_array_add (rules->dice.scales, scale);

  LEGIO_XML_FOREACH (child, node, "rung")
    read_rung (reader, child, rules, scale->rungs);
}

void
legio_dice_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  if (rules->dice.procedure_id != NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("A rule set has one “dice” element at most. Join the two."));
  rules->dice.procedure_id = legio_xml_keep_required (reader, node, "procedure", rules);

  LEGIO_XML_FOREACH (child, node, "situation")
    read_situation (reader, child, rules);
  LEGIO_XML_FOREACH (child, node, "no-odds")
    read_no_odds (reader, child, rules);
  LEGIO_XML_FOREACH (child, node, "scale")
    read_scale (reader, child, rules);
}
