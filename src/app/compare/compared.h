/* SPDX-License-Identifier: MIT */

/* One of the two things that a page compares. It says where to find the thing, so that the page can
 * follow edits and reloads. */

#pragma once

#include "app/documents/workspace.h"

typedef enum {
  LEGIO_COMPARED_OPEN,  /* `id` is an open document's */
  LEGIO_COMPARED_RULES, /* the rest are as saved */
  LEGIO_COMPARED_LIST,
  LEGIO_COMPARED_ARMY,    /* the roster that a list starts with */
  LEGIO_COMPARED_FILE,    /* `id` is its URI */
  LEGIO_COMPARED_CARRIED, /* a rule set or list that came with a file, and never changes */
} LegioComparedKind;

typedef struct {
  LegioComparedKind kind;
  char *id;
  char *rules_id; /* of a list or army */
  char *label;

  /* As it was last found. NULL for a file, which is read along with the comparing. */
  LegioDocument *document;
} LegioCompared;

/* `rules_id` may be NULL. Returns NULL if the workspace has no such thing. */
LegioCompared *legio_compared_new (LegioWorkspace *workspace, LegioComparedKind kind,
                                   const char *id, const char *rules_id);

/* For a rule set that may have come with a file, and so be unknown to the workspace. */
LegioCompared *legio_compared_new_for_rules (LegioWorkspace *workspace, const LegioRules *rules);

/* For one version of a rule set or list, which is read with that catalog. */
LegioCompared *legio_compared_new_for_source (const LegioSource *source, LegioCatalog *catalog,
                                              const char *label);

LegioCompared *legio_compared_copy (const LegioCompared *compared);
void legio_compared_free (LegioCompared *compared);

/* Finds it again. One that has been closed or deleted stays as it was, and this returns FALSE. */
gboolean legio_compared_refresh (LegioCompared *compared, LegioWorkspace *workspace);

/* NULL unless it is a document that is still open. */
LegioOpenDocument *legio_compared_find_open (const LegioCompared *compared,
                                             LegioWorkspace *workspace);

/* Its title or, if another has that too, its file's name. */
char *legio_compared_label_open (LegioOpenDocument *open_document, LegioWorkspace *workspace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCompared, legio_compared_free)
