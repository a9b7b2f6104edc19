/* SPDX-License-Identifier: MIT */

#include "files/xml/table-xml.h"

#include "core/rules/unit.h"

#include <glib/gi18n.h>

/* Each level of tables that read tables multiplies the work of one reading. */
#define MAX_DEPTH 3

/* Tables are looked up by linear search, and a list's special rules may chain them all. */
#define MAX_TABLES 200

const char *
legio_xml_keep_required (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                         LegioRules *rules)
{
  return legio_rules_keep (rules, legio_xml_required (reader, node, attribute));
}

static LegioTag
read_tag (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules, const char *id)
{
  GError *error = NULL;
  LegioTag tag = 0;

  if (!legio_xml_failed (reader) && !legio_rules_require_tag (rules, id, &tag, &error))
    legio_xml_take_error (reader, node, &error);
  return tag;
}

void
legio_tags_read_xml (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                     const LegioRules *rules, LegioTags *tags)
{
  const char *text = legio_xml_string (node, attribute, NULL);
  g_auto (GStrv) ids = text != NULL ? legio_xml_split_words (text) : NULL;

  for (char **id = ids; id != NULL && *id != NULL; id++)
    legio_tags_add (tags, read_tag (reader, node, rules, *id));
}

LegioCondition
legio_condition_read_xml (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules)
{
  LegioCondition condition = { 0 };

  legio_tags_read_xml (reader, node, "all", rules, &condition.unit.all);
  legio_tags_read_xml (reader, node, "any", rules, &condition.unit.any);
  legio_tags_read_xml (reader, node, "none", rules, &condition.unit.none);
  legio_tags_read_xml (reader, node, "foe-all", rules, &condition.foe.all);
  legio_tags_read_xml (reader, node, "foe-any", rules, &condition.foe.any);
  legio_tags_read_xml (reader, node, "foe-none", rules, &condition.foe.none);
  return condition;
}

void
legio_clauses_read_xml (LegioXmlReader *reader, const xmlNode *parent, const char *element,
                        const char *attribute, LegioRules *rules, GPtrArray *clauses)
{
  LEGIO_XML_FOREACH (node, parent, element)
    {
      LegioClause *clause = g_new (LegioClause, 1);

      clause->when = legio_condition_read_xml (reader, node, rules);
      clause->text = legio_xml_keep_required (reader, node, attribute, rules);
      g_ptr_array_add (clauses, clause);
    }
}

static LegioPoints
read_figure (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
             LegioPoints fallback)
{
  return legio_xml_points (reader, node, attribute, -LEGIO_POINTS_MAX, LEGIO_POINTS_MAX, fallback);
}

/* A modifier may read only the tables before its own, so no table can come to read itself. */
static const LegioTable *
read_earlier_table (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                    const LegioRules *rules, const LegioTable *own)
{
  const char *id = legio_xml_string (node, attribute, NULL);

  if (id == NULL)
    return NULL;

  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    {
      if (table == own)
        break;
      if (!g_str_equal (table->id, id))
        continue;
      if (table->depth >= MAX_DEPTH)
        legio_xml_fail (
            reader, node, LEGIO_ERROR_TOO_LARGE,
            _ ("Tables may read one another at most %d deep. Read a simpler table than “%s”."),
            MAX_DEPTH, id);
      return table;
    }

  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("No table “%s” comes before “%s”. A table reads only earlier ones."), id,
                  own->id);
  return NULL;
}

static void
read_multiplier (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules,
                 LegioModifier *modifier)
{
  const char *tag = legio_xml_string (node, "per-tag", NULL);
  const char *option = legio_xml_string (node, "per-amount", NULL);

  modifier->per_table = read_earlier_table (reader, node, "per-table", rules, modifier->table);
  modifier->free_count = legio_xml_count (reader, node, "free", LEGIO_MAX_AMOUNT, 0);

  if ((tag != NULL) + (option != NULL) + (modifier->per_table != NULL) > 1)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("A modifier is multiplied by one thing at most. Keep one of “per-tag”, "
                       "“per-table” and “per-amount”."));

  if (modifier->per_table != NULL)
    modifier->per = LEGIO_PER_TABLE;
  if (tag != NULL)
    {
      modifier->per = LEGIO_PER_TAG;
      modifier->per_tag = read_tag (reader, node, rules, tag);
    }
  if (option != NULL)
    {
      modifier->per = LEGIO_PER_AMOUNT;
      modifier->per_option = legio_vocabulary_find (rules->option_words, option);
      if (modifier->per_option == NULL || modifier->per_option->amounts->len == 0)
        legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                        _ ("“%s” is not an option with an amount. Name one that is."), option);
      else
        modifier->per_tag = read_tag (reader, node, rules, modifier->per_option->id);
    }
}

static void
read_bands (LegioXmlReader *reader, const xmlNode *parent, LegioModifier *modifier)
{
  static const char *const readings[] = { "base", "total", NULL };
  LegioPoints last = G_MININT64;

  modifier->bands_read_total = legio_xml_choice (reader, parent, "bands-read", readings) == 1;
  LEGIO_XML_FOREACH (node, parent, "band")
    {
      const LegioBand band = { read_figure (reader, node, "from", 0),
                               read_figure (reader, node, "value", 0) };

      if (band.from <= last)
        legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                        _ ("Bands must rise. Put the one from %s earlier."),
                        legio_points_plain (band.from));
      last = band.from;
      g_array_append_val (modifier->bands, band);
    }
}

static LegioModifier *
read_modifier (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules,
               const LegioTable *table)
{
  static const char *const effects[] = { "add", "halve", "remark", NULL };
  static const char *const comparisons[] = { "greater", "equal", "less", NULL };
  LegioModifier *modifier = legio_modifier_new (table);

  modifier->when = legio_condition_read_xml (reader, node, rules);
  modifier->label = legio_xml_required (reader, node, "label");
  modifier->quiet = legio_xml_boolean (reader, node, "quiet");
  modifier->effect = legio_xml_choice (reader, node, "effect", effects);
  if (modifier->effect == LEGIO_EFFECT_ADD)
    legio_xml_required (reader, node, "value");
  modifier->amount = read_figure (reader, node, "value", 0);
  modifier->compare = read_earlier_table (reader, node, "compare", rules, table);
  modifier->compare_sign = 1 - (int) legio_xml_choice (reader, node, "is", comparisons);
  read_multiplier (reader, node, rules, modifier);
  read_bands (reader, node, modifier);
  return modifier;
}

LegioModifier *
legio_modifier_read_xml (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules)
{
  const char *id = legio_xml_required (reader, node, "table");
  const LegioTable *table = legio_rules_find_table (rules, id);

  if (table != NULL)
    return read_modifier (reader, node, rules, table);

  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("The rule set has no table “%s”. Name one that it has."), id);
  return NULL;
}

static LegioValue
read_cell (LegioXmlReader *reader, const xmlNode *node, const char *word)
{
  LegioValue cell = { .kind = LEGIO_VALUE_NUMBER };

  if (g_str_equal (word, "impassable"))
    cell.kind = LEGIO_VALUE_IMPASSABLE;
  else if (g_str_equal (word, "unknown"))
    cell.kind = LEGIO_VALUE_UNKNOWN;
  else if (g_str_equal (word, "none"))
    cell.kind = LEGIO_VALUE_NONE;
  else if (!legio_points_parse (word, &cell.number) || strchr (word, ',') != NULL)
    legio_xml_fail (
        reader, node, LEGIO_ERROR_INVALID,
        _ ("A cell cannot be “%s”. Write a number such as 7.5, “impassable”, “unknown” or “none”."),
        word);
  return cell;
}

/* Adds the cells that an element gives in its "text" or its "value". */
static void
read_cells (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, GArray *cells)
{
  const char *text = legio_xml_string (node, "text", NULL);
  g_auto (GStrv) words = legio_xml_split_words (legio_xml_string (node, "value", ""));

  if ((text != NULL) == (*words != NULL))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Give this <%s> either a “value” or a “text”."), (const char *) node->name);

  if (text != NULL)
    g_array_append_vals (cells,
                         &(LegioValue){ LEGIO_VALUE_TEXT, 0, legio_rules_keep (rules, text) }, 1);
  for (char **word = words; *word != NULL; word++)
    g_array_append_vals (cells, (LegioValue[]){ read_cell (reader, node, *word) }, 1);
}

static void
read_row (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioTable *table)
{
  LegioTableRow *row = legio_table_add_row (table);

  row->when = legio_condition_read_xml (reader, node, rules);
  row->label = legio_xml_keep_required (reader, node, "label", rules);

  /* A row that mixes words and figures goes on in <cell> elements. */
  if (legio_xml_find (node->children, "cell") == NULL ||
      legio_xml_string (node, "value", NULL) != NULL ||
      legio_xml_string (node, "text", NULL) != NULL)
    read_cells (reader, node, rules, row->cells);
  LEGIO_XML_FOREACH (child, node, "cell")
    read_cells (reader, child, rules, row->cells);
  for (guint i = 0; i < row->cells->len; i++)
    g_array_index (row->cells, LegioValue, i).notation = table->notation;

  if (row->cells->len != 1 && row->cells->len != table->columns->len)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    ngettext ("The row “%s” has %u value. Give it one, or one for each column.",
                              "The row “%s” has %u values. Give it one, or one for each column.",
                              row->cells->len),
                    row->label, row->cells->len);
}

static void
read_counts_as (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules, LegioTable *table)
{
  static const char *const sides[] = { "unit", "foe", NULL };
  LegioCountsAs *rule = g_new (LegioCountsAs, 1);

  rule->when = legio_condition_read_xml (reader, node, rules);
  rule->label = legio_rules_keep (rules, legio_xml_string (node, "label", NULL));
  rule->on_foe = legio_xml_choice (reader, node, "side", sides) == 1;
  rule->tag = read_tag (reader, node, rules, legio_xml_required (reader, node, "tag"));
  rule->as = read_tag (reader, node, rules, legio_xml_required (reader, node, "as"));
  g_ptr_array_add (table->counts_as, rule);
}

static void
read_each (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules, LegioTable *table)
{
  static const char *const keeps[] = { "best", "each", NULL };
  const char *id = legio_xml_string (node, "each", NULL);

  if (id == NULL)
    return;

  table->each = legio_rules_find_group (rules, id);
  if (table->each == NULL || !table->each->several)
    legio_xml_fail (
        reader, node, LEGIO_ERROR_INVALID,
        _ ("“%s” is not a group from which several options are chosen. Name one that is."), id);
  else
    table->keep_each = legio_xml_choice (reader, node, "keep", keeps) == 1;
}

static guint
depth_through (const LegioTable *other)
{
  return other != NULL ? other->depth + 1 : 0;
}

void
legio_table_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  static const char *const shows[] = { "never", "line", "detail", NULL };
  static const char *const roundings[] = { "never", "up", "down", NULL };
  static const char *const notations[] = { "plain", "signed", "die", NULL };
  LegioTable *table = legio_table_new ();

  table->id = legio_xml_keep_required (reader, node, "id", rules);
  if (legio_rules_find_table (rules, table->id) != NULL)
    legio_xml_fail_repeated_id (reader, node, table->id);
  g_ptr_array_add (rules->tables, table);
  if (rules->tables->len > MAX_TABLES)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A rule set holds at most %d tables. Remove some."), MAX_TABLES);

  table->name = legio_xml_keep_required (reader, node, "name", rules);
  table->note = legio_rules_keep (rules, legio_xml_string (node, "note", NULL));
  table->show = legio_xml_choice (reader, node, "show", shows);
  table->notation = legio_xml_choice (reader, node, "write", notations);
  table->rounding = legio_xml_choice (reader, node, "round", roundings);
  table->min = read_figure (reader, node, "min", table->min);
  table->max = read_figure (reader, node, "max", table->max);
  if (table->min > table->max)
    legio_xml_fail_crossed_bounds (reader, node);
  read_each (reader, node, rules, table);
  legio_clauses_read_xml (reader, node, "column", "label", rules, table->columns);

  LEGIO_XML_FOREACH (child, node, "counts-as")
    read_counts_as (reader, child, rules, table);
  LEGIO_XML_FOREACH (child, node, "row")
    read_row (reader, child, rules, table);
  LEGIO_XML_FOREACH (child, node, "modifier")
    {
      LegioModifier *modifier = read_modifier (reader, child, rules, table);

      modifier->label = legio_rules_keep (rules, modifier->label);
      table->depth = MAX (table->depth, depth_through (modifier->per_table));
      table->depth = MAX (table->depth, depth_through (modifier->compare));
      g_ptr_array_add (table->modifiers, modifier);
    }
}
