/* SPDX-License-Identifier: MIT */

#include "app/documents/open-document.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/documents/draft.h"
#include "app/documents/file-reading.h"
#include "app/documents/history.h"
#include "files/document/loading.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>

/* Long enough to cover a burst of edits, and short enough that a crash loses little. */
#define DRAFT_DELAY_MS 1000

struct _LegioOpenDocument {
  GObject parent_instance;
  LegioHistory *history;
  LegioOrigin origin;
  char *on_disk; /* while the file differs from `origin`: its checksum, or why it has none */
  LegioDiskNotice notice;
  LegioCarriedUse use;
  gboolean carried_dismissed;

  /* While a large file is being read again. */
  struct {
    char *contents;   /* as for `on_disk` */
    guint generation; /* the catalog's */
    gboolean asked_for;
  } reading;

  char *id;
  char *title;
  guint draft_timer;
  gboolean draft_failing;
};

G_DEFINE_FINAL_TYPE (LegioOpenDocument, legio_open_document, G_TYPE_OBJECT)

enum { PROP_MODIFIED = 1, PROP_CAN_UNDO, PROP_CAN_REDO, PROP_PATH, PROP_TITLE, N_PROPS };
enum { CHANGED, SAVED, RELOADED, RELOADED_LATER, MOVED, DRAFT_FAILED, N_SIGNALS };

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
write_draft (gpointer data)
{
  LegioOpenDocument *self = data;
  g_autoptr (GError) error = NULL;

  self->draft_timer = 0;
  if (!legio_draft_write (self->id, legio_open_document_get_current (self), &self->origin,
                          &error) &&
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

static char *
checksum_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

LegioOpenDocument *
legio_open_document_load (const char *path, const LegioReadOptions *options, GError **error)
{
  /* Taken first, so that a change made while Legio reads the file still counts as one. */
  g_autofree char *checksum = checksum_file (path, error);
  LegioDocument *document = NULL;
  LegioOpenDocument *self;

  if (checksum != NULL)
    document = legio_document_load (path, options, error);
  if (document == NULL)
    return NULL;

  self = legio_open_document_new (document);
  self->origin = (LegioOrigin){ g_strdup (path), g_steal_pointer (&checksum) };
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
  self->origin = origin;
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
  return self->origin.path;
}

gboolean
legio_open_document_is_modified (LegioOpenDocument *self)
{
  const gboolean has_lost_file = self->origin.path == NULL && self->origin.checksum != NULL;

  return !legio_history_is_saved (self->history) || self->on_disk != NULL || has_lost_file;
}

gboolean
legio_open_document_changed_on_disk (LegioOpenDocument *self)
{
  g_autofree char *checksum = NULL;

  if (self->origin.path == NULL || !g_file_test (self->origin.path, G_FILE_TEST_EXISTS))
    return FALSE;

  checksum = checksum_file (self->origin.path, NULL);
  return g_strcmp0 (checksum, self->origin.checksum) != 0;
}

static void
clear_notice (LegioOpenDocument *self)
{
  self->notice.state = LEGIO_DISK_NO_NOTICE;
  g_clear_error (&self->notice.fault);
  g_clear_pointer (&self->reading.contents, g_free);
  legio_job_cancel (self->notice.job);
}

static void
forget_disk_change (LegioOpenDocument *self)
{
  g_clear_pointer (&self->on_disk, g_free);
  clear_notice (self);
}

static gpointer
read_again (gpointer input, LegioProgress *progress, GError **error)
{
  const LegioFileRequest *request = input;

  return legio_document_load (request->path,
                              &(LegioReadOptions){ request->catalog, .progress = progress }, error);
}

static char *
identify_contents (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *checksum = checksum_file (path, &error);

  return checksum != NULL ? checksum : g_strdup (error->message);
}

/* Takes the version that was read, if there is one and it loses no edit or was asked for. Otherwise
 * leaves a notice. A page shows one kind of document, so any other counts as unreadable. */
static gboolean
take_reading (LegioOpenDocument *self, const LegioDocument *document, const GError *fault)
{
  g_autofree char *contents = g_steal_pointer (&self->reading.contents);

  clear_notice (self);
  if (document == NULL)
    self->notice.fault = g_error_copy (fault);
  else if (document->kind != legio_open_document_get_current (self)->kind)
    legio_set_file_error (&self->notice.fault, LEGIO_ERROR_INVALID, self->origin.path, 0,
                          _ ("It now holds another kind of document. Close this tab to open it."));
  else if (self->reading.asked_for || legio_history_is_saved (self->history))
    {
      forget_disk_change (self);
      legio_set_text (&self->origin.checksum, contents);
      legio_history_push (self->history, legio_document_copy (document), NULL);
      legio_history_mark_saved (self->history);
      emit_changed (self);
      g_signal_emit (self, signals[RELOADED], 0);
      return TRUE;
    }

  legio_set_text (&self->on_disk, contents);
  if (self->notice.fault == NULL)
    self->notice.state = LEGIO_DISK_CHANGED;
  else if (g_file_test (self->origin.path, G_FILE_TEST_EXISTS))
    self->notice.state = LEGIO_DISK_UNREADABLE;
  else
    self->notice.state = LEGIO_DISK_GONE;
  emit_changed (self);
  return FALSE;
}

/* Returns whether the file's version was taken at once. A large one is taken later. */
static gboolean
follow_file (LegioOpenDocument *self, const char *contents, gboolean asked_for)
{
  static const LegioWork work = { read_again, legio_file_request_free,
                                  (GDestroyNotify) legio_document_free };
  LegioCatalog *catalog = legio_open_document_get_current (self)->catalog;
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GError) fault = NULL;

  legio_set_text (&self->reading.contents, contents);
  self->reading.generation = legio_catalog_get_generation (catalog);
  self->reading.asked_for = asked_for;
  if (!legio_file_is_large (self->origin.path))
    {
      document = read_again (&(LegioFileRequest){ self->origin.path, catalog }, NULL, &fault);
      return take_reading (self, document, fault);
    }

  legio_job_start (self->notice.job, &work, legio_file_request_new (self->origin.path, catalog));
  self->notice.state = LEGIO_DISK_READING;
  emit_changed (self);
  return FALSE;
}

/* After a reload of the catalog the file is read again, since it may have got an old rule set. */
static void
on_read_again (LegioOpenDocument *self, const LegioDocument *document, const GError *fault)
{
  if (self->reading.generation !=
      legio_catalog_get_generation (legio_open_document_get_current (self)->catalog))
    {
      g_autofree char *contents = g_steal_pointer (&self->reading.contents);

      follow_file (self, contents, self->reading.asked_for);
    }
  else if (take_reading (self, document, fault))
    g_signal_emit (self, signals[RELOADED_LATER], 0);
}

/* Only a reading that the player stopped is still wanted once its job has ended. */
static void
on_running_changed (LegioOpenDocument *self)
{
  if (legio_job_is_running (self->notice.job) || self->reading.contents == NULL)
    return;

  g_free (self->on_disk);
  self->on_disk = g_steal_pointer (&self->reading.contents);
  self->notice.state = LEGIO_DISK_NOT_READ;
  emit_changed (self);
}

/* The file's contents at the last look. */
static const char *
last_seen (LegioOpenDocument *self)
{
  if (self->reading.contents != NULL)
    return self->reading.contents;
  return self->on_disk != NULL ? self->on_disk : self->origin.checksum;
}

gboolean
legio_open_document_check_file (LegioOpenDocument *self)
{
  g_autofree char *contents =
      self->origin.path != NULL ? identify_contents (self->origin.path) : NULL;

  if (contents == NULL || g_strcmp0 (contents, last_seen (self)) == 0)
    return FALSE;

  if (g_strcmp0 (contents, self->origin.checksum) != 0)
    return follow_file (self, contents, FALSE);

  forget_disk_change (self);
  emit_changed (self);
  return FALSE;
}

gboolean
legio_open_document_reload (LegioOpenDocument *self)
{
  g_autofree char *contents = identify_contents (self->origin.path);

  return follow_file (self, contents, TRUE);
}

const LegioDiskNotice *
legio_open_document_get_disk_notice (LegioOpenDocument *self)
{
  return &self->notice;
}

void
legio_open_document_dismiss_disk_notice (LegioOpenDocument *self)
{
  clear_notice (self);
  emit_changed (self);
}

gboolean
legio_open_document_save (LegioOpenDocument *self, const char *path, GPtrArray *warnings,
                          GError **error)
{
  const LegioDocument *document = legio_open_document_get_current (self);
  g_autoptr (GBytes) bytes = document->kind->write_xml (document);
  const LegioFileKind kind = legio_file_kind (document->kind, "xml");

  /* Legio writes no file that it would then refuse to open. */
  if (!legio_file_check_size (path, g_bytes_get_size (bytes), error) ||
      !legio_file_write (path, kind, bytes, warnings, error))
    return FALSE;

  legio_inputs_add (path, kind);
  legio_set_text (&self->origin.path, path);
  g_free (self->origin.checksum);
  self->origin.checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  legio_history_mark_saved (self->history);
  forget_disk_change (self);

  g_signal_emit (self, signals[SAVED], 0);
  emit_changed (self);
  return TRUE;
}

void
legio_open_document_move (LegioOpenDocument *self, const char *path)
{
  legio_set_text (&self->origin.path, path);
  if (path != NULL)
    legio_inputs_add (path, legio_file_kind (legio_open_document_get_current (self)->kind, "xml"));
  forget_disk_change (self);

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
  g_autofree char *checksum = identify_contents (self->origin.path);

  if (g_strcmp0 (checksum, self->origin.checksum) == 0)
    return;

  legio_set_text (&self->origin.checksum, checksum);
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
  g_autoptr (GFile) file = g_file_new_for_path (self->origin.path);

  if (!g_file_delete (file, NULL, error))
    return FALSE;

  legio_origin_clear (&self->origin);
  forget_disk_change (self);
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
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, legio_open_document_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, legio_open_document_can_redo (self));
      break;
    case PROP_PATH:
      g_value_set_string (value, self->origin.path);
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
  legio_history_free (self->history);
  legio_origin_clear (&self->origin);
  forget_disk_change (self);
  g_object_unref (self->notice.job);
  g_free (self->id);
  g_free (self->title);

  G_OBJECT_CLASS (legio_open_document_parent_class)->finalize (object);
}

static void
legio_open_document_class_init (LegioOpenDocumentClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_open_document_finalize;
  G_OBJECT_CLASS (klass)->get_property = legio_open_document_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_open_document_set_property;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, LEGIO_READ_ONLY);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, LEGIO_READ_ONLY);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, LEGIO_READ_ONLY);
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, LEGIO_READ_WRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  signals[CHANGED] = legio_signal_new (klass, "changed");
  signals[SAVED] = legio_signal_new (klass, "saved");
  signals[RELOADED] = legio_signal_new (klass, "reloaded");
  signals[MOVED] = legio_signal_new (klass, "moved");
  signals[RELOADED_LATER] = legio_signal_new (klass, "reloaded-later");
  signals[DRAFT_FAILED] = g_signal_new ("draft-failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
legio_open_document_init (LegioOpenDocument *self)
{
  self->id = legio_draft_make_id ();
  self->notice.job = g_object_new (LEGIO_TYPE_JOB, NULL);
  legio_connect (self->notice.job, "finished", on_read_again, self);
  legio_connect (self->notice.job, "notify::running", on_running_changed, self);
}
