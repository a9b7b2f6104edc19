/* SPDX-License-Identifier: MIT */

#include "files/import/outline/conflicts.h"

#include "files/export/roster-facts.h"

#include <glib/gi18n.h>

/* Whether a roster has just one of what the label gives. */
static gboolean
is_setting (const char *label)
{
  static const char *const labels[] = { LEGIO_LABEL_ROSTER,    LEGIO_LABEL_LIST,
                                        LEGIO_LABEL_RULES,     LEGIO_LABEL_LIMIT,
                                        LEGIO_LABEL_TOLERANCE, NULL };

  return label != NULL && g_strv_contains (labels, label);
}

static void
doubt_contradiction (LegioImportResult *result, const LegioRecord *earlier,
                     const LegioRecord *later)
{
  const char *values[2] = { "", "" };
  g_autofree char *keep_earlier = NULL;
  g_autofree char *keep_later = NULL;
  LegioRemark *remark;

  legio_record_find_fact (earlier, &values[0]);
  legio_record_find_fact (later, &values[1]);
  if (g_ascii_strcasecmp (values[0], values[1]) == 0)
    return;

  remark = legio_import_result_fail (
      result, earlier->line,
      _ ("This line gives “%s”, but line %u gives “%s”. Remove one of them."), values[0],
      later->line, values[1]);
  keep_earlier = g_strdup_printf (_ ("Keep “%s”"), values[0]);
  keep_later = g_strdup_printf (_ ("Keep “%s”"), values[1]);
  legio_remark_add_fix (remark, keep_earlier, later->line, later->last_line, "");
  legio_remark_add_fix (remark, keep_later, earlier->line, earlier->last_line, "");
}

void
legio_outline_review_facts (LegioOutline *outline)
{
  g_autoptr (GHashTable) stated = g_hash_table_new (g_str_hash, g_str_equal);

  LEGIO_FOREACH (LegioStatement, statement, outline->statements)
    {
      const LegioRecord *record = statement->record;
      const char *value;
      const char *label =
          statement->kind == LEGIO_STATEMENT_FACT ? legio_record_find_fact (record, &value) : NULL;

      if (!is_setting (label) || outline->result->stopped)
        continue;
      if (!legio_text_facts_include (outline->facts, record))
        {
          legio_import_result_warn (outline->result, record->line,
                                    _ ("“%s” comes after the total, so it is only a note."),
                                    record->text);
          statement->kind = LEGIO_STATEMENT_NOTE;
          continue;
        }
      if (g_hash_table_contains (stated, label))
        doubt_contradiction (outline->result, g_hash_table_lookup (stated, label), record);
      g_hash_table_insert (stated, (gpointer) label, (gpointer) record);
    }
}
