/* SPDX-License-Identifier: MIT */

#include "files/export/roster-csv.h"

#include "files/export/csv-writer.h"
#include "files/export/roster-facts.h"

static const char *const headings[] = {
  "Count", "Name", "Code", "Equipment", "Cost", "Subtotal", "Notes",
};

/* The stat columns, if the rule set has all three tables. Otherwise those of its stat line are
 * used. */
static const char *const stat_headings[] = { "Hits", "Move", "Morale" };
static const LegioArmyNeed stat_tables[] = { LEGIO_TABLE_HITS, LEGIO_TABLE_MOVE,
                                             LEGIO_TABLE_MORALE };

typedef struct {
  LegioCsvWriter csv;
  GPtrArray *tables;  /* of LegioTable: those that have a column */
  gboolean has_locks; /* any row is locked, so a last column says which */
} Writer;

static void
add_value (Writer *writer, LegioValue value)
{
  if (value.kind == LEGIO_VALUE_NUMBER)
    legio_csv_add_number (&writer->csv, value.number);
  else if (value.kind == LEGIO_VALUE_NONE)
    legio_csv_add_bare (&writer->csv, "");
  else
    {
      g_autofree char *words = legio_value_describe (value);

      legio_csv_add_text (&writer->csv, words);
    }
}

static void
end_record (Writer *writer)
{
  legio_csv_end_record (&writer->csv,
                        G_N_ELEMENTS (headings) + writer->tables->len + writer->has_locks);
}

/* Of a unit's several weapons, the best. */
static LegioValue
read_stat (const LegioTable *table, const LegioUnitState *state)
{
  const LegioClause *first =
      table != NULL && table->columns->len > 0 ? table->columns->pdata[0] : NULL;

  return legio_table_read (table, &(LegioSubject){ .own = *state, .column = first });
}

static void
write_headings (Writer *writer, const LegioRules *rules)
{
  gboolean usual = TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    legio_csv_add_bare (&writer->csv, headings[i]);
  for (guint i = 0; i < G_N_ELEMENTS (stat_tables); i++)
    usual &= rules->missing || legio_rules_table (rules, stat_tables[i]) != NULL;

  for (guint i = 0; usual && i < G_N_ELEMENTS (stat_tables); i++)
    {
      g_ptr_array_add (writer->tables, (gpointer) legio_rules_table (rules, stat_tables[i]));
      legio_csv_add_bare (&writer->csv, stat_headings[i]);
    }
  LEGIO_FOREACH (LegioTable, table, rules->tables)
    if (!usual && table->show == LEGIO_SHOW_LINE)
      {
        g_ptr_array_add (writer->tables, table);
        legio_csv_add_text (&writer->csv, table->name);
      }
  if (writer->has_locks)
    legio_csv_add_bare (&writer->csv, "Locked");
  end_record (writer);
}

static void
write_row (Writer *writer, const LegioSummaryRow *row)
{
  legio_csv_add_number (&writer->csv, row->row->count * LEGIO_POINT);
  legio_csv_add_text (&writer->csv, row->name);
  legio_csv_add_text (&writer->csv, row->code);
  legio_csv_add_text (&writer->csv, row->equipment);
  add_value (writer, row->cost);
  add_value (writer, row->subtotal);
  legio_csv_add_text (&writer->csv, row->row->notes);
  for (guint i = 0; i < writer->tables->len; i++)
    add_value (writer, read_stat (writer->tables->pdata[i], &row->state));
  if (row->row->locked)
    legio_csv_add_bare (&writer->csv, "yes");
  end_record (writer);
}

static void
write_total (Writer *writer, const LegioVerdict *verdict)
{
  legio_csv_add_number (&writer->csv, verdict->units * LEGIO_POINT);
  legio_csv_add_text (&writer->csv, LEGIO_LABEL_TOTAL);
  while (!g_str_equal (headings[writer->csv.n_fields], "Subtotal"))
    legio_csv_add_bare (&writer->csv, "");
  legio_csv_add_number (&writer->csv, verdict->points);
  end_record (writer);
}

static void
write_fact (Writer *writer, const char *label, const char *value)
{
  legio_csv_add_bare (&writer->csv, "");
  legio_csv_add_text (&writer->csv, label);
  legio_csv_add_text (&writer->csv, value);
  end_record (writer);
}

char *
legio_summary_to_csv (const LegioSummary *summary)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  Writer writer = { legio_csv_start (), tables };
  g_autoptr (GPtrArray) facts = legio_facts_read (summary);

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    writer.has_locks |= row->row->locked;
  write_headings (&writer, summary->roster->rules);
  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    write_row (&writer, row);
  write_total (&writer, summary->verdict);
  end_record (&writer);

  write_fact (&writer, LEGIO_LABEL_ROSTER, summary->title);
  LEGIO_FOREACH (const LegioFact, fact, facts)
    write_fact (&writer, fact->label, fact->value);
  if (*summary->roster->notes != '\0')
    write_fact (&writer, LEGIO_LABEL_NOTES, summary->roster->notes);
  return g_string_free (writer.csv.out, FALSE);
}
