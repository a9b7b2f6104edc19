/* SPDX-License-Identifier: MIT */

/* What the elements of an editor's page share: the rule set or list as it now stands, the page of
 * it that is open, and the element that is selected. Widgets know elements by their keys.
 *
 * It emits `changed` after any of that changes, and `edited` before that if the elements did. */

#pragma once

#include "app/documents/open-document.h"
#include "files/editing/definition.h"

/* A page of the editor: an element with its families, or else just one family of the root. */
typedef struct {
  guint owner;
  const LegioFamily *family; /* may be NULL */
} LegioChapter;

/* One value in an element. */
typedef struct {
  guint key;
  const LegioField *field;
  guint index;
} LegioSlot;

#define LEGIO_TYPE_EDITOR_MODEL (legio_editor_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioEditorModel, legio_editor_model, LEGIO, EDITOR_MODEL, GObject)

LegioEditorModel *legio_editor_model_new (LegioOpenDocument *open_document);

/* Calls `update` on `watcher` now, and after every change for as long as it lasts. */
void legio_editor_model_watch (LegioEditorModel *self, gpointer watcher, GCallback update);

/* These last until the next change. An element that has gone is NULL. */
const LegioDefinition *legio_editor_model_get_definition (LegioEditorModel *self);
const LegioElement *legio_editor_model_find (LegioEditorModel *self, guint key);

/* Whether the document has a file. Its id stays from then on. */
gboolean legio_editor_model_is_kept (LegioEditorModel *self);

LegioChapter legio_editor_model_get_chapter (LegioEditorModel *self);
void legio_editor_model_open (LegioEditorModel *self, LegioChapter chapter);
LegioChapter legio_element_chapter (const LegioElement *element);

/* The element whose form is shown, which is never NULL. Selecting one opens its page. */
const LegioElement *legio_editor_model_get_selected (LegioEditorModel *self);
void legio_editor_model_select (LegioEditorModel *self, const LegioElement *element);

/* What is wrong in this element or in one within its form, or NULL. */
const char *legio_editor_model_get_fault (LegioEditorModel *self, const LegioElement *element);

/* An edit changes the copy of an element that the first gives, and hands that copy's root to the
 * second, which takes it. `shown` is an element of the copy to select, or NULL. */
LegioElement *legio_editor_model_begin (LegioEditorModel *self, guint key);
void legio_editor_model_commit (LegioEditorModel *self, LegioElement *root,
                                const LegioElement *shown);

/* Typing in one slot is undone in one step. Text that is refused leaves what was there before, and
 * is complained of as a fault until the next edit, or until the complaint is withdrawn. */
gboolean legio_editor_model_type (LegioEditorModel *self, LegioSlot slot, const char *text);
void legio_editor_model_set (LegioEditorModel *self, LegioSlot slot, const char *text);

/* Returns the complaint, or NULL if there was none. */
char *legio_editor_model_withdraw (LegioEditorModel *self);
