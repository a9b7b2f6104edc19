/* SPDX-License-Identifier: MIT */

/* One state of a rule set or list that is being edited: its elements, the LegioRules or LegioList
 * built from them or else their first fault, and how they differ from the built-in rules. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/editing/candidates.h"

typedef struct {
  LegioCatalog *catalog;    /* borrowed */
  const LegioElement *root; /* borrowed */

  /* Both are NULL where there is a fault, and the list is NULL in a rule set. */
  const LegioRules *rules;
  LegioList *list;

  char *fault; /* a sentence, or NULL */
  const LegioElement *faulty;
  gboolean is_built; /* until it is, those four are NULL */

  /*< private >*/
  LegioRules *own_rules;
  LegioElement *reference; /* a list's rule set, or the one that house rules are based on */
  GHashTable *elements;    /* by key */
  GHashTable *originals;   /* maps each element of house rules to its match in `reference` */
} LegioDefinition;

LegioDefinition *legio_definition_new (const LegioElement *root, LegioCatalog *catalog);

/* Only finds its elements and their originals, which is quick however many there are. */
LegioDefinition *legio_definition_new_unbuilt (const LegioElement *root, LegioCatalog *catalog);
void legio_definition_free (LegioDefinition *definition);

/* NULL if it has no such element. */
const LegioElement *legio_definition_find (const LegioDefinition *definition, guint key);

/* Of LegioCandidate: the values that a field of the element can be given. */
GPtrArray *legio_definition_list_candidates (const LegioDefinition *definition,
                                             const LegioElement *element, const LegioField *field);

/* The rule set that a list is for, even while the list is faulty. It may be `missing`. */
const LegioRules *legio_definition_get_list_rules (const LegioDefinition *definition);

/* The army of a list's or a variant's element. The list must be built, with no fault. */
const LegioArmy *legio_definition_find_army (const LegioDefinition *definition,
                                             const LegioElement *element);

/* The built-in element that this one was made from; NULL if there is none. */
const LegioElement *legio_definition_find_original (const LegioDefinition *definition,
                                                    const LegioElement *element);

/* Whether house rules have added the element, or changed anything in it. */
gboolean legio_definition_is_changed (const LegioDefinition *definition,
                                      const LegioElement *element);

/* What the field held in the built-in rules; NULL if it is unchanged, or was not there. */
char *legio_definition_get_former (const LegioDefinition *definition, const LegioElement *element,
                                   const LegioField *field, guint index);

/* Of LegioElement, borrowed: the built-in children of `owner` that house rules lack. */
GPtrArray *legio_definition_list_absent (const LegioDefinition *definition,
                                         const LegioElement *owner, const char *element_name);

/* Whether one of those still applies, so that lacking it is no change. The others were removed. */
gboolean legio_definition_is_inherited (const LegioDefinition *definition,
                                        const LegioElement *original);
gboolean legio_definition_has_removed (const LegioDefinition *definition, const LegioElement *owner,
                                       const char *element_name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioDefinition, legio_definition_free)
