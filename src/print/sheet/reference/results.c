/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/results.h"

#include "core/difference/house-changes.h"
#include "print/sheet/house-marks.h"

#include <glib/gi18n.h>
#include <string.h>

/* Disorder can take a morale below 0, so a roll can miss by more than the die has faces. */
#define WIDEST_MARGIN (2 * LEGIO_PERCENTILE_DIE)

enum { HITS, MOVES, FACING_AWAY, N_EFFECTS };

typedef struct {
  guint effects[N_EFFECTS];
} Result;

/* The margins that have one result. */
typedef struct {
  int from;
  Result result;
  gboolean changed[N_EFFECTS];
} Span;

typedef Result (*ReadFunc) (const LegioRulebook *book, int margin);

static LegioSheetTable *
start_strip (LegioSheet *sheet, const char *heading)
{
  LegioSheetTable *out = legio_sheet_add_table (sheet, NULL, NULL);

  out->dense = TRUE;
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, heading);
  return out;
}

void
legio_results_add_victory (const LegioReference *reference)
{
  const LegioScale *scale = legio_rulebook_scale (&reference->book, LEGIO_GAME_VICTORY);
  LegioSheet *sheet = reference->sheet;
  LegioSheetTable *out = start_strip (sheet, _ ("Ratio from"));

  for (guint i = 0; i < scale->rungs->len; i++)
    {
      const LegioRung *rung = &g_array_index (scale->rungs, LegioRung, i);

      legio_sheet_table_add_column (out, LEGIO_COLUMN_VALUE,
                                    legio_sheet_printf (sheet, "%s%s", rung->above ? ">" : "",
                                                        legio_points_local (rung->from)));
    }
  legio_sheet_table_add_row (out);
  legio_sheet_table_add_text (out, scale->name);
  for (guint i = 0; i < scale->rungs->len; i++)
    legio_sheet_table_add_text (
        out, legio_sheet_mark (
                 sheet,
                 legio_sheet_printf (sheet, "%u", g_array_index (scale->rungs, LegioRung, i).value),
                 legio_house_changes_rung (reference->book.rules, scale, i)));
}

static Result
read_deviation (const LegioRulebook *book, int margin)
{
  const LegioRung *rung =
      legio_resolve (legio_rulebook_scale (book, LEGIO_GAME_DEVIATION), 0, margin).rung;
  const LegioFallBack back =
      rung->falls_back ? legio_rulebook_beaten_by (book, margin) : (LegioFallBack){ 0 };

  return (Result){ { rung->value, back.moves, back.facing_away } };
}

static Result
read_failure (const LegioRulebook *book, int margin)
{
  const LegioFallBack back = legio_rulebook_failed_by (book, margin);

  return (Result){ { legio_rulebook_figures_lost (book, margin), back.moves, back.facing_away } };
}

/* A margin of 0 is a draw, and so has a span to itself. */
static GArray *
list_spans (const LegioReference *reference, ReadFunc read, int first)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));
  Span *last = NULL;

  for (int margin = first; margin <= WIDEST_MARGIN; margin++)
    {
      const Span span = { margin, read (&reference->book, margin) };
      const Result published = read (&reference->published, margin);

      if (last == NULL || last->from == 0 ||
          memcmp (&last->result, &span.result, sizeof span.result) != 0)
        {
          g_array_append_val (spans, span);
          last = &g_array_index (spans, Span, spans->len - 1);
        }
      for (guint i = 0; i < N_EFFECTS; i++)
        last->changed[i] |= published.effects[i] != span.result.effects[i];
    }
  return spans;
}

static const char *
word_effect (LegioSheet *sheet, const Span *span, guint effect)
{
  const guint figure = span->result.effects[effect];
  const char *text = effect == FACING_AWAY ? _ ("yes") : legio_sheet_printf (sheet, "%u", figure);

  return legio_sheet_mark (sheet, figure > 0 ? text : "–", span->changed[effect]);
}

/* A label may say more than the figures can. */
static void
add_changed_labels (const LegioReference *reference, guint need)
{
  const GArray *rungs = legio_rulebook_scale (&reference->book, need)->rungs;
  const GArray *published = legio_rulebook_scale (&reference->published, need)->rungs;
  LegioSheet *sheet = reference->sheet;

  for (guint i = 0; i < rungs->len; i++)
    {
      const LegioRung *rung = &g_array_index (rungs, LegioRung, i);
      gboolean known = rung->label == NULL;

      for (guint other = 0; other < published->len; other++)
        known |= g_strcmp0 (g_array_index (published, LegioRung, other).label, rung->label) == 0;
      if (!known)
        legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE,
                              legio_sheet_printf (sheet, "%s: %s", legio_points_local (rung->from),
                                                  legio_sheet_mark (sheet, rung->label, TRUE)));
    }
}

static void
add_strip (const LegioReference *reference, guint need, const char *heading, const GArray *spans)
{
  const char *const labels[N_EFFECTS] = { _ ("Hits"), _ ("Moves back"), _ ("Faces away") };
  LegioSheet *sheet = reference->sheet;
  LegioSheetTable *out = start_strip (sheet, heading);

  for (guint i = 0; i < spans->len; i++)
    {
      const int from = g_array_index (spans, Span, i).from;

      legio_sheet_table_add_column (out, LEGIO_COLUMN_VALUE,
                                    legio_sheet_printf (sheet, from > 0 ? "%d+" : "%d", from));
    }
  for (guint effect = 0; effect < N_EFFECTS; effect++)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_text (out, labels[effect]);
      for (guint i = 0; i < spans->len; i++)
        legio_sheet_table_add_text (out,
                                    word_effect (sheet, &g_array_index (spans, Span, i), effect));
    }
  add_changed_labels (reference, need);
}

void
legio_results_add_deviation (const LegioReference *reference)
{
  g_autoptr (GArray) spans = list_spans (reference, read_deviation, 0);

  add_strip (reference, LEGIO_GAME_DEVIATION, _ ("Lost by"), spans);
}

void
legio_results_add_failure (const LegioReference *reference)
{
  g_autoptr (GArray) spans = list_spans (reference, read_failure, 1);

  add_strip (reference, LEGIO_GAME_MORALE_FAILURE, _ ("Failed by"), spans);
}
