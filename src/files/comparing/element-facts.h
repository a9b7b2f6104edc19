/* SPDX-License-Identifier: MIT */

/* What one element of a rule set or list says, in the words of its editor's form. An attribute that
 * has no field there goes by its own name, so that nothing in a file can be overlooked. */

#pragma once

#include "files/editing/definition.h"

/* Words the elements of one definition, which it borrows. */
typedef struct LegioWording LegioWording;

LegioWording *legio_wording_new (const LegioElement *root, LegioCatalog *catalog);
void legio_wording_free (LegioWording *wording);

typedef struct {
  char *key;               /* the same for the same attribute of any element */
  char *label;             /* such as "At most" */
  char *value;             /* the same for any two spellings of one meaning; empty if it is unset */
  char *words;             /* the value for a player; a default has words too */
  const LegioField *field; /* may be NULL */
} LegioElementFact;

/* Of LegioElementFact: one for each field, set or not, and each other attribute that is set. A
 * row's cells are left out, since their meaning depends on the table's columns. */
GPtrArray *legio_wording_list_facts (LegioWording *wording, const LegioElement *element);

/* Whether the element's children with that name are among its facts or cells. */
gboolean legio_element_owns_children (const LegioElement *element, const char *element_name);

gboolean legio_element_has_cells (const LegioElement *element);

/* All of a row's cells, with spaces between them; or just one, if they are alike. */
char *legio_row_element_describe_cells (const LegioElement *row);

/* What to call it, such as "Row “Elephants”". */
char *legio_wording_name_element (LegioWording *wording, const LegioElement *element);

/* All that it says besides, on one line. A large element's children are only counted. */
char *legio_wording_describe_element (LegioWording *wording, const LegioElement *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioWording, legio_wording_free)
