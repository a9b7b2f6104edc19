/* SPDX-License-Identifier: MIT */

#include "files/xml/roster-xml.h"

#include "files/xml/carried-xml.h"

#include <glib/gi18n.h>

static LegioUnit *
read_unit (LegioXmlReader *reader, const xmlNode *node, const LegioRules *rules)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));
  const char *type = legio_xml_required (reader, node, "type");

  LEGIO_XML_FOREACH (child, node, "option")
    {
      const LegioChoice choice = {
        .id = legio_xml_required (reader, child, "id"),
        .group = legio_xml_string (child, "group", NULL),
        .amount = legio_xml_count (reader, child, "amount", LEGIO_MAX_AMOUNT, 0),
      };

      g_array_append_val (choices, choice);
    }
  return legio_unit_new (rules, type, (LegioChoice *) choices->data, choices->len);
}

static void
read_row (LegioXmlReader *reader, xmlNode *node, LegioRoster *roster)
{
  g_autoptr (LegioUnit) unit = read_unit (reader, node, roster->rules);
  LegioRow *row = legio_roster_append (roster, unit);

  row->count = legio_xml_count (reader, node, "count", LEGIO_MAX_COUNT, 1);
  row->locked = legio_xml_boolean (reader, node, "locked");
  row->saved_cost = legio_xml_take_hint (node, "cost", LEGIO_NO_SAVED_COST);
  row->line = legio_xml_line (node);
  legio_set_text (&row->name, legio_xml_string (node, "name", ""));
  legio_set_text (&row->entry, legio_xml_string (node, "entry", NULL));
  if (*legio_xml_string (node, "ally", "") != '\0')
    legio_set_text (&row->ally, legio_xml_string (node, "ally", NULL));
  legio_set_text (&row->notes, legio_xml_child_content (reader, node, "notes", ""));
}

/* Checks the number of rows before reading any, so that a huge file fails quickly. */
static void
count_rows (LegioXmlReader *reader, const xmlNode *node)
{
  guint rows = 0;

  LEGIO_XML_FOREACH (child, node, "unit")
    if (++rows > LEGIO_MAX_ROWS)
      legio_xml_fail (reader, child, LEGIO_ERROR_TOO_LARGE,
                      _ ("A roster holds at most %d rows. Split it into smaller ones."),
                      LEGIO_MAX_ROWS);
}

LegioRoster *
legio_roster_read_element (LegioXmlReader *reader, xmlNode *node, const LegioResolver *resolver)
{
  const LegioRules *rules =
      resolver->find_rules (resolver->data, legio_xml_string (node, "rules", NULL));
  const char *list_id = legio_xml_string (node, "list", "");
  LegioRoster *roster = legio_roster_new (rules);

  if (*list_id != '\0')
    {
      roster->list_id = g_strdup (list_id);
      roster->army = resolver->find_army (resolver->data, rules, list_id);
    }

  legio_set_text (&roster->name, legio_xml_string (node, "name", ""));
  legio_set_text (&roster->notes, legio_xml_child_content (reader, node, "notes", ""));
  roster->tolerance = legio_xml_points (reader, node, "tolerance", 0, LEGIO_MAX_LIMIT, 0);
  if (g_str_equal (legio_xml_string (node, "limit", ""), "none"))
    roster->limit = LEGIO_NO_LIMIT;
  else
    roster->limit = legio_xml_points (reader, node, "limit", 0, LEGIO_MAX_LIMIT, rules->limit);
  legio_xml_take_hint (node, "points", 0);

  count_rows (reader, node);
  LEGIO_XML_FOREACH (child, node, "unit")
    if (!legio_xml_failed (reader))
      read_row (reader, child, roster);
  return roster;
}

LegioRoster *
legio_roster_read_xml (LegioXmlReader *reader, const LegioResolver *resolver, GError **error)
{
  xmlNode *root = legio_xml_reader_begin (reader, "roster", error);
  g_autoptr (LegioRoster) roster = NULL;

  if (root == NULL)
    return NULL;

  roster = legio_roster_read_element (reader, root, resolver);
  return legio_xml_reader_finish (reader, error) ? g_steal_pointer (&roster) : NULL;
}

static void
write_choice (LegioXmlWriter *writer, const LegioChoice *choice)
{
  legio_xml_open (writer, "option");
  legio_xml_set_string (writer, "group", choice->group);
  legio_xml_set_string (writer, "id", choice->id);
  legio_xml_set_nonzero (writer, "amount", choice->amount);
  legio_xml_close (writer);
}

/* A row that cannot be priced keeps the cost that it was saved with, if any. */
static LegioPoints
cost_to_save (const LegioRoster *roster, const LegioRow *row)
{
  const LegioValue cost = legio_roster_cost (roster, row);

  return cost.kind == LEGIO_VALUE_NUMBER ? cost.number : row->saved_cost;
}

static LegioPoints
points_to_save (const LegioRoster *roster)
{
  LegioPoints points = 0;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioPoints cost = cost_to_save (roster, row);

      points += cost != LEGIO_NO_SAVED_COST ? row->count * cost : 0;
    }
  return points;
}

static void
write_row (LegioXmlWriter *writer, const LegioRoster *roster, const LegioRow *row)
{
  const LegioPoints cost = cost_to_save (roster, row);

  legio_xml_open (writer, "unit");
  legio_xml_set_count (writer, "count", row->count);
  legio_xml_set_string (writer, "name", row->name);
  legio_xml_set_string (writer, "type", row->unit->type_id);
  if (cost != LEGIO_NO_SAVED_COST)
    legio_xml_set_points (writer, "cost", cost);
  legio_xml_set_string (writer, "entry", row->entry);
  legio_xml_set_string (writer, "ally", row->ally);
  legio_xml_set_flag (writer, "locked", row->locked);

  for (guint i = 0; i < row->unit->n_choices; i++)
    write_choice (writer, &row->unit->choices[i]);
  legio_xml_add_text (writer, "notes", row->notes);
  legio_xml_close (writer);
}

guint
legio_roster_find_format (const LegioRoster *roster)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->ally != NULL)
      return LEGIO_XML_FORMAT_2;
  return LEGIO_XML_FORMAT;
}

static void
write_roster (LegioXmlWriter *writer, const LegioRoster *roster, gboolean with_points,
              const GPtrArray *carried)
{
  legio_xml_open (writer, "roster");
  legio_xml_set_count (writer, "format",
                       legio_carried_find_format (carried, legio_roster_find_format (roster)));
  legio_xml_set_string (writer, "name", roster->name);
  legio_xml_set_string (writer, "rules", roster->rules->id);
  legio_xml_set_string (writer, "list", roster->list_id);
  if (roster->limit == LEGIO_NO_LIMIT)
    legio_xml_set_string (writer, "limit", "none");
  /* Without its rule set, a roster that stated no limit must not come to state one of 0. */
  else if (!roster->rules->missing || roster->limit != roster->rules->limit)
    legio_xml_set_points (writer, "limit", roster->limit);
  legio_xml_set_points (writer, "tolerance", roster->tolerance);
  if (with_points)
    legio_xml_set_points (writer, "points", points_to_save (roster));

  legio_xml_add_text (writer, "notes", roster->notes);
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    write_row (writer, roster, row);
  legio_carried_write_xml (writer, carried);
  legio_xml_close (writer);
}

void
legio_roster_write_element (LegioXmlWriter *writer, const LegioRoster *roster)
{
  gboolean has_costs = TRUE;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    has_costs &= row->saved_cost != LEGIO_NO_SAVED_COST;
  write_roster (writer, roster, !roster->rules->missing || has_costs, NULL);
}

/* As in release 1.0.0, a roster's own file has no total while its rule set is missing. */
GBytes *
legio_roster_to_xml_carrying (const LegioRoster *roster, const GPtrArray *carried)
{
  LegioXmlWriter *writer = legio_xml_writer_new ();

  write_roster (writer, roster, !roster->rules->missing, carried);
  return legio_xml_writer_finish (writer);
}

GBytes *
legio_roster_to_xml (const LegioRoster *roster)
{
  return legio_roster_to_xml_carrying (roster, NULL);
}
