/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-model.h"

#include "app/base/signals.h"
#include "files/document/definition-document.h"
#include "files/editing/card-edits.h"
#include "files/editing/element-edits.h"
#include "files/editing/field.h"
#include "files/editing/prices.h"
#include "files/editing/renaming.h"

struct _LegioEditorModel {
  GObject parent_instance;

  LegioWorkspace *workspace;
  LegioOpenDocument *open_document;
  LegioSnapshot *current;
  LegioSnapshot *saved; /* what the player's other files were written for */
  LegioJob *build_job;
  gboolean is_opening; /* the first state is not built yet */

  LegioLocation location;
  guint newest_saved;  /* elements with higher keys have never been saved */
  gboolean committing; /* the document is changing by an edit, and not by undo or redo */

  LegioFigureCard *card; /* may be NULL */

  /* Each keystroke is an edit of the state before the first, so a refusal leaves no trace. */
  char *gesture; /* names the slot that is being typed in, or is NULL */
  LegioSnapshot *before_typing;
  LegioFigureCard *card_before_typing; /* may be NULL */

  char *refusal; /* why the last text was refused, or NULL */
  guint refusal_key;

  GHashTable *warnings; /* by key; NULL if there are none */
};

G_DEFINE_FINAL_TYPE (LegioEditorModel, legio_editor_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint edited_signal;
static guint rebuilt_signal;
static guint renamed_signal;

static void
emit_changed (LegioEditorModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_rebuilt (LegioEditorModel *self)
{
  if (self->is_opening && self->current->definition->faulty != NULL)
    legio_location_select (&self->location, self->current->definition->faulty);
  self->is_opening &= !self->current->definition->is_built;
  g_signal_emit (self, rebuilt_signal, 0);
  emit_changed (self);
}

static void
on_built (LegioEditorModel *self, LegioSnapshot *built)
{
  G_GNUC_UNUSED g_autoptr (LegioSnapshot) unbuilt = self->current;

  self->current = legio_snapshot_ref (built);
  emit_rebuilt (self);
}

static void
on_document_changed (LegioEditorModel *self)
{
  const LegioDocument *document = legio_open_document_get_current (self->open_document);
  g_autoptr (LegioSnapshot) before = self->current;

  g_clear_pointer (&self->gesture, g_free);
  g_clear_pointer (&self->refusal, g_free);
  self->current = legio_snapshot_new (legio_document_get_definition (document), document->catalog,
                                      self->workspace);
  self->is_opening = before == NULL;
  if (before == NULL)
    legio_location_select (&self->location, self->current->root);
  else
    legio_location_follow (&self->location, before->definition, self->current->definition,
                           !self->committing);

  if (self->current->definition->is_built)
    legio_job_cancel (self->build_job);
  else
    legio_snapshot_start_build (self->build_job, self->current);
  g_signal_emit (self, edited_signal, 0);
  emit_rebuilt (self);
}

static void
note_saved_keys (LegioEditorModel *self)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (self->current->root);

  LEGIO_FOREACH (const LegioElement, element, elements)
    self->newest_saved = MAX (self->newest_saved, element->key);
}

static void
on_document_read (LegioEditorModel *self)
{
  note_saved_keys (self);
  g_clear_pointer (&self->saved, legio_snapshot_unref);
  self->saved = legio_snapshot_ref (self->current);
}

/* Rules with a fault are not in use, so their new codes wait for the save that mends it. */
static void
on_document_saved (LegioEditorModel *self)
{
  g_autoptr (GPtrArray) renamings = NULL;

  if (self->current->definition->fault != NULL)
    {
      note_saved_keys (self);
      return;
    }

  renamings = legio_definition_list_renamings (self->saved->definition, self->current->definition);
  on_document_read (self);
  if (renamings->len > 0)
    g_signal_emit (self, renamed_signal, 0, renamings);
}

LegioEditorModel *
legio_editor_model_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioEditorModel *self = g_object_new (LEGIO_TYPE_EDITOR_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", on_document_changed, self);
  legio_connect (open_document, "saved", on_document_saved, self);
  legio_connect (legio_open_document_get_file (open_document), "reloaded", on_document_read, self);
  on_document_changed (self);
  on_document_read (self);
  return self;
}

LegioSnapshot *
legio_editor_model_ref_snapshot (LegioEditorModel *self)
{
  return legio_snapshot_ref (self->current);
}

const LegioDefinition *
legio_editor_model_get_definition (LegioEditorModel *self)
{
  return self->current->definition;
}

const LegioElement *
legio_editor_model_find (LegioEditorModel *self, guint key)
{
  return legio_definition_find (self->current->definition, key);
}

LegioOpenDocument *
legio_editor_model_get_open_document (LegioEditorModel *self)
{
  return self->open_document;
}

gboolean
legio_editor_model_has_file (LegioEditorModel *self)
{
  return legio_open_document_get_path (self->open_document) != NULL;
}

LegioChapter
legio_editor_model_get_chapter (LegioEditorModel *self)
{
  return self->location.chapter;
}

void
legio_editor_model_open (LegioEditorModel *self, LegioChapter chapter)
{
  legio_location_open (&self->location, self->current->definition, chapter);
  emit_changed (self);
}

const LegioElement *
legio_editor_model_get_selected (LegioEditorModel *self)
{
  return legio_editor_model_find (self, self->location.selected);
}

void
legio_editor_model_select (LegioEditorModel *self, const LegioElement *element)
{
  if (legio_element_find_form_owner (element)->key == self->location.selected)
    return;
  legio_location_select (&self->location, element);
  emit_changed (self);
}

void
legio_editor_model_open_card (LegioEditorModel *self, const LegioElement *subject)
{
  self->location.shows_card = TRUE;
  g_clear_pointer (&self->card, legio_figure_card_unref);
  legio_location_select (&self->location, subject);
  emit_changed (self);
}

void
legio_editor_model_close_card (LegioEditorModel *self)
{
  self->location.shows_card = FALSE;
  emit_changed (self);
}

gboolean
legio_editor_model_shows_card (LegioEditorModel *self)
{
  return self->location.shows_card;
}

void
legio_editor_model_set_card (LegioEditorModel *self, const LegioFigureCard *card)
{
  G_GNUC_UNUSED g_autoptr (LegioFigureCard) before = self->card;

  self->card = legio_figure_card_ref (card);
  emit_changed (self);
}

const LegioFigureCard *
legio_editor_model_get_card (LegioEditorModel *self)
{
  return self->location.shows_card && self->card != NULL &&
                 self->card->subject == self->location.selected
             ? self->card
             : NULL;
}

const char *
legio_editor_model_get_fault (LegioEditorModel *self, const LegioElement *element)
{
  const LegioElement *typed_in =
      self->refusal != NULL ? legio_editor_model_find (self, self->refusal_key) : NULL;

  if (typed_in != NULL && legio_element_find_form_owner (typed_in) == element)
    return self->refusal;
  return self->current->definition->faulty != NULL &&
                 legio_element_find_form_owner (self->current->definition->faulty) == element
             ? self->current->definition->fault
             : NULL;
}

void
legio_editor_model_set_warnings (LegioEditorModel *self, GHashTable *warnings)
{
  g_autoptr (GHashTable) before = g_steal_pointer (&self->warnings);

  if (warnings != NULL && g_hash_table_size (warnings) > 0)
    self->warnings = g_hash_table_ref (warnings);
  if (before != self->warnings)
    emit_changed (self);
}

const char *
legio_editor_model_get_warning (LegioEditorModel *self, const LegioElement *element)
{
  if (self->warnings == NULL)
    return NULL;
  if (legio_element_has_card (element) &&
      !g_hash_table_contains (self->warnings, GUINT_TO_POINTER (element->key)))
    element = legio_element_find_price (element);
  return element != NULL ? g_hash_table_lookup (self->warnings, GUINT_TO_POINTER (element->key))
                         : NULL;
}

LegioElement *
legio_editor_model_begin (LegioEditorModel *self, guint key)
{
  return legio_element_find (legio_element_copy (self->current->root), key);
}

static void
commit (LegioEditorModel *self, LegioElement *root, const char *gesture)
{
  if (legio_element_equal (root, self->current->root, NULL))
    {
      legio_element_free (root);
      g_free (legio_editor_model_take_refusal (self));
      return;
    }
  self->committing = TRUE;
  legio_open_document_edit (
      self->open_document, legio_document_new_definition (root, self->current->definition->catalog),
      gesture);
  self->committing = FALSE;
}

void
legio_editor_model_commit (LegioEditorModel *self, LegioElement *root, const LegioElement *selected)
{
  if (selected != NULL)
    legio_location_select (&self->location, selected);
  commit (self, root, NULL);
}

gboolean
legio_editor_model_is_new (LegioEditorModel *self, const LegioElement *element)
{
  return element->parent == NULL ? !legio_editor_model_has_file (self)
                                 : element->key > self->newest_saved;
}

/* Returns a copy of the snapshot's root with that edit. `card` may be NULL. */
static LegioElement *
edit_slot (LegioEditorModel *self, const LegioSnapshot *snapshot, const LegioFigureCard *card,
           LegioSlot slot, const char *text, GError **error)
{
  g_autoptr (LegioElement) root = legio_element_copy (snapshot->root);
  LegioElement *element = legio_element_find (root, slot.key);
  g_autofree char *before = legio_field_get (element, slot.field, slot.index);

  if (g_str_equal (before, text))
    return g_steal_pointer (&root);

  if (card != NULL)
    legio_figure_card_make_own (card, element);
  /* Rosters refer to things by id, so an id follows a new name only until it is first saved. */
  if (!legio_element_edit (element, slot.field, slot.index, text,
                           legio_editor_model_is_new (self, element), error))
    return NULL;
  return g_steal_pointer (&root);
}

static void
show_refusal (LegioEditorModel *self, LegioSlot slot, const GError *error)
{
  legio_set_text (&self->refusal, error->message);
  self->refusal_key = self->location.shows_card ? self->location.selected : slot.key;
  emit_changed (self);
}

static void
begin_typing (LegioEditorModel *self)
{
  const LegioFigureCard *card = legio_editor_model_get_card (self);

  g_clear_pointer (&self->before_typing, legio_snapshot_unref);
  g_clear_pointer (&self->card_before_typing, legio_figure_card_unref);
  self->before_typing = legio_snapshot_ref (self->current);
  self->card_before_typing = card != NULL ? legio_figure_card_ref (card) : NULL;
}

gboolean
legio_editor_model_type (LegioEditorModel *self, LegioSlot slot, const char *text)
{
  g_autofree char *gesture =
      g_strdup_printf ("%u %s %u %u", slot.key, slot.field->label, slot.index,
                       self->location.shows_card ? self->location.selected : 0);
  g_autoptr (GError) error = NULL;
  LegioElement *root;

  if (g_strcmp0 (gesture, self->gesture) != 0)
    begin_typing (self);

  root = edit_slot (self, self->before_typing, self->card_before_typing, slot, text, &error);
  commit (self, root != NULL ? root : legio_element_copy (self->before_typing->root), gesture);
  if (error != NULL)
    show_refusal (self, slot, error);
  legio_set_text (&self->gesture, gesture);
  return error == NULL;
}

void
legio_editor_model_set (LegioEditorModel *self, LegioSlot slot, const char *text)
{
  g_autoptr (GError) error = NULL;
  LegioElement *root =
      edit_slot (self, self->current, legio_editor_model_get_card (self), slot, text, &error);

  if (error == NULL)
    commit (self, root, NULL);
  else
    show_refusal (self, slot, error);
}

char *
legio_editor_model_take_refusal (LegioEditorModel *self)
{
  char *refusal = g_steal_pointer (&self->refusal);

  if (refusal != NULL)
    emit_changed (self);
  return refusal;
}

LegioJob *
legio_editor_model_get_build_job (LegioEditorModel *self)
{
  return self->build_job;
}

static void
legio_editor_model_finalize (GObject *object)
{
  LegioEditorModel *self = LEGIO_EDITOR_MODEL (object);

  g_free (self->gesture);
  g_clear_pointer (&self->before_typing, legio_snapshot_unref);
  g_clear_pointer (&self->card_before_typing, legio_figure_card_unref);
  g_clear_pointer (&self->card, legio_figure_card_unref);
  legio_job_cancel (self->build_job);
  g_object_unref (self->build_job);
  legio_snapshot_unref (self->saved);
  g_free (self->refusal);
  g_clear_pointer (&self->warnings, g_hash_table_unref);
  legio_snapshot_unref (self->current);
  g_object_unref (self->workspace);
  g_object_unref (self->open_document);
  G_OBJECT_CLASS (legio_editor_model_parent_class)->finalize (object);
}

static void
legio_editor_model_class_init (LegioEditorModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_editor_model_finalize;
  renamed_signal = g_signal_new ("renamed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_PTR_ARRAY);
  rebuilt_signal = legio_signal_new (klass, "rebuilt");
  changed_signal = legio_signal_new (klass, "changed");
  edited_signal = legio_signal_new (klass, "edited");
}

static void
legio_editor_model_init (LegioEditorModel *self)
{
  self->build_job = g_object_new (LEGIO_TYPE_JOB, NULL);
  legio_connect (self->build_job, "finished", on_built, self);
}
