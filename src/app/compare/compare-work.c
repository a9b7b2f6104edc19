/* SPDX-License-Identifier: MIT */

#include "app/compare/compare-work.h"

#include "files/document/carried-report.h"
#include "files/document/comparable.h"

typedef struct {
  LegioCompared *both[LEGIO_N_VERSIONS];
  LegioCatalog *catalog;
} Input;

static void
input_free (gpointer data)
{
  Input *input = data;

  LEGIO_FOREACH_VERSION (version)
    legio_compared_free (input->both[version]);
  g_free (input);
}

static void
result_free (gpointer data)
{
  LegioCompareResult *result = data;

  legio_comparison_unref (result->comparison);
  g_ptr_array_unref (result->warnings);
  g_free (result);
}

static gboolean
read_file (LegioCompared *compared, const LegioReadOptions *options, GError **error)
{
  g_autofree char *path = g_filename_from_uri (compared->id, NULL, NULL);

  compared->document = legio_comparable_load (path, options, error);
  if (compared->document != NULL)
    legio_document_warn_of_versions (compared->document, path, options->warnings);
  return compared->document != NULL;
}

static gpointer
run (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  const LegioReadOptions options = { input->catalog, .warnings = warnings, .progress = progress };
  const LegioDocument *documents[LEGIO_N_VERSIONS];
  const char *labels[LEGIO_N_VERSIONS];
  LegioCompareResult result;

  LEGIO_FOREACH_VERSION (version)
    {
      LegioCompared *compared = input->both[version];

      if (compared->document == NULL && !read_file (compared, &options, error))
        return NULL;
      documents[version] = compared->document;
      labels[version] = compared->label;
    }

  result.comparison = legio_comparison_new (documents, labels, error);
  if (result.comparison == NULL)
    return NULL;
  result.warnings = g_steal_pointer (&warnings);
  return g_memdup2 (&result, sizeof result);
}

void
legio_job_start_comparing (LegioJob *job, LegioCompared *const both[LEGIO_N_VERSIONS],
                           LegioCatalog *catalog)
{
  static const LegioWork work = { run, input_free, result_free };
  Input *input = g_new (Input, 1);

  LEGIO_FOREACH_VERSION (version)
    input->both[version] = legio_compared_copy (both[version]);
  input->catalog = catalog;
  legio_job_start (job, &work, input);
}
