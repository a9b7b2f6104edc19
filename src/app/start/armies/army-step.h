/* SPDX-License-Identifier: MIT */

/* One step that can be undone in My Armies: duplicating, renaming or trashing some of its files. An
 * open tab follows its file, and so does the choice of the player's collection.
 *
 * A step is begun, run and finished. Doing the same again undoes it: a copy goes to the
 * wastebasket, and a file whose old name has been taken meanwhile gains a number. */

#pragma once

#include "app/documents/workspace.h"
#include "files/document/army-file.h"

typedef enum {
  LEGIO_ARMY_STEP_DUPLICATE,
  LEGIO_ARMY_STEP_RENAME,
  LEGIO_ARMY_STEP_TRASH,
} LegioArmyStepKind;

typedef struct {
  LegioArmyStepKind kind;
  char *name;       /* the new one, for a renaming */
  gboolean is_done; /* so running it undoes it */

  /*< private >*/
  GPtrArray *changes;
} LegioArmyStep;

/* `files` is of LegioArmyFile. `name` is NULL except for a renaming. */
LegioArmyStep *legio_army_step_new (LegioArmyStepKind kind, const GPtrArray *files,
                                    const char *name);
void legio_army_step_free (LegioArmyStep *step);

void legio_army_step_begin (LegioArmyStep *step, LegioWorkspace *workspace);

/* Any thread may call it. If it is cancelled, the remaining files stay as they are. */
void legio_army_step_run (LegioArmyStep *step, LegioProgress *progress);

/* Returns how many files were changed, and keeps only those. `faults` gains a GError for each that
 * could not be. */
guint legio_army_step_finish (LegioArmyStep *step, GPtrArray *faults);

/* The name that its first file had before the step. */
const char *legio_army_step_get_first_name (const LegioArmyStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioArmyStep, legio_army_step_free)
