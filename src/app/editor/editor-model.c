/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-model.h"

#include "app/base/signals.h"
#include "files/document/definition-document.h"
#include "files/editing/element-edits.h"
#include "files/editing/field.h"

struct _LegioSourceModel {
  GObject parent_instance;

  LegioOpenDocument *open_document;
  LegioPart *root; /* a copy, because the document frees a state before it says that it changed */
  LegioSource *source;

  LegioChapter chapter;
  guint selected;
  guint newest_saved; /* parts with higher keys have never been saved */

  gboolean committing;
  char *gesture; /* of the typing under way, or NULL */
  char *untyped; /* what its slot held before */
  char *complaint;
  guint complained_of;
};

G_DEFINE_FINAL_TYPE (LegioSourceModel, legio_source_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint edited_signal;

static void
emit_changed (LegioSourceModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* The part itself, or the one in whose form it stands. */
static const LegioPart *
holder_of (const LegioPart *part)
{
  while (part->parent != NULL &&
         (legio_part_family (part) == NULL || legio_part_family (part)->place == LEGIO_PLACE_FORM))
    part = part->parent;
  return part;
}

LegioChapter
legio_part_chapter (const LegioPart *part)
{
  const LegioPart *holder = holder_of (part);
  const LegioFamily *family = legio_part_family (holder);

  if (family == NULL || family->place == LEGIO_PLACE_PAGE_EACH)
    return (LegioChapter){ holder->key };
  return (LegioChapter){ holder->parent->key, family->place == LEGIO_PLACE_PAGE ? family : NULL };
}

static void
select_quietly (LegioSourceModel *self, const LegioPart *part)
{
  self->chapter = legio_part_chapter (part);
  self->selected = holder_of (part)->key;
}

static void
open_quietly (LegioSourceModel *self, LegioChapter chapter)
{
  const LegioPart *owner = legio_source_model_find (self, chapter.owner);
  const LegioPart *first = NULL;

  if (owner != NULL && chapter.family != NULL)
    first = legio_part_child (owner, chapter.family->form->element);
  self->chapter = owner != NULL ? chapter : (LegioChapter){ self->root->key };
  self->selected = first != NULL ? first->key : self->chapter.owner;
}

/* What undo or redo has just brought back or changed, where the selected part is not that. */
static const LegioPart *
find_edited (const LegioPart *root, const LegioSource *before, guint selected)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (root);
  const LegioPart *edited = NULL;

  LEGIO_FOREACH (const LegioPart, part, parts)
    {
      const LegioPart *former = legio_source_find (before, part->key);

      if (part->parent == NULL || (former != NULL && legio_part_equal (part, former, NULL)))
        continue;
      if (part->key == selected)
        return NULL;
      if (edited == NULL ||
          (part->parent == edited && legio_source_find (before, edited->key) != NULL))
        edited = part;
    }
  return edited;
}

static void
on_document_changed (LegioSourceModel *self)
{
  const LegioDocument *document = legio_open_document_get_current (self->open_document);
  LegioPart *old_root = self->root;
  LegioSource *before = self->source;
  const LegioPart *edited = NULL;

  g_clear_pointer (&self->gesture, g_free);
  g_clear_pointer (&self->complaint, g_free);
  self->root = legio_part_copy (legio_document_get_source (document));
  self->source = legio_source_new (self->root, document->catalog);

  if (before != NULL && !self->committing)
    edited = find_edited (self->root, before, self->selected);
  g_clear_pointer (&before, legio_source_free);
  g_clear_pointer (&old_root, legio_part_free);

  if (legio_source_model_find (self, self->selected) == NULL)
    open_quietly (self, self->chapter);
  else if (edited != NULL)
    select_quietly (self, edited);

  g_signal_emit (self, edited_signal, 0);
  emit_changed (self);
}

static void
on_document_saved (LegioSourceModel *self)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (self->root);

  LEGIO_FOREACH (const LegioPart, part, parts)
    self->newest_saved = MAX (self->newest_saved, part->key);
}

LegioSourceModel *
legio_source_model_new (LegioOpenDocument *open_document)
{
  LegioSourceModel *self = g_object_new (LEGIO_TYPE_SOURCE_MODEL, NULL);

  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", on_document_changed, self);
  legio_connect (open_document, "saved", on_document_saved, self);
  on_document_changed (self);
  on_document_saved (self);
  if (self->source->faulty != NULL)
    select_quietly (self, self->source->faulty);
  return self;
}

void
legio_source_model_watch (LegioSourceModel *self, gpointer watcher, GCallback update)
{
  legio_connect (self, "changed", update, watcher);
  ((void (*) (gpointer)) update) (watcher);
}

const LegioSource *
legio_source_model_get_source (LegioSourceModel *self)
{
  return self->source;
}

const LegioPart *
legio_source_model_find (LegioSourceModel *self, guint key)
{
  return legio_source_find (self->source, key);
}

gboolean
legio_source_model_is_kept (LegioSourceModel *self)
{
  return legio_open_document_get_path (self->open_document) != NULL;
}

LegioChapter
legio_source_model_get_chapter (LegioSourceModel *self)
{
  return self->chapter;
}

void
legio_source_model_open (LegioSourceModel *self, LegioChapter chapter)
{
  open_quietly (self, chapter);
  emit_changed (self);
}

const LegioPart *
legio_source_model_get_selected (LegioSourceModel *self)
{
  return legio_source_model_find (self, self->selected);
}

void
legio_source_model_select (LegioSourceModel *self, const LegioPart *part)
{
  if (holder_of (part)->key == self->selected)
    return;
  select_quietly (self, part);
  emit_changed (self);
}

const char *
legio_source_model_get_fault (LegioSourceModel *self, const LegioPart *part)
{
  const LegioPart *typed_in =
      self->complaint != NULL ? legio_source_model_find (self, self->complained_of) : NULL;

  if (typed_in != NULL && holder_of (typed_in) == part)
    return self->complaint;
  return self->source->faulty != NULL && holder_of (self->source->faulty) == part
             ? self->source->fault
             : NULL;
}

LegioPart *
legio_source_model_begin (LegioSourceModel *self, guint key)
{
  return legio_part_find (legio_part_copy (self->root), key);
}

static void
commit (LegioSourceModel *self, LegioPart *root, const char *gesture)
{
  if (legio_part_equal (root, self->root, NULL))
    {
      legio_part_free (root);
      g_free (legio_source_model_withdraw (self));
      return;
    }
  self->committing = TRUE;
  legio_open_document_edit (self->open_document,
                            legio_document_new_source (root, self->source->catalog), gesture);
  self->committing = FALSE;
}

void
legio_source_model_commit (LegioSourceModel *self, LegioPart *root, const LegioPart *shown)
{
  if (shown != NULL)
    select_quietly (self, shown);
  commit (self, root, NULL);
}

static gboolean
edit_slot (LegioSourceModel *self, LegioSlot slot, const char *text, const char *gesture,
           GError **error)
{
  LegioPart *part = legio_source_model_begin (self, slot.key);
  g_autoptr (LegioPart) root = legio_part_root (part);
  /* Rosters know things by their ids, so only one that was never saved follows its name. */
  const gboolean is_new =
      part == root ? !legio_source_model_is_kept (self) : slot.key > self->newest_saved;

  if (!legio_part_edit (part, slot.field, slot.index, text, is_new, error))
    return FALSE;
  commit (self, g_steal_pointer (&root), gesture);
  return TRUE;
}

static void
complain (LegioSourceModel *self, LegioSlot slot, const GError *error)
{
  legio_set_text (&self->complaint, error->message);
  self->complained_of = slot.key;
  emit_changed (self);
}

gboolean
legio_source_model_type (LegioSourceModel *self, LegioSlot slot, const char *text)
{
  g_autofree char *gesture = g_strdup_printf ("%u %s %u", slot.key, slot.field->label, slot.index);
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (gesture, self->gesture) != 0)
    {
      g_free (self->untyped);
      self->untyped =
          legio_field_get (legio_source_model_find (self, slot.key), slot.field, slot.index);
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
legio_source_model_set (LegioSourceModel *self, LegioSlot slot, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!edit_slot (self, slot, text, NULL, &error))
    complain (self, slot, error);
}

char *
legio_source_model_withdraw (LegioSourceModel *self)
{
  char *complaint = g_steal_pointer (&self->complaint);

  if (complaint != NULL)
    emit_changed (self);
  return complaint;
}

static void
legio_source_model_finalize (GObject *object)
{
  LegioSourceModel *self = LEGIO_SOURCE_MODEL (object);

  g_free (self->gesture);
  g_free (self->untyped);
  g_free (self->complaint);
  legio_source_free (self->source);
  legio_part_free (self->root);
  g_object_unref (self->open_document);
  G_OBJECT_CLASS (legio_source_model_parent_class)->finalize (object);
}

static void
legio_source_model_class_init (LegioSourceModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_source_model_finalize;
  changed_signal = legio_signal_new (klass, "changed");
  edited_signal = legio_signal_new (klass, "edited");
}

static void
legio_source_model_init (LegioSourceModel *self)
{
}
