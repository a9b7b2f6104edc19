/* SPDX-License-Identifier: MIT */

#include "app/import/review.h"

#include "files/catalog/roster-rules.h"

typedef struct {
  GPtrArray *extracts; /* holds one */
  char *rules_id;      /* for a text that names none */
} Input;

LegioImportReview *
legio_import_review_new (const LegioExtract *extract, LegioCatalog *catalog,
                         const LegioProgress *progress)
{
  LegioImportReview *review = g_rc_box_new0 (LegioImportReview);

  review->result = legio_extract_import (extract, catalog, progress);
  review->readings = legio_line_readings_new (review->result);
  return review;
}

static gpointer
run (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  LegioCatalog *catalog = legio_catalog_new (NULL);
  LegioImportReview *review;

  legio_catalog_prefer_rules (catalog, input->rules_id);
  review = legio_import_review_new (input->extracts->pdata[0], catalog, progress);
  review->own_catalog = catalog;
  return review;
}

static void
input_free (gpointer data)
{
  Input *input = data;

  g_ptr_array_unref (input->extracts);
  g_free (input->rules_id);
  g_free (input);
}

void
legio_import_review_start (LegioJob *job, const LegioExtract *extract, LegioCatalog *catalog)
{
  static const LegioWork work = { run, input_free, (GDestroyNotify) legio_import_review_unref };
  const Input input = { legio_extracts_new (),
                        g_strdup (legio_catalog_resolve_rules (catalog, NULL)->id) };
  LegioExtract *copy =
      legio_extracts_add (input.extracts, g_strdup (extract->text), extract->is_table);

  LEGIO_FOREACH (const char, warning, extract->warnings)
    g_ptr_array_add (copy->warnings, g_strdup (warning));
  legio_job_start (job, &work, g_memdup2 (&input, sizeof input));
}

LegioImportReview *
legio_import_review_ref (LegioImportReview *review)
{
  return g_rc_box_acquire (review);
}

static void
review_clear (gpointer data)
{
  LegioImportReview *review = data;

  g_array_unref (review->readings);
  legio_import_result_free (review->result);
  g_clear_pointer (&review->own_catalog, legio_catalog_free);
}

void
legio_import_review_unref (LegioImportReview *review)
{
  g_rc_box_release_full (review, review_clear);
}

LegioRoster *
legio_import_review_dup_roster (const LegioImportReview *review, LegioCatalog *catalog)
{
  const LegioRoster *roster = review->result->roster;

  return legio_roster_copy_with_rules (
      roster, legio_catalog_resolve_rules (catalog, roster->rules->id), catalog);
}
