/* SPDX-License-Identifier: MIT */

#include "files/export/roster-csv.h"

#include "files/export/roster-facts.h"
#include "print/sheet/sheet.h"

#include <csv.h>
#include <locale.h>
#include <string.h>

/* Without this mark, Excel reads the file in the system's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static const char *const headings[] = {
  "Count", "Name", "Code", "Equipment", "Cost", "Subtotal", "Notes",
};

/* The stat columns, if the rule set has all three tables. Otherwise those of its stat line are
 * used. */
static const char *const stat_headings[] = { "Hits", "Move", "Morale" };
static const LegioArmyNeed stat_tables[] = { LEGIO_TABLE_HITS, LEGIO_TABLE_MOVE,
                                             LEGIO_TABLE_MORALE };

typedef struct {
  GString *out;
  char separator;
  GPtrArray *tables;  /* of LegioTable: those that have a column */
  gboolean has_locks; /* any row is locked, so a last column says which */
  guint n_fields;     /* in the record so far */
} Writer;

static void
add_bare (Writer *writer, const char *field)
{
  if (writer->n_fields++ > 0)
    g_string_append_c (writer->out, writer->separator);
  g_string_append (writer->out, field);
}

static void
add_text (Writer *writer, const char *text)
{
  g_autofree char *clean = legio_text_clean (text, TRUE);
  const char first = clean[strspn (clean, " \n'")];
  g_autofree char *guarded =
      g_strconcat (first != '\0' && strchr ("=+-@", first) != NULL ? "'" : "", clean, NULL);
  const gsize size = csv_write (NULL, 0, guarded, strlen (guarded));
  g_autofree char *quoted = g_malloc0 (size + 1);

  csv_write (quoted, size, guarded, strlen (guarded));
  add_bare (writer, *guarded != '\0' ? quoted : "");
}

/* A decimal comma is quoted, for spreadsheets that split at commas as well as semicolons. */
static void
add_number (Writer *writer, LegioPoints number)
{
  const char *plain = legio_points_plain (number);
  g_autofree char *quoted = g_strdelimit (g_strdup_printf ("\"%s\"", plain), ".", ',');

  add_bare (writer, writer->separator == ';' && strchr (plain, '.') != NULL ? quoted : plain);
}

static void
add_value (Writer *writer, LegioValue value)
{
  if (value.kind == LEGIO_VALUE_NUMBER)
    add_number (writer, value.number);
  else if (value.kind == LEGIO_VALUE_NONE)
    add_bare (writer, "");
  else
    {
      g_autofree char *words = legio_value_describe (value);

      add_text (writer, words);
    }
}

static void
end_record (Writer *writer)
{
  while (writer->n_fields < G_N_ELEMENTS (headings) + writer->tables->len + writer->has_locks)
    add_bare (writer, "");
  g_string_append (writer->out, "\r\n");
  writer->n_fields = 0;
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
    add_bare (writer, headings[i]);
  for (guint i = 0; i < G_N_ELEMENTS (stat_tables); i++)
    usual &= rules->missing || legio_rules_table (rules, stat_tables[i]) != NULL;

  for (guint i = 0; usual && i < G_N_ELEMENTS (stat_tables); i++)
    {
      g_ptr_array_add (writer->tables, (gpointer) legio_rules_table (rules, stat_tables[i]));
      add_bare (writer, stat_headings[i]);
    }
  LEGIO_FOREACH (LegioTable, table, rules->tables)
    if (!usual && table->show == LEGIO_SHOW_LINE)
      {
        g_ptr_array_add (writer->tables, table);
        add_text (writer, table->name);
      }
  if (writer->has_locks)
    add_bare (writer, "Locked");
  end_record (writer);
}

static void
write_row (Writer *writer, const LegioSummaryRow *row)
{
  add_number (writer, row->row->count * LEGIO_POINT);
  add_text (writer, row->name);
  add_text (writer, row->code);
  add_text (writer, row->equipment);
  add_value (writer, row->cost);
  add_value (writer, row->subtotal);
  add_text (writer, row->row->notes);
  for (guint i = 0; i < writer->tables->len; i++)
    add_value (writer, read_stat (writer->tables->pdata[i], &row->state));
  if (row->row->locked)
    add_bare (writer, "yes");
  end_record (writer);
}

static void
write_total (Writer *writer, const LegioVerdict *verdict)
{
  add_number (writer, verdict->units * LEGIO_POINT);
  add_text (writer, LEGIO_LABEL_TOTAL);
  while (!g_str_equal (headings[writer->n_fields], "Subtotal"))
    add_bare (writer, "");
  add_number (writer, verdict->points);
  end_record (writer);
}

static void
write_fact (Writer *writer, const char *label, const char *value)
{
  add_bare (writer, "");
  add_text (writer, label);
  add_text (writer, value);
  end_record (writer);
}

char *
legio_summary_to_csv (const LegioSummary *summary)
{
  const gboolean decimal_comma = g_str_equal (localeconv ()->decimal_point, ",");
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();
  Writer writer = { g_string_new (BYTE_ORDER_MARK), decimal_comma ? ';' : ',', tables };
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
  return g_string_free (writer.out, FALSE);
}
