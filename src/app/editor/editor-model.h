/* SPDX-License-Identifier: MIT */

/* The state that the widgets of an editor share: the current definition, the chapter that is open
 * and the element that is selected.
 *
 * It emits `changed` after any of that changes. Before that it emits `edited` if the elements did,
 * and `rebuilt` if they did or a job has finished building them. After a save that changed codes it
 * emits `renamed`, with a GPtrArray of LegioRenaming. */

#pragma once

#include "app/editor/location.h"
#include "app/editor/snapshot.h"
#include "files/editing/card.h"

/* A place in a definition: an element, one value of one of its fields, or one of its families. */
typedef struct {
  guint key;
  const LegioField *field; /* may be NULL */
  guint index;
  const LegioFamily *family; /* may be NULL */
} LegioSlot;

static inline gboolean
legio_slot_equal (LegioSlot a, LegioSlot b)
{
  return a.key == b.key && a.field == b.field && a.index == b.index && a.family == b.family;
}

#define LEGIO_TYPE_EDITOR_MODEL (legio_editor_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioEditorModel, legio_editor_model, LEGIO, EDITOR_MODEL, GObject)

LegioEditorModel *legio_editor_model_new (LegioWorkspace *workspace,
                                          LegioOpenDocument *open_document);

/* Both results are valid until the next edit. The second is NULL for a removed element. */
const LegioDefinition *legio_editor_model_get_definition (LegioEditorModel *self);
const LegioElement *legio_editor_model_find (LegioEditorModel *self, guint key);

/* A new reference to that definition, for work that may outlast the next edit. */
LegioSnapshot *legio_editor_model_ref_snapshot (LegioEditorModel *self);

/* A large definition is not built when it is edited, but a moment later, by this job. */
LegioJob *legio_editor_model_get_build_job (LegioEditorModel *self);

LegioOpenDocument *legio_editor_model_get_open_document (LegioEditorModel *self);

/* Whether the document has been saved, after which its id cannot be changed. */
gboolean legio_editor_model_has_file (LegioEditorModel *self);

LegioChapter legio_editor_model_get_chapter (LegioEditorModel *self);
void legio_editor_model_open (LegioEditorModel *self, LegioChapter chapter);

/* The element whose form is shown, which is never NULL. Selecting one opens its chapter. */
const LegioElement *legio_editor_model_get_selected (LegioEditorModel *self);
void legio_editor_model_select (LegioEditorModel *self, const LegioElement *element);

/* The selected type or option may be shown as its card, in place of its chapter's rows. Opening a
 * chapter, or selecting what has no card, closes it. */
void legio_editor_model_open_card (LegioEditorModel *self, const LegioElement *subject);
void legio_editor_model_close_card (LegioEditorModel *self);
gboolean legio_editor_model_shows_card (LegioEditorModel *self);

/* The card comes a moment after each edit, from a job. It is NULL until the first has come. While
 * it is shown, an edit of one of its figures changes its subject alone. */
void legio_editor_model_set_card (LegioEditorModel *self, const LegioFigureCard *card);
const LegioFigureCard *legio_editor_model_get_card (LegioEditorModel *self);

/* Whether the element has never been saved, so that no other file can name it. */
gboolean legio_editor_model_is_new (LegioEditorModel *self, const LegioElement *element);

/* The refusal or fault in this element or in one within its form, or NULL. */
const char *legio_editor_model_get_fault (LegioEditorModel *self, const LegioElement *element);

/* Warnings come a moment after each edit, from a job. `warnings` maps an element's key to a
 * sentence, and may be NULL. A type or option with none of its own has that of its price. */
void legio_editor_model_set_warnings (LegioEditorModel *self, GHashTable *warnings);
const char *legio_editor_model_get_warning (LegioEditorModel *self, const LegioElement *element);

/* An edit in two steps. The first copies the tree and returns the element in that copy. The second
 * takes the copy's root; `selected` is an element of the copy, or NULL to keep the selection. */
LegioElement *legio_editor_model_begin (LegioEditorModel *self, guint key);
void legio_editor_model_commit (LegioEditorModel *self, LegioElement *root,
                                const LegioElement *selected);

/* Both set a value. If the text is refused, the value stays and the reason is shown as a fault
 * until the next edit. Consecutive typing in one slot is one undo step; the first returns whether
 * the text was accepted. */
gboolean legio_editor_model_type (LegioEditorModel *self, LegioSlot slot, const char *text);
void legio_editor_model_set (LegioEditorModel *self, LegioSlot slot, const char *text);

/* Stops showing the reason for a refusal, and returns it. NULL if there is none. */
char *legio_editor_model_take_refusal (LegioEditorModel *self);
