/* SPDX-License-Identifier: MIT */

/* The things in a rule set that other parts name by id, and what becomes of those mentions when
 * one is renamed or removed. All of it works on a faulty rule set too. */

#pragma once

#include "form.h"

typedef struct {
  char *id;
  char *label;
  char *heading; /* names with the same one stand together */
} LegioName;

/* An empty array of LegioName, and a way to fill it. */
GPtrArray *legio_names_new (void);
void legio_names_add (GPtrArray *names, const char *id, const char *label, const char *heading);

/* Those of the things in `rules` that a field of `part` may name. */
GPtrArray *legio_names_list (const LegioPart *rules, const LegioPart *part, LegioNames kind);

/* Gives the id itself if it is not among them. */
const char *legio_names_find_label (const GPtrArray *names, const char *id);

/* The other part that has this id, where `part` may not share one with it; or NULL. */
const LegioPart *legio_part_find_rival (const LegioPart *part, const char *id);

/* Of LegioPart, borrowed: those with a field that names this one. */
GPtrArray *legio_part_list_mentions (const LegioPart *part);

/* Changes the part's id, and every mention of it. */
void legio_part_change_id (LegioPart *part, const char *id);

/* For a part about to be removed. What applied only to it goes too. A field that cannot do without
 * it, and whose part matters to others, is left to be a fault that the player must settle. */
void legio_part_forget (const LegioPart *part);

/* The other way about: `user` names `part` again in each field where `original`, which it was made
 * from, does. */
void legio_part_mention_again (LegioPart *user, const LegioPart *original, const LegioPart *part);
