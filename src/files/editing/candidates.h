/* SPDX-License-Identifier: MIT */

/* The things in a rule set that a field may name, for its menu. It works on a faulty one too. */

#pragma once

#include "files/editing/form.h"

typedef struct {
  char *id;
  char *label;
  char *heading; /* names with the same one stand together */
} LegioCandidate;

/* An empty array of LegioCandidate, and a way to fill it. */
GPtrArray *legio_candidates_new (void);
void legio_candidates_add (GPtrArray *candidates, const char *id, const char *label,
                           const char *heading);

/* Those of the things in `rules` that a field of `element` may name. */
GPtrArray *legio_candidates_list (const LegioElement *rules, const LegioElement *element,
                                  LegioIdKind kind);

/* Gives the id itself if it is not among them. */
const char *legio_candidates_find_label (const GPtrArray *candidates, const char *id);
