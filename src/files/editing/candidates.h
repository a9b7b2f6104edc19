/* SPDX-License-Identifier: MIT */

/* The candidates for a field's menu: the types, options, tags or tables that it may mention. They
 * are read from elements, so a rule set with a fault has them too. */

#pragma once

#include "files/editing/form.h"

typedef struct {
  char *id;
  char *label;
  char *heading; /* the section of the menu */
} LegioCandidate;

/* An empty array that owns its LegioCandidates. */
GPtrArray *legio_candidates_new (void);
void legio_candidates_add (GPtrArray *candidates, const char *id, const char *label,
                           const char *heading);

/* The candidates in `rules` for a field of `element`. */
GPtrArray *legio_candidates_list (const LegioElement *rules, const LegioElement *element,
                                  LegioIdKind kind);

/* Gives the id itself if it is not among them. */
const char *legio_candidates_find_label (const GPtrArray *candidates, const char *id);

/* The troops that a quota in a list or variant may name. */
GPtrArray *legio_candidates_list_troops (const LegioElement *quota);
