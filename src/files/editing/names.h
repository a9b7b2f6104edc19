/* SPDX-License-Identifier: MIT */

/* The things in a rule set that a field may name, for its menu. It works on a faulty one too. */

#pragma once

#include "files/editing/form.h"

typedef struct {
  char *id;
  char *label;
  char *heading; /* names with the same one stand together */
} LegioName;

/* An empty array of LegioName, and a way to fill it. */
GPtrArray *legio_names_new (void);
void legio_names_add (GPtrArray *names, const char *id, const char *label, const char *heading);

/* Those of the things in `rules` that a field of `element` may name. */
GPtrArray *legio_names_list (const LegioElement *rules, const LegioElement *element,
                             LegioNames kind);

/* Gives the id itself if it is not among them. */
const char *legio_names_find_label (const GPtrArray *names, const char *id);
