/* SPDX-License-Identifier: MIT */

/* What the import window shows for one state of its text: the result, and its lines' readings. */

#pragma once

#include "app/base/job.h"
#include "app/import/line-reading.h"
#include "files/import/extract/extract.h"

typedef struct {
  LegioImportResult *result;
  GArray *readings; /* of LegioLineReading */

  /*< private >*/
  LegioCatalog *own_catalog; /* which the result's rules belong to, if a job made it */
} LegioImportReview;

LegioImportReview *legio_import_review_new (const LegioExtract *extract, LegioCatalog *catalog,
                                            const LegioProgress *progress);

/* The same in a worker thread, as the job's result. The worker reads the rules and lists again
 * into a catalog of its own, so that a reload cannot change them midway. */
void legio_import_review_start (LegioJob *job, const LegioExtract *extract, LegioCatalog *catalog);

LegioImportReview *legio_import_review_ref (LegioImportReview *review);
void legio_import_review_unref (LegioImportReview *review);

/* The result's roster under the rules of `catalog`, so that it can outlive the review. */
LegioRoster *legio_import_review_dup_roster (const LegioImportReview *review,
                                             LegioCatalog *catalog);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioImportReview, legio_import_review_unref)
