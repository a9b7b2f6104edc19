/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-model.h"

#include "app/base/signals.h"
#include "files/document/definition-document.h"
#include "files/editing/element-edits.h"
#include "files/editing/field.h"

struct _LegioEditorModel {
  GObject parent_instance;

  LegioOpenDocument *open_document;
  LegioElement
      *root; /* a copy, because the document frees a state before it says that it changed */
  LegioDefinition *definition;

  LegioChapter chapter;
  guint selected;
  guint newest_saved; /* elements with higher keys have never been saved */

  gboolean committing;
  char *gesture; /* of the typing under way, or NULL */
  char *untyped; /* what its slot held before */
  char *complaint;
  guint complained_of;
};

G_DEFINE_FINAL_TYPE (LegioEditorModel, legio_editor_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint edited_signal;

static void
emit_changed (LegioEditorModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* The element itself, or the one in whose form it stands. */
static const LegioElement *
holder_of (const LegioElement *element)
{
  while (element->parent != NULL &&
         (legio_element_family (element) == NULL ||
          legio_element_family (element)->placement == LEGIO_PLACEMENT_FORM))
    element = element->parent;
  return element;
}

LegioChapter
legio_element_chapter (const LegioElement *element)
{
  const LegioElement *holder = holder_of (element);
  const LegioFamily *family = legio_element_family (holder);

  if (family == NULL || family->placement == LEGIO_PLACEMENT_PAGE_EACH)
    return (LegioChapter){ holder->key };
  return (LegioChapter){ holder->parent->key,
                         family->placement == LEGIO_PLACEMENT_PAGE ? family : NULL };
}

static void
select_quietly (LegioEditorModel *self, const LegioElement *element)
{
  self->chapter = legio_element_chapter (element);
  self->selected = holder_of (element)->key;
}

static void
open_quietly (LegioEditorModel *self, LegioChapter chapter)
{
  const LegioElement *owner = legio_editor_model_find (self, chapter.owner);
  const LegioElement *first = NULL;

  if (owner != NULL && chapter.family != NULL)
    first = legio_element_child (owner, chapter.family->form->element_name);
  self->chapter = owner != NULL ? chapter : (LegioChapter){ self->root->key };
  self->selected = first != NULL ? first->key : self->chapter.owner;
}

/* What undo or redo has just brought back or changed, where the selected element is not that. */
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
  LegioElement *old_root = self->root;
  LegioDefinition *before = self->definition;
  const LegioElement *edited = NULL;

  g_clear_pointer (&self->gesture, g_free);
  g_clear_pointer (&self->complaint, g_free);
  self->root = legio_element_copy (legio_document_get_definition (document));
  self->definition = legio_definition_new (self->root, document->catalog);

  if (before != NULL && !self->committing)
    edited = find_edited (self->root, before, self->selected);
  g_clear_pointer (&before, legio_definition_free);
  g_clear_pointer (&old_root, legio_element_free);

  if (legio_editor_model_find (self, self->selected) == NULL)
    open_quietly (self, self->chapter);
  else if (edited != NULL)
    select_quietly (self, edited);

  g_signal_emit (self, edited_signal, 0);
  emit_changed (self);
}

static void
on_document_saved (LegioEditorModel *self)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (self->root);

  LEGIO_FOREACH (const LegioElement, element, elements)
    self->newest_saved = MAX (self->newest_saved, element->key);
}

LegioEditorModel *
legio_editor_model_new (LegioOpenDocument *open_document)
{
  LegioEditorModel *self = g_object_new (LEGIO_TYPE_EDITOR_MODEL, NULL);

  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", on_document_changed, self);
  legio_connect (open_document, "saved", on_document_saved, self);
  on_document_changed (self);
  on_document_saved (self);
  if (self->definition->faulty != NULL)
    select_quietly (self, self->definition->faulty);
  return self;
}

void
legio_editor_model_watch (LegioEditorModel *self, gpointer watcher, GCallback update)
{
  legio_connect (self, "changed", update, watcher);
  ((void (*) (gpointer)) update) (watcher);
}

const LegioDefinition *
legio_editor_model_get_definition (LegioEditorModel *self)
{
  return self->definition;
}

const LegioElement *
legio_editor_model_find (LegioEditorModel *self, guint key)
{
  return legio_definition_find (self->definition, key);
}

gboolean
legio_editor_model_is_kept (LegioEditorModel *self)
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
  open_quietly (self, chapter);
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
  if (holder_of (element)->key == self->selected)
    return;
  select_quietly (self, element);
  emit_changed (self);
}

const char *
legio_editor_model_get_fault (LegioEditorModel *self, const LegioElement *element)
{
  const LegioElement *typed_in =
      self->complaint != NULL ? legio_editor_model_find (self, self->complained_of) : NULL;

  if (typed_in != NULL && holder_of (typed_in) == element)
    return self->complaint;
  return self->definition->faulty != NULL && holder_of (self->definition->faulty) == element
             ? self->definition->fault
             : NULL;
}

LegioElement *
legio_editor_model_begin (LegioEditorModel *self, guint key)
{
  return legio_element_find (legio_element_copy (self->root), key);
}

static void
commit (LegioEditorModel *self, LegioElement *root, const char *gesture)
{
  if (legio_element_equal (root, self->root, NULL))
    {
      legio_element_free (root);
      g_free (legio_editor_model_withdraw (self));
      return;
    }
  self->committing = TRUE;
  legio_open_document_edit (self->open_document,
                            legio_document_new_definition (root, self->definition->catalog),
                            gesture);
  self->committing = FALSE;
}

void
legio_editor_model_commit (LegioEditorModel *self, LegioElement *root, const LegioElement *shown)
{
  if (shown != NULL)
    select_quietly (self, shown);
  commit (self, root, NULL);
}

static gboolean
edit_slot (LegioEditorModel *self, LegioSlot slot, const char *text, const char *gesture,
           GError **error)
{
  LegioElement *element = legio_editor_model_begin (self, slot.key);
  g_autoptr (LegioElement) root = legio_element_root (element);
  /* Rosters know things by their ids, so only one that was never saved follows its name. */
  const gboolean is_new =
      element == root ? !legio_editor_model_is_kept (self) : slot.key > self->newest_saved;

  if (!legio_element_edit (element, slot.field, slot.index, text, is_new, error))
    return FALSE;
  commit (self, g_steal_pointer (&root), gesture);
  return TRUE;
}

static void
complain (LegioEditorModel *self, LegioSlot slot, const GError *error)
{
  legio_set_text (&self->complaint, error->message);
  self->complained_of = slot.key;
  emit_changed (self);
}

gboolean
legio_editor_model_type (LegioEditorModel *self, LegioSlot slot, const char *text)
{
  g_autofree char *gesture = g_strdup_printf ("%u %s %u", slot.key, slot.field->label, slot.index);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (gesture, self->gesture) != 0)
    {
      g_free (self->untyped);
      self->untyped =
          legio_field_get (legio_editor_model_find (self, slot.key), slot.field, slot.index);
    }

  /* Or refusing "4o" would leave the "4" that was typed on the way to it. */
  if (!edit_slot (self, slot, text, gesture, &error))
    {
      edit_slot (self, slot, self->untyped, gesture, NULL);
      complain (self, slot, error);
    }
  legio_set_text (&self->gesture, gesture);
  return error == NULL;
}

void
legio_editor_model_set (LegioEditorModel *self, LegioSlot slot, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!edit_slot (self, slot, text, NULL, &error))
    complain (self, slot, error);
}

char *
legio_editor_model_withdraw (LegioEditorModel *self)
{
  char *complaint = g_steal_pointer (&self->complaint);

  if (complaint != NULL)
    emit_changed (self);
  return complaint;
}

static void
legio_editor_model_finalize (GObject *object)
{
  LegioEditorModel *self = LEGIO_EDITOR_MODEL (object);

  g_free (self->gesture);
  g_free (self->untyped);
  g_free (self->complaint);
  legio_definition_free (self->definition);
  legio_element_free (self->root);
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
