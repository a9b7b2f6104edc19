/* SPDX-License-Identifier: MIT */

/* One state of a rule set or list that is being edited: its parts, what they make if they are
 * sound, the first fault if they are not, and how they differ from the built-in rules. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/editing/names.h"

typedef struct {
  LegioCatalog *catalog; /* borrowed */
  const LegioPart *root; /* borrowed */

  /* Both are NULL where there is a fault, and the list is NULL in a rule set. */
  const LegioRules *rules;
  LegioList *list;

  char *fault; /* a sentence, or NULL */
  const LegioPart *faulty;

  /*< private >*/
  LegioRules *own_rules;
  LegioPart *reference;  /* a list's rule set, or the one that house rules are based on */
  GHashTable *parts;     /* by key */
  GHashTable *originals; /* for each part of house rules, its like in `reference` */
} LegioSource;

LegioSource *legio_source_new (const LegioPart *root, LegioCatalog *catalog);
void legio_source_free (LegioSource *source);

/* NULL if it has no such part. */
const LegioPart *legio_source_find (const LegioSource *source, guint key);

/* Of LegioName: what a field of the part may name. */
GPtrArray *legio_source_list_names (const LegioSource *source, const LegioPart *part,
                                    const LegioField *field);

/* The rule set that a list is for, even while the list is faulty. It may be `missing`. */
const LegioRules *legio_source_get_list_rules (const LegioSource *source);

/* The built-in part that this one was made from; NULL if there is none. */
const LegioPart *legio_source_find_original (const LegioSource *source, const LegioPart *part);

/* Whether house rules have added the part, or changed anything in it. */
gboolean legio_source_is_changed (const LegioSource *source, const LegioPart *part);

/* What the field held in the built-in rules; NULL if it is unchanged, or was not there. */
char *legio_source_get_former (const LegioSource *source, const LegioPart *part,
                               const LegioField *field, guint index);

/* Of LegioPart, borrowed: the built-in children of `owner` that house rules have removed. */
GPtrArray *legio_source_list_removed (const LegioSource *source, const LegioPart *owner,
                                      const char *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSource, legio_source_free)
