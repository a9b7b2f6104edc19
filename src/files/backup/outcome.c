/* SPDX-License-Identifier: MIT */

#include "files/backup/outcome.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

static void
outcome_free (gpointer data)
{
  LegioOutcome *outcome = data;

  g_free (outcome->file);
  g_free (outcome->note);
  g_free (outcome);
}

GPtrArray *
legio_outcomes_new (void)
{
  return g_ptr_array_new_with_free_func (outcome_free);
}

LegioOutcome *
legio_outcomes_add (GPtrArray *outcomes, LegioOutcomeKind kind, const char *file, const char *note)
{
  LegioOutcome *outcome = g_new (LegioOutcome, 1);

  *outcome = (LegioOutcome){ kind, g_strdup (file), g_strdup (note) };
  g_ptr_array_add (outcomes, outcome);
  return outcome;
}

void
legio_outcomes_add_error (GPtrArray *outcomes, const GError *error)
{
  legio_outcomes_add (outcomes, LEGIO_OUTCOME_SKIPPED, legio_error_get_file (error),
                      error->message);
}

guint
legio_outcomes_count (const GPtrArray *outcomes, LegioOutcomeKind kind)
{
  guint count = 0;

  LEGIO_FOREACH (const LegioOutcome, outcome, outcomes)
    count += outcome->kind == kind;
  return count;
}

static char *
describe_count (LegioOutcomeKind kind, guint n)
{
  switch (kind)
    {
    case LEGIO_OUTCOME_SAVED:
      return g_strdup_printf (ngettext ("%u file backed up", "%u files backed up", n), n);
    case LEGIO_OUTCOME_RESTORED:
      return g_strdup_printf (ngettext ("%u file restored", "%u files restored", n), n);
    case LEGIO_OUTCOME_SAME:
      return g_strdup_printf (ngettext ("%u file already here", "%u files already here", n), n);
    case LEGIO_OUTCOME_KEPT_BOTH:
      return g_strdup_printf (
          ngettext ("%u file kept beside yours", "%u files kept beside yours", n), n);
    default:
      return g_strdup_printf (ngettext ("%u file skipped", "%u files skipped", n), n);
    }
}

char *
legio_outcomes_summarize (const GPtrArray *outcomes)
{
  GString *summary = g_string_new (outcomes->len == 0 ? _ ("The backup has no files") : "");

  for (LegioOutcomeKind kind = 0; kind < LEGIO_N_OUTCOMES; kind++)
    {
      const guint count = legio_outcomes_count (outcomes, kind);
      g_autofree char *part = describe_count (kind, count);

      if (count > 0)
        legio_text_add (summary, " · ", "%s", part);
    }
  return g_string_free (summary, FALSE);
}

const char *
legio_outcome_kind_id (LegioOutcomeKind kind)
{
  static const char *const ids[LEGIO_N_OUTCOMES] = { "saved", "restored", "same", "kept-both",
                                                     "skipped" };

  return ids[kind];
}
