/* SPDX-License-Identifier: MIT */

#include "app/documents/open-document.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "files/document/loading.h"
#include "files/io/whole-file.h"

/* Long enough to cover a burst of edits, and short enough that a crash loses little. */
#define DRAFT_DELAY_MS 1000

struct _LegioOpenDocument {
  GObject parent_instance;
  LegioHistory *history;
  LegioDocumentFile *file;
  LegioCarriedUse use;
  gboolean carried_dismissed;

  char *id;
  char *title;
  guint draft_timer;
  gboolean draft_failing;
};

G_DEFINE_FINAL_TYPE (LegioOpenDocument, legio_open_document, G_TYPE_OBJECT)

enum { PROP_MODIFIED = 1, PROP_PATH, PROP_TITLE, N_PROPS };
enum { CHANGED, SAVED, MOVED, DRAFT_FAILED, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
write_draft (gpointer data)
{
  LegioOpenDocument *self = data;
  g_autoptr (GError) error = NULL;

  self->draft_timer = 0;
  if (!legio_draft_write (self->id, legio_open_document_get_current (self),
                          legio_document_file_get_origin (self->file), &error) &&
      !self->draft_failing)
    {
      g_autofree char *message = legio_error_describe (error);

      g_signal_emit (self, signals[DRAFT_FAILED], 0, message);
    }
  self->draft_failing = error != NULL;
}

void
legio_open_document_flush_draft (LegioOpenDocument *self)
{
  if (self->draft_timer == 0)
    return;
  g_source_remove (self->draft_timer);
  write_draft (self);
}

void
legio_open_document_drop_draft (LegioOpenDocument *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  legio_draft_remove (self->id);
}

/* The current document under today's rules, in the version that the player chose; or NULL. */
static LegioDocument *
renew_current (LegioOpenDocument *self)
{
  const LegioDocument *current = legio_open_document_get_current (self);
  LegioCatalog *chosen = legio_catalog_for_use (current->catalog, self->use);

  return chosen != current->catalog ? legio_document_copy_into (current, chosen)
                                    : legio_document_refresh (current);
}

static void
emit_changed (LegioOpenDocument *self)
{
  /* Here, so that a state which undo brings back is renewed too. */
  LegioDocument *renewed = renew_current (self);

  if (renewed != NULL)
    legio_history_amend (self->history, renewed);

  if (!legio_open_document_is_modified (self))
    legio_open_document_drop_draft (self);
  else if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_DELAY_MS, write_draft, self);

  g_signal_emit (self, signals[CHANGED], 0);
  legio_notify_all (self, properties, PROP_TITLE);
}

LegioOpenDocument *
legio_open_document_new (LegioDocument *document)
{
  LegioOpenDocument *self = g_object_new (LEGIO_TYPE_OPEN_DOCUMENT, NULL);

  self->use = legio_catalog_get_use (document->catalog);
  self->history = legio_history_new (document, (GDestroyNotify) legio_document_free);
  self->file = legio_document_file_new (self->history);
  legio_connect (self->file, "changed", emit_changed, self);
  return self;
}

LegioOpenDocument *
legio_open_document_new_unsaved (LegioDocument *document)
{
  LegioOpenDocument *self = legio_open_document_new (document);

  legio_history_mark_unsaved (self->history);
  emit_changed (self);
  return self;
}

LegioOpenDocument *
legio_open_document_load (const char *path, const LegioReadOptions *options, GError **error)
{
  /* Taken first, so that a change made while Legio reads the file still counts as one. */
  g_autofree char *checksum = legio_file_checksum (path, error);
  LegioDocument *document = NULL;
  LegioOpenDocument *self;

  if (checksum != NULL)
    document = legio_document_load (path, options, error);
  if (document == NULL)
    return NULL;

  self = legio_open_document_new (document);
  legio_document_file_set_origin (self->file, path, checksum);
  return self;
}

LegioOpenDocument *
legio_open_document_recover (const char *draft_id, const LegioReadOptions *options, GError **error)
{
  LegioOrigin origin = { NULL };
  LegioDocument *document = legio_draft_read (draft_id, options, &origin, error);
  LegioOpenDocument *self;

  if (document == NULL)
    return NULL;

  self = legio_open_document_new (document);
  legio_document_file_set_origin (self->file, origin.path, origin.checksum);
  legio_origin_clear (&origin);
  legio_set_text (&self->id, draft_id);
  legio_history_mark_unsaved (self->history);
  return self;
}

const LegioDocument *
legio_open_document_get_current (LegioOpenDocument *self)
{
  return legio_history_current (self->history);
}

const LegioDocument *
legio_open_document_get_previous (LegioOpenDocument *self)
{
  return legio_history_previous (self->history);
}

void
legio_open_document_edit (LegioOpenDocument *self, LegioDocument *document, const char *gesture)
{
  legio_history_push (self->history, document, gesture);
  emit_changed (self);
}

void
legio_open_document_amend (LegioOpenDocument *self, LegioDocument *document)
{
  legio_history_amend (self->history, document);
  emit_changed (self);
}

void
legio_open_document_renew (LegioOpenDocument *self)
{
  emit_changed (self);
}

void
legio_open_document_set_use (LegioOpenDocument *self, LegioCarriedUse use)
{
  self->use = use;
  emit_changed (self);
}

gboolean
legio_open_document_get_carried_dismissed (LegioOpenDocument *self)
{
  return self->carried_dismissed;
}

void
legio_open_document_dismiss_carried (LegioOpenDocument *self)
{
  self->carried_dismissed = TRUE;
  emit_changed (self);
}

gboolean
legio_open_document_can_undo (LegioOpenDocument *self)
{
  return legio_history_can_undo (self->history);
}

gboolean
legio_open_document_can_redo (LegioOpenDocument *self)
{
  return legio_history_can_redo (self->history);
}

void
legio_open_document_undo (LegioOpenDocument *self)
{
  legio_history_undo (self->history);
  emit_changed (self);
}

void
legio_open_document_undo_to (LegioOpenDocument *self, LegioDocument *earlier)
{
  legio_history_prepend (self->history, earlier);
  legio_open_document_undo (self);
}

void
legio_open_document_redo (LegioOpenDocument *self)
{
  legio_history_redo (self->history);
  emit_changed (self);
}

const char *
legio_open_document_get_id (LegioOpenDocument *self)
{
  return self->id;
}

const char *
legio_open_document_get_title (LegioOpenDocument *self)
{
  return self->title;
}

const char *
legio_open_document_get_path (LegioOpenDocument *self)
{
  return legio_document_file_get_origin (self->file)->path;
}

LegioDocumentFile *
legio_open_document_get_file (LegioOpenDocument *self)
{
  return self->file;
}

gboolean
legio_open_document_is_modified (LegioOpenDocument *self)
{
  return !legio_history_is_saved (self->history) || legio_document_file_differs (self->file);
}

gboolean
legio_open_document_save (LegioOpenDocument *self, const char *path, GPtrArray *warnings,
                          GError **error)
{
  const LegioDocument *document = legio_open_document_get_current (self);
  g_autoptr (GBytes) bytes = document->kind->write_xml (document);
  const LegioFileKind kind = legio_file_kind (document->kind, "xml");
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  /* Legio writes no file that it would then refuse to open. */
  if (!legio_file_check_size (path, g_bytes_get_size (bytes), error) ||
      !legio_file_write (path, kind, bytes, warnings, error))
    return FALSE;

  legio_inputs_add (path, kind);
  legio_document_file_set_origin (self->file, path, checksum);
  legio_history_mark_saved (self->history);

  g_signal_emit (self, signals[SAVED], 0);
  emit_changed (self);
  return TRUE;
}

void
legio_open_document_move (LegioOpenDocument *self, const char *path)
{
  if (path != NULL)
    legio_inputs_add (path, legio_file_kind (legio_open_document_get_current (self)->kind, "xml"));
  legio_document_file_set_origin (self->file, path,
                                  legio_document_file_get_origin (self->file)->checksum);
  g_signal_emit (self, signals[MOVED], 0);
  emit_changed (self);
}

void
legio_open_document_set_name (LegioOpenDocument *self, const char *name)
{
  const LegioDocument *current = legio_open_document_get_current (self);
  LegioDocument *named;

  if (current->kind->copy_with_name == NULL || g_strcmp0 (name, self->title) == 0)
    return;
  named = legio_document_new (current->kind, current->kind->copy_with_name (current, name),
                              current->catalog);
  legio_open_document_edit (self, named, NULL);
}

void
legio_open_document_follow_rename (LegioOpenDocument *self, const char *name)
{
  const gboolean was_saved = legio_history_is_saved (self->history);

  if (!legio_document_file_accept_contents (self->file))
    return;

  legio_open_document_set_name (self, name);
  if (was_saved)
    legio_history_mark_saved (self->history);
  else
    legio_history_mark_unsaved (self->history);
  emit_changed (self);
}

gboolean
legio_open_document_delete_file (LegioOpenDocument *self, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (legio_open_document_get_path (self));

  if (!g_file_delete (file, NULL, error))
    return FALSE;

  legio_document_file_set_origin (self->file, NULL, NULL);
  legio_history_mark_unsaved (self->history);
  emit_changed (self);
  return TRUE;
}

static void
legio_open_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioOpenDocument *self = LEGIO_OPEN_DOCUMENT (object);

  switch (id)
    {
    case PROP_MODIFIED:
      g_value_set_boolean (value, legio_open_document_is_modified (self));
      break;
    case PROP_PATH:
      g_value_set_string (value, legio_open_document_get_path (self));
      break;
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_open_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  legio_set_text (&LEGIO_OPEN_DOCUMENT (object)->title, g_value_get_string (value));
}

static void
legio_open_document_finalize (GObject *object)
{
  LegioOpenDocument *self = LEGIO_OPEN_DOCUMENT (object);

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_object_unref (self->file);
  legio_history_free (self->history);
  g_free (self->id);
  g_free (self->title);

  G_OBJECT_CLASS (legio_open_document_parent_class)->finalize (object);
}

static void
legio_open_document_class_init (LegioOpenDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_open_document_finalize;
  G_OBJECT_CLASS (klass)->get_property = legio_open_document_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_open_document_set_property;

  properties[PROP_MODIFIED] = legio_derived_boolean ("modified");
  properties[PROP_PATH] = legio_derived_string ("path");
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, LEGIO_READ_WRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  signals[CHANGED] = legio_signal_new (klass, "changed");
  signals[SAVED] = legio_signal_new (klass, "saved");
  signals[MOVED] = legio_signal_new (klass, "moved");
  signals[DRAFT_FAILED] = legio_signal_new_with (klass, "draft-failed", G_TYPE_STRING);
}

static void
legio_open_document_init (LegioOpenDocument *self)
{
  self->id = legio_draft_make_id ();
}
