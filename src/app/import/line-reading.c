/* SPDX-License-Identifier: MIT */

#include "app/import/line-reading.h"

/* The first line with a row or remark, from those indexes on. */
static guint
find_next_line (const LegioImportResult *result, guint row, guint remark)
{
  const GPtrArray *remarks = result->remarks;

  return MIN (
      row < result->roster->rows->len ? legio_roster_row (result->roster, row)->line : G_MAXUINT,
      remark < remarks->len ? ((const LegioRemark *) remarks->pdata[remark])->line : G_MAXUINT);
}

static guint
skip_words_before (const GArray *words, guint index, guint line)
{
  while (index < words->len && g_array_index (words, LegioTakenWords, index).line < line)
    index++;
  return index;
}

GArray *
legio_line_readings_new (const LegioImportResult *result)
{
  GArray *readings = g_array_new (FALSE, FALSE, sizeof (LegioLineReading));
  guint n_faults = 0;
  guint row = 0;
  guint remark = 0;
  guint word = 0;
  guint line;

  while ((line = find_next_line (result, row, remark)) != G_MAXUINT)
    {
      LegioLineReading reading = { result, line, word, .remark_index = remark };
      guint next_line;

      if (find_next_line (result, row, G_MAXUINT) == line)
        reading.row = legio_roster_row (result->roster, row++);
      if (find_next_line (result, G_MAXUINT, remark) == line)
        reading.remark = result->remarks->pdata[remark++];

      /* The words of lines that continue a unit, such as its indented options, go with it. */
      next_line = find_next_line (result, row, remark);
      word = skip_words_before (result->words, word, line > 0 ? MAX (next_line, line + 1) : 0);
      reading.n_words = word - reading.first_word;

      g_array_insert_val (
          readings, reading.remark != NULL && reading.remark->fault ? n_faults++ : readings->len,
          reading);
    }
  return readings;
}
