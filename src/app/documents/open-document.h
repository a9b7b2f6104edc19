/* SPDX-License-Identifier: MIT */

/* Something that the player edits and saves: a roster, a battle, a list, a rule set. It keeps the
 * undo history, the file and the draft, and knows what it holds only as a LegioContent.
 *
 * It emits `changed` after anything about it changes, `saved` just before that when the cause is a
 * save, and `draft-failed`, with a message, when it can no longer keep a draft. */

#pragma once

#include "files/document/document.h"

#include <gio/gio.h>

#define LEGIO_TYPE_DOCUMENT (legio_document_get_type ())
G_DECLARE_FINAL_TYPE (LegioDocument, legio_document, LEGIO, DOCUMENT, GObject)

/* Takes `content`. Until it is edited, the document closes without a question. */
LegioDocument *legio_document_new (LegioContent *content);

/* Likewise, for content that would be lost by closing, such as a pasted list. */
LegioDocument *legio_document_new_unsaved (LegioContent *content);

/* `path` is absolute, and holds Legio's own XML. */
LegioDocument *legio_document_open (const char *path, LegioCatalog *catalog, GError **error);
LegioDocument *legio_document_recover (const char *draft_id, LegioCatalog *catalog, GError **error);

/* Lasts until the document next changes. */
const LegioContent *legio_document_get_content (LegioDocument *self);

/* Both take `content`. See history.h for gestures and amending. */
void legio_document_edit (LegioDocument *self, LegioContent *content, const char *gesture);
void legio_document_amend (LegioDocument *self, LegioContent *content);

/* Takes up the rule sets and lists as they now are, outside the undo history. */
void legio_document_renew (LegioDocument *self);

gboolean legio_document_can_undo (LegioDocument *self);
gboolean legio_document_can_redo (LegioDocument *self);
void legio_document_undo (LegioDocument *self);
void legio_document_redo (LegioDocument *self);

/* Names the document among those that are open, and is its draft's id. */
const char *legio_document_get_id (LegioDocument *self);

/* NULL until it is saved. */
const char *legio_document_get_path (LegioDocument *self);
gboolean legio_document_is_modified (LegioDocument *self);

/* Whether saving would overwrite what another program has written. */
gboolean legio_document_changed_on_disk (LegioDocument *self);
gboolean legio_document_save (LegioDocument *self, const char *path, GError **error);

/* Leaves it open and unsaved. */
gboolean legio_document_delete_file (LegioDocument *self, GError **error);

/* For when the player closes it. A document that merely goes away leaves its draft behind. */
void legio_document_drop_draft (LegioDocument *self);
