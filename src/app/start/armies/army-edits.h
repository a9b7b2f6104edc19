/* SPDX-License-Identifier: MIT */

/* Duplicates and renames the files of My Armies, moves them to the wastebasket, and undoes any of
 * that. An open tab follows its file, and so does the choice of the player's collection. */

#pragma once

#include "app/documents/workspace.h"
#include "files/document/army-file.h"

typedef struct LegioArmyEdits LegioArmyEdits;

LegioArmyEdits *legio_army_edits_new (LegioWorkspace *workspace);
void legio_army_edits_free (LegioArmyEdits *edits);

/* Each of these is one step to undo, and returns how many files it changed. `files` is of
 * LegioArmyFile, and `faults` gains a GError for each that stays as it was. */
guint legio_army_edits_duplicate (LegioArmyEdits *edits, const GPtrArray *files, GPtrArray *faults);
guint legio_army_edits_trash (LegioArmyEdits *edits, const GPtrArray *files, GPtrArray *faults);
guint legio_army_edits_rename (LegioArmyEdits *edits, const LegioArmyFile *file, const char *name,
                               GPtrArray *faults);

gboolean legio_army_edits_can_undo (const LegioArmyEdits *edits);

/* A copy goes to the wastebasket. A file whose old name has been taken meanwhile gains a number. */
void legio_army_edits_undo (LegioArmyEdits *edits, GPtrArray *faults);
