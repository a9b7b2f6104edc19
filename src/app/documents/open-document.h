/* SPDX-License-Identifier: MIT */

/* Something that the player edits and saves: a roster, a battle, a list, a rule set. It keeps the
 * undo history, the file and the draft, and knows what it holds only as a LegioDocument.
 *
 * Its properties are `modified` and `path` (read-only), and `title`, which its page keeps up to
 * date. It emits `changed` after anything about it changes, `saved` just before that when the cause
 * is a save, `moved` when its file has moved, and `draft-failed`, with a message, when it can no
 * longer keep a draft. */

#pragma once

#include "app/documents/document-file.h"

#define LEGIO_TYPE_OPEN_DOCUMENT (legio_open_document_get_type ())
G_DECLARE_FINAL_TYPE (LegioOpenDocument, legio_open_document, LEGIO, OPEN_DOCUMENT, GObject)

/* Takes `document`. Until it is edited, the document closes without a question. */
LegioOpenDocument *legio_open_document_new (LegioDocument *document);

/* Takes `document`, and starts out modified: for what closing would lose, such as a pasted list. */
LegioOpenDocument *legio_open_document_new_unsaved (LegioDocument *document);

/* `path` is absolute, and holds Legio's own XML. */
LegioOpenDocument *legio_open_document_load (const char *path, const LegioReadOptions *options,
                                             GError **error);
LegioOpenDocument *legio_open_document_recover (const char *draft_id,
                                                const LegioReadOptions *options, GError **error);

/* Valid until the document next changes. */
const LegioDocument *legio_open_document_get_current (LegioOpenDocument *self);

/* What undo would bring back, or NULL. */
const LegioDocument *legio_open_document_get_previous (LegioOpenDocument *self);

/* Both take `document`. See history.h for gestures and amending. */
void legio_open_document_edit (LegioOpenDocument *self, LegioDocument *document,
                               const char *gesture);
void legio_open_document_amend (LegioOpenDocument *self, LegioDocument *document);

/* Reads the document again under the reloaded catalog, adding no undo step. */
void legio_open_document_renew (LegioOpenDocument *self);

/* Chooses between the rules that its file carries and the player's versions of them. Like a change
 * to a rule set, this is no edit, and holds for every state of the history. */
void legio_open_document_set_use (LegioOpenDocument *self, LegioCarriedUse use);

/* Whether the player has closed the bar that tells of them. */
gboolean legio_open_document_get_carried_dismissed (LegioOpenDocument *self);
void legio_open_document_dismiss_carried (LegioOpenDocument *self);

gboolean legio_open_document_can_undo (LegioOpenDocument *self);
gboolean legio_open_document_can_redo (LegioOpenDocument *self);
void legio_open_document_undo (LegioOpenDocument *self);
void legio_open_document_redo (LegioOpenDocument *self);

/* For a document that holds its own past, once the history has nothing left to undo: goes back to
 * `earlier`, which it takes, as a step that can be redone. */
void legio_open_document_undo_to (LegioOpenDocument *self, LegioDocument *earlier);

/* Names the document among those that are open, and is its draft's id. */
const char *legio_open_document_get_id (LegioOpenDocument *self);

const char *legio_open_document_get_title (LegioOpenDocument *self);

/* NULL until it is saved. */
const char *legio_open_document_get_path (LegioOpenDocument *self);
gboolean legio_open_document_is_modified (LegioOpenDocument *self);

/* Borrowed. There is one even before it has a path. */
LegioDocumentFile *legio_open_document_get_file (LegioOpenDocument *self);

/* `warnings` is as for legio_file_write(). */
gboolean legio_open_document_save (LegioOpenDocument *self, const char *path, GPtrArray *warnings,
                                   GError **error);

/* For after Legio has moved its file. While `path` is NULL, as for a file in the wastebasket, it
 * counts as never saved. */
void legio_open_document_move (LegioOpenDocument *self, const char *path);

/* For after Legio has changed the name in its file, and nothing else. Any edits are kept. */
void legio_open_document_follow_rename (LegioOpenDocument *self, const char *name);

/* An edit, if its kind of document has a name and this is another. */
void legio_open_document_set_name (LegioOpenDocument *self, const char *name);

/* Leaves it open and unsaved. */
gboolean legio_open_document_delete_file (LegioOpenDocument *self, GError **error);

/* Writes at once the draft that is due in a moment, if one is. */
void legio_open_document_flush_draft (LegioOpenDocument *self);

/* For when the player closes it. Finalizing a document leaves its draft on disk. */
void legio_open_document_drop_draft (LegioOpenDocument *self);
