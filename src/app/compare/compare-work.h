/* SPDX-License-Identifier: MIT */

/* Comparing as a job's work, with the reading of any files. */

#pragma once

#include "app/base/job.h"
#include "app/compare/compared.h"
#include "files/document/comparison.h"

/* What the job finishes with. */
typedef struct {
  LegioComparison *comparison;
  GPtrArray *warnings; /* of GError, from the files */
} LegioCompareResult;

void legio_job_start_comparing (LegioJob *job, LegioCompared *const both[LEGIO_N_VERSIONS],
                                LegioCatalog *catalog);
