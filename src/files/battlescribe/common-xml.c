/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/common-xml.h"

#include "core/army/restriction-text.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"

#include <glib/gi18n.h>

/* A quota that only one type can meet goes by that type's name. */
static const char *
name_quota (const LegioRules *rules, const LegioQuota *quota)
{
  const char *name = NULL;

  LEGIO_FOREACH (const LegioType, type, rules->types)
    if (legio_condition_holds (&quota->when, &type->tags, NULL))
      name = name == NULL ? type->name : quota->reason;
  return name != NULL ? name : quota->reason;
}

GArray *
legio_battlescribe_categories_new (const LegioRules *rules)
{
  GArray *categories = g_array_new (FALSE, FALSE, sizeof (LegioBattleScribeCategory));

  LEGIO_FOREACH (const LegioClass, arm, rules->classes)
    if (arm->icon != NULL)
      {
        LegioBattleScribeCategory category = { .name = arm->name, .arm = arm };

        legio_battlescribe_id_print (&category.id, rules, (const char *[]){ "arm", arm->id, NULL });
        g_array_append_val (categories, category);
      }

  for (guint i = 0; i < rules->quotas->len; i++)
    {
      const LegioQuota *quota = rules->quotas->pdata[i];
      LegioBattleScribeCategory category = { .name = name_quota (rules, quota), .quota = quota };
      g_autofree char *number = g_strdup_printf ("%u", i);

      legio_battlescribe_id_print (&category.id, rules, (const char *[]){ "quota", number, NULL });
      g_array_append_val (categories, category);
    }
  return categories;
}

gboolean
legio_battlescribe_category_holds (const LegioBattleScribeCategory *category, const LegioUnit *unit)
{
  if (category->arm != NULL)
    return unit->arm == category->arm;
  return legio_condition_holds (&category->quota->when, &unit->tags, NULL);
}

guint
legio_battlescribe_first_revision (void)
{
  g_auto (GStrv) parts = g_strsplit (LEGIO_VERSION, ".", 3);
  guint revision = 0;

  for (char **part = parts; *part != NULL; part++)
    revision = revision * 100 + (guint) g_ascii_strtoull (*part, NULL, 10);
  return revision;
}

char *
legio_battlescribe_catalogue_name (const LegioArmy *army)
{
  /* Translators: the BattleScribe catalogue for rosters that follow no list. */
  return army != NULL ? legio_army_describe (army) : g_strdup (_ ("Any Army"));
}

const char *
legio_battlescribe_force_name (void)
{
  return _ ("Army");
}

const char *
legio_battlescribe_cost_name (const LegioRules *rules)
{
  static const char *const names[] = { [LEGIO_MEASURE_POINTS] = "pts",
                                       [LEGIO_MEASURE_UNITS] = "units",
                                       [LEGIO_MEASURE_STRIPS] = "strips" };

  return names[rules->measure];
}

void
legio_battlescribe_open (LegioXmlWriter *writer, const char *element, const char *id,
                         const char *name)
{
  legio_xml_open (writer, element);
  legio_xml_set_string (writer, "id", id);
  legio_xml_set_string (writer, "name", name);
}

LegioXmlWriter *
legio_battlescribe_begin (const char *kind, const char *id, const char *name)
{
  g_autofree char *namespace = g_strconcat (LEGIO_BATTLESCRIBE_NAMESPACE, kind, "Schema", NULL);
  LegioXmlWriter *writer = legio_xml_writer_new ();

  legio_battlescribe_open (writer, kind, id, name);
  legio_xml_set_string (writer, "battleScribeVersion", "2.03");
  legio_xml_set_string (writer, "xmlns", namespace);
  return writer;
}

void
legio_battlescribe_add_empty (LegioXmlWriter *writer, const char *wrappers)
{
  g_auto (GStrv) names = g_strsplit (wrappers, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      legio_xml_open (writer, *name);
      legio_xml_close (writer);
    }
}

void
legio_battlescribe_add_cost (LegioXmlWriter *writer, const LegioRules *rules, const char *element,
                             LegioPoints points)
{
  g_autofree char *wrapper = g_strconcat (element, "s", NULL);

  legio_xml_open (writer, wrapper);
  legio_xml_open (writer, element);
  legio_xml_set_string (writer, "name", legio_battlescribe_cost_name (rules));
  legio_xml_set_string (writer, "typeId", legio_battlescribe_cost_id (rules));
  legio_xml_set_points (writer, "value", points);
  legio_xml_close (writer);
  legio_xml_close (writer);
}

void
legio_battlescribe_set_query (LegioXmlWriter *writer, const char *scope, guint value)
{
  legio_xml_set_string (writer, "field", "selections");
  legio_xml_set_string (writer, "scope", scope);
  legio_xml_set_count (writer, "value", value);
  legio_xml_set_string (writer, "percentValue", "false");
  legio_xml_set_string (writer, "shared", "true");
  legio_xml_set_string (writer, "includeChildSelections", "true");
  legio_xml_set_string (writer, "includeChildForces", "true");
}

void
legio_battlescribe_add_condition (LegioXmlWriter *writer, const char *scope, const char *child_id)
{
  legio_xml_open (writer, "condition");
  legio_xml_set_string (writer, "type", "atLeast");
  legio_battlescribe_set_query (writer, scope, 1);
  legio_xml_set_string (writer, "childId", child_id);
  legio_xml_close (writer);
}

void
legio_battlescribe_add_constraint (LegioXmlWriter *writer, const LegioRules *rules,
                                   const char *parent_id, const char *kind, const char *scope,
                                   guint value)
{
  legio_battlescribe_open (writer, "constraint",
                           legio_battlescribe_constraint_id (rules, parent_id, kind), NULL);
  legio_xml_set_string (writer, "type", kind);
  legio_battlescribe_set_query (writer, scope, value);
  legio_xml_close (writer);
}

#define unit_profile_id(rules) legio_battlescribe_id (rules, "profile-type")
#define equipment_id(rules) legio_battlescribe_id (rules, "characteristic", "equipment")
#define table_id(rules, table) legio_battlescribe_id (rules, "characteristic", "table", (table)->id)

static void
add_characteristic_type (LegioXmlWriter *writer, const char *id, const char *name)
{
  legio_battlescribe_open (writer, "characteristicType", id, name);
  legio_xml_close (writer);
}

void
legio_battlescribe_add_profile_types (LegioXmlWriter *writer, const LegioRules *rules)
{
  legio_xml_open (writer, "profileTypes");
  legio_battlescribe_open (writer, "profileType", unit_profile_id (rules), LEGIO_BATTLESCRIBE_UNIT);
  legio_xml_open (writer, "characteristicTypes");
  add_characteristic_type (writer, legio_battlescribe_code_id (rules), _ ("Code"));
  add_characteristic_type (writer, equipment_id (rules), _ ("Equipment"));
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (table->show == LEGIO_SHOW_LINE)
      add_characteristic_type (writer, table_id (rules, table), table->name);
  legio_xml_close (writer);
  legio_xml_close (writer);
  legio_xml_close (writer);
}

static void
add_characteristic (LegioXmlWriter *writer, const char *type_id, const char *name, const char *text)
{
  legio_xml_open (writer, "characteristic");
  legio_xml_set_string (writer, "name", name);
  legio_xml_set_string (writer, "typeId", type_id);
  legio_xml_set_content (writer, text);
  legio_xml_close (writer);
}

/* A table that is read for each weapon has a figure for each, as in "2 / 8". */
static char *
describe_readings (const GPtrArray *stats, const LegioTable *table)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioStat, stat, stats)
    if (stat->table == table)
      {
        const LegioValue value = legio_stat_headline (stat);
        g_autofree char *figure =
            value.kind == LEGIO_VALUE_NUMBER && value.notation == LEGIO_WRITE_PLAIN
                ? g_strdup (legio_points_plain (value.number))
                : legio_value_describe (value);

        legio_text_add (text, " / ", "%s", figure);
      }
  return g_string_free (text->len > 0 ? text : g_string_append (text, "–"), FALSE);
}

void
legio_battlescribe_add_profiles (LegioXmlWriter *writer, const char *parent_id, const char *name,
                                 const LegioUnitState *state)
{
  const LegioRules *rules = state->unit->rules;
  g_autoptr (GPtrArray) stats = legio_stats_read (state);
  g_autofree char *code = legio_shorthand_write (state->unit);
  g_autofree char *equipment = legio_unit_describe (state->unit);

  legio_xml_open (writer, "profiles");
  legio_battlescribe_open (writer, "profile", legio_battlescribe_id (rules, parent_id, "profile"),
                           name);
  legio_xml_set_string (writer, "hidden", "false");
  legio_xml_set_string (writer, "typeId", unit_profile_id (rules));
  legio_xml_set_string (writer, "typeName", LEGIO_BATTLESCRIBE_UNIT);
  legio_battlescribe_add_empty (writer, "modifiers modifierGroups");

  legio_xml_open (writer, "characteristics");
  add_characteristic (writer, legio_battlescribe_code_id (rules), _ ("Code"), code);
  add_characteristic (writer, equipment_id (rules), _ ("Equipment"), equipment);
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (table->show == LEGIO_SHOW_LINE)
      {
        g_autofree char *readings = describe_readings (stats, table);

        add_characteristic (writer, table_id (rules, table), table->name, readings);
      }
  legio_xml_close (writer);
  legio_xml_close (writer);
  legio_xml_close (writer);
}

static void
add_rule (LegioXmlWriter *writer, const char *id, const char *name, const char *description)
{
  legio_battlescribe_open (writer, "rule", id, name);
  legio_xml_set_string (writer, "hidden", "false");
  legio_battlescribe_add_empty (writer, "modifiers modifierGroups");
  legio_xml_add_text (writer, "description", description);
  legio_xml_close (writer);
}

static void
add_restrictions (LegioXmlWriter *writer, const char *parent_id, const LegioArmy *army)
{
  const LegioRules *rules = army->list->rules;
  g_autoptr (GPtrArray) sentences = legio_army_describe_restrictions (army, rules->limit);
  g_autofree char *text = legio_text_join (sentences, "\n");

  add_rule (writer, legio_battlescribe_id (rules, parent_id, "restrictions"), _ ("Restrictions"),
            text);

  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (ally->army != NULL && ally->army->list->special_rules->len > 0)
      {
        g_autofree char *name =
            g_strdup_printf (_ ("Special rules, for the allies from %s"), ally->army->name);
        g_autofree char *special = legio_list_describe_special_rules (ally->army->list);

        add_rule (writer, legio_battlescribe_id (rules, parent_id, "ally", ally->id), name,
                  special);
      }
}

static void
add_caveat (LegioXmlWriter *writer, const LegioRules *rules, const char *parent_id,
            const char *caveat)
{
  if (caveat != NULL)
    add_rule (writer, legio_battlescribe_id (rules, parent_id, "caveat"), _ ("Check in Legio"),
              caveat);
}

void
legio_battlescribe_add_unit_rules (LegioXmlWriter *writer, const LegioRules *rules,
                                   const char *parent_id, const char *special_rules,
                                   const char *caveat)
{
  legio_xml_open (writer, "rules");
  if (special_rules != NULL && *special_rules != '\0')
    add_rule (writer, legio_battlescribe_id (rules, parent_id, "special rules"),
              _ ("Special rules"), special_rules);
  add_caveat (writer, rules, parent_id, caveat);
  legio_xml_close (writer);
}

void
legio_battlescribe_add_rules (LegioXmlWriter *writer, const LegioRules *rules,
                              const char *parent_id, const LegioArmy *army, const char *caveat)
{
  legio_xml_open (writer, "rules");
  for (guint i = 0; army != NULL && i < army->list->special_rules->len; i++)
    {
      g_autofree char *key = g_strdup_printf ("rule %u", i);
      g_autofree char *name = g_strdup_printf (_ ("Special rule %u"), i + 1);

      add_rule (writer, legio_battlescribe_id (rules, parent_id, key), name,
                army->list->special_rules->pdata[i]);
    }
  if (army != NULL && legio_army_is_restricted (army))
    add_restrictions (writer, parent_id, army);
  add_caveat (writer, rules, parent_id, caveat);
  legio_xml_close (writer);
}
