/* SPDX-License-Identifier: MIT */

/* What the parts of an editor's page share: the rule set or list as it now stands, the page of it
 * that is open, and the part that is selected. Widgets know parts by their keys.
 *
 * It emits `changed` after any of that changes, and `edited` before that if the parts did. */

#pragma once

#include "app/documents/open-document.h"
#include "files/editing/definition.h"

/* A page of the editor: a part with its families, or else just one family of the root. */
typedef struct {
  guint owner;
  const LegioFamily *family; /* may be NULL */
} LegioChapter;

/* One value in a part. */
typedef struct {
  guint key;
  const LegioField *field;
  guint index;
} LegioSlot;

#define LEGIO_TYPE_SOURCE_MODEL (legio_source_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioSourceModel, legio_source_model, LEGIO, SOURCE_MODEL, GObject)

LegioSourceModel *legio_source_model_new (LegioOpenDocument *open_document);

/* Calls `update` on `watcher` now, and after every change for as long as it lasts. */
void legio_source_model_watch (LegioSourceModel *self, gpointer watcher, GCallback update);

/* These last until the next change. A part that has gone is NULL. */
const LegioSource *legio_source_model_get_source (LegioSourceModel *self);
const LegioPart *legio_source_model_find (LegioSourceModel *self, guint key);

/* Whether the document has a file. Its id stays from then on. */
gboolean legio_source_model_is_kept (LegioSourceModel *self);

LegioChapter legio_source_model_get_chapter (LegioSourceModel *self);
void legio_source_model_open (LegioSourceModel *self, LegioChapter chapter);
LegioChapter legio_part_chapter (const LegioPart *part);

/* The part whose form is shown, which is never NULL. Selecting one opens its page. */
const LegioPart *legio_source_model_get_selected (LegioSourceModel *self);
void legio_source_model_select (LegioSourceModel *self, const LegioPart *part);

/* What is wrong in this part or in one within its form, or NULL. */
const char *legio_source_model_get_fault (LegioSourceModel *self, const LegioPart *part);

/* An edit changes the copy of a part that the first gives, and hands that copy's root to the
 * second, which takes it. `shown` is a part of the copy to select, or NULL. */
LegioPart *legio_source_model_begin (LegioSourceModel *self, guint key);
void legio_source_model_commit (LegioSourceModel *self, LegioPart *root, const LegioPart *shown);

/* Typing in one slot is undone in one step. Text that is refused leaves what was there before, and
 * is complained of as a fault until the next edit, or until the complaint is withdrawn. */
gboolean legio_source_model_type (LegioSourceModel *self, LegioSlot slot, const char *text);
void legio_source_model_set (LegioSourceModel *self, LegioSlot slot, const char *text);

/* Returns the complaint, or NULL if there was none. */
char *legio_source_model_withdraw (LegioSourceModel *self);
