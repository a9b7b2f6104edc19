/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-model.h"

#include "app/base/signals.h"
#include "files/document/definition-document.h"
#include "files/editing/element-edits.h"
#include "files/editing/field.h"
#include "files/editing/prices.h"

struct _LegioEditorModel {
  GObject parent_instance;

  LegioWorkspace *workspace;
  LegioOpenDocument *open_document;
  LegioSnapshot *current;

  LegioChapter chapter;
  guint selected;
  guint newest_saved;  /* elements with higher keys have never been saved */
  gboolean committing; /* the document is changing by an edit, and not by undo or redo */

  char *gesture;       /* names the slot that is being typed in, or is NULL */
  char *before_typing; /* what that slot held */

  char *refusal; /* why the last text was refused, or NULL */
  guint refusal_key;

  GHashTable *warnings; /* by key; NULL if there are none */
};

G_DEFINE_FINAL_TYPE (LegioEditorModel, legio_editor_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint edited_signal;

static void
emit_changed (LegioEditorModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

LegioChapter
legio_element_chapter (const LegioElement *element)
{
  const LegioElement *form_owner = legio_element_find_form_owner (element);
  const LegioFamily *family = legio_element_family (form_owner);

  if (family == NULL || family->placement == LEGIO_PLACEMENT_PAGE_EACH)
    return (LegioChapter){ form_owner->key };
  return (LegioChapter){ form_owner->parent->key,
                         family->placement == LEGIO_PLACEMENT_PAGE ? family : NULL };
}

gboolean
legio_chapter_lists (LegioChapter chapter, const LegioFamily *family)
{
  return chapter.family != NULL ? family == chapter.family
                                : family->placement == LEGIO_PLACEMENT_LIST;
}

gboolean
legio_chapter_equal (LegioChapter a, LegioChapter b)
{
  return a.owner == b.owner && a.family == b.family;
}

gboolean
legio_slot_equal (LegioSlot a, LegioSlot b)
{
  return a.key == b.key && a.field == b.field && a.index == b.index && a.family == b.family;
}

static void
set_selected (LegioEditorModel *self, const LegioElement *element)
{
  self->chapter = legio_element_chapter (element);
  self->selected = legio_element_find_form_owner (element)->key;
}

static void
set_chapter (LegioEditorModel *self, LegioChapter chapter)
{
  const LegioElement *owner = legio_editor_model_find (self, chapter.owner);
  const LegioElement *first = NULL;

  if (owner != NULL && chapter.family != NULL)
    first = legio_element_child (owner, chapter.family->form->element_name);
  self->chapter = owner != NULL ? chapter : (LegioChapter){ self->current->root->key };
  self->selected = first != NULL ? first->key : self->chapter.owner;
}

/* The element that undo or redo has just added or changed. NULL if that includes the selected one.
 */
static const LegioElement *
find_edited (const LegioElement *root, const LegioDefinition *before, guint selected)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);
  const LegioElement *edited = NULL;

  LEGIO_FOREACH (const LegioElement, element, elements)
    {
      const LegioElement *former = legio_definition_find (before, element->key);

      if (element->parent == NULL ||
          (former != NULL && legio_element_equal (element, former, NULL)))
        continue;
      if (element->key == selected)
        return NULL;
      if (edited == NULL ||
          (element->parent == edited && legio_definition_find (before, edited->key) != NULL))
        edited = element;
    }
  return edited;
}

static void
on_document_changed (LegioEditorModel *self)
{
  const LegioDocument *document = legio_open_document_get_current (self->open_document);
  g_autoptr (LegioSnapshot) before = self->current;
  const LegioElement *edited = NULL;

  g_clear_pointer (&self->gesture, g_free);
  g_clear_pointer (&self->refusal, g_free);
  self->current = legio_snapshot_new (legio_document_get_definition (document), document->catalog,
                                      self->workspace);
  if (before != NULL && !self->committing)
    edited = find_edited (self->current->root, before->definition, self->selected);

  if (legio_editor_model_find (self, self->selected) == NULL)
    set_chapter (self, self->chapter);
  else if (edited != NULL)
    set_selected (self, edited);

  g_signal_emit (self, edited_signal, 0);
  emit_changed (self);
}

static void
on_document_saved (LegioEditorModel *self)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (self->current->root);

  LEGIO_FOREACH (const LegioElement, element, elements)
    self->newest_saved = MAX (self->newest_saved, element->key);
}

LegioEditorModel *
legio_editor_model_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioEditorModel *self = g_object_new (LEGIO_TYPE_EDITOR_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", on_document_changed, self);
  legio_connect (open_document, "saved", on_document_saved, self);
  legio_connect (open_document, "reloaded", on_document_saved, self);
  on_document_changed (self);
  on_document_saved (self);
  if (self->current->definition->faulty != NULL)
    set_selected (self, self->current->definition->faulty);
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

gboolean
legio_editor_model_has_file (LegioEditorModel *self)
{
  return legio_open_document_get_path (self->open_document) != NULL;
}

LegioChapter
legio_editor_model_get_chapter (LegioEditorModel *self)
{
  return self->chapter;
}

void
legio_editor_model_open (LegioEditorModel *self, LegioChapter chapter)
{
  set_chapter (self, chapter);
  emit_changed (self);
}

const LegioElement *
legio_editor_model_get_selected (LegioEditorModel *self)
{
  return legio_editor_model_find (self, self->selected);
}

void
legio_editor_model_select (LegioEditorModel *self, const LegioElement *element)
{
  if (legio_element_find_form_owner (element)->key == self->selected)
    return;
  set_selected (self, element);
  emit_changed (self);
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
  if (legio_element_is (element, "type") || legio_element_is (element, "option"))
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
    set_selected (self, selected);
  commit (self, root, NULL);
}

static gboolean
edit_slot (LegioEditorModel *self, LegioSlot slot, const char *text, const char *gesture,
           GError **error)
{
  LegioElement *element = legio_editor_model_begin (self, slot.key);
  g_autoptr (LegioElement) root = legio_element_root (element);
  /* Rosters refer to things by id, so an id follows a new name only until it is first saved. */
  const gboolean is_new =
      element == root ? !legio_editor_model_has_file (self) : slot.key > self->newest_saved;

  if (!legio_element_edit (element, slot.field, slot.index, text, is_new, error))
    return FALSE;
  commit (self, g_steal_pointer (&root), gesture);
  return TRUE;
}

static void
show_refusal (LegioEditorModel *self, LegioSlot slot, const GError *error)
{
  legio_set_text (&self->refusal, error->message);
  self->refusal_key = slot.key;
  emit_changed (self);
}

gboolean
legio_editor_model_type (LegioEditorModel *self, LegioSlot slot, const char *text)
{
  g_autofree char *gesture = g_strdup_printf ("%u %s %u", slot.key, slot.field->label, slot.index);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (gesture, self->gesture) != 0)
    {
      g_free (self->before_typing);
      self->before_typing =
          legio_field_get (legio_editor_model_find (self, slot.key), slot.field, slot.index);
    }

  /* A refusal also undoes the typing so far: refusing "4o" must not leave the value at 4. */
  if (!edit_slot (self, slot, text, gesture, &error))
    {
      edit_slot (self, slot, self->before_typing, gesture, NULL);
      show_refusal (self, slot, error);
    }
  legio_set_text (&self->gesture, gesture);
  return error == NULL;
}

void
legio_editor_model_set (LegioEditorModel *self, LegioSlot slot, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!edit_slot (self, slot, text, NULL, &error))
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

static void
legio_editor_model_finalize (GObject *object)
{
  LegioEditorModel *self = LEGIO_EDITOR_MODEL (object);

  g_free (self->gesture);
  g_free (self->before_typing);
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
  changed_signal = legio_signal_new (klass, "changed");
  edited_signal = legio_signal_new (klass, "edited");
}

static void
legio_editor_model_init (LegioEditorModel *self)
{
}
