/* SPDX-License-Identifier: MIT */

#include "app/documents/document-file.h"

#include "app/base/signals.h"
#include "app/documents/file-reading.h"
#include "files/document/loading.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>

struct _LegioDocumentFile {
  GObject parent_instance;

  LegioHistory *history;
  LegioOrigin origin;
  char *on_disk; /* while the file differs from `origin`: its checksum, or why it has none */
  LegioDiskNotice notice;

  /* While a large file is being read again. */
  struct {
    char *contents;   /* as for `on_disk` */
    guint generation; /* the catalog's */
    gboolean asked_for;
  } reading;
};

G_DEFINE_FINAL_TYPE (LegioDocumentFile, legio_document_file, G_TYPE_OBJECT)

enum { CHANGED, RELOADED, RELOADED_LATER, N_SIGNALS };

static guint signals[N_SIGNALS];

static const LegioDocument *
get_current (LegioDocumentFile *self)
{
  return legio_history_current (self->history);
}

static void
emit_changed (LegioDocumentFile *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

char *
legio_file_checksum (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);

  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}

gboolean
legio_document_file_changed_on_disk (LegioDocumentFile *self)
{
  g_autofree char *checksum = NULL;

  if (self->origin.path == NULL || !g_file_test (self->origin.path, G_FILE_TEST_EXISTS))
    return FALSE;

  checksum = legio_file_checksum (self->origin.path, NULL);
  return g_strcmp0 (checksum, self->origin.checksum) != 0;
}

static void
clear_notice (LegioDocumentFile *self)
{
  self->notice.state = LEGIO_DISK_NO_NOTICE;
  g_clear_error (&self->notice.fault);
  g_clear_pointer (&self->reading.contents, g_free);
  legio_job_cancel (self->notice.job);
}

static void
forget_disk_change (LegioDocumentFile *self)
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
  char *checksum = legio_file_checksum (path, &error);

  return checksum != NULL ? checksum : g_strdup (error->message);
}

/* Takes the version that was read, if there is one and it loses no edit or was asked for. Otherwise
 * leaves a notice. A page shows one kind of document, so any other counts as unreadable. */
static gboolean
take_reading (LegioDocumentFile *self, const LegioDocument *document, const GError *fault)
{
  g_autofree char *contents = g_steal_pointer (&self->reading.contents);

  clear_notice (self);
  if (document == NULL)
    self->notice.fault = g_error_copy (fault);
  else if (document->kind != get_current (self)->kind)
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
follow_file (LegioDocumentFile *self, const char *contents, gboolean asked_for)
{
  static const LegioWork work = { read_again, legio_file_request_free,
                                  (GDestroyNotify) legio_document_free };
  LegioCatalog *catalog = get_current (self)->catalog;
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
on_read_again (LegioDocumentFile *self, const LegioDocument *document, const GError *fault)
{
  if (self->reading.generation != legio_catalog_get_generation (get_current (self)->catalog))
    {
      g_autofree char *contents = g_steal_pointer (&self->reading.contents);

      follow_file (self, contents, self->reading.asked_for);
    }
  else if (take_reading (self, document, fault))
    g_signal_emit (self, signals[RELOADED_LATER], 0);
}

/* Only a reading that the player stopped is still wanted once its job has ended. */
static void
on_running_changed (LegioDocumentFile *self)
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
last_seen (LegioDocumentFile *self)
{
  if (self->reading.contents != NULL)
    return self->reading.contents;
  return self->on_disk != NULL ? self->on_disk : self->origin.checksum;
}

gboolean
legio_document_file_check (LegioDocumentFile *self)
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
legio_document_file_reload (LegioDocumentFile *self)
{
  g_autofree char *contents = identify_contents (self->origin.path);

  return follow_file (self, contents, TRUE);
}

const LegioDiskNotice *
legio_document_file_get_notice (LegioDocumentFile *self)
{
  return &self->notice;
}

void
legio_document_file_dismiss_notice (LegioDocumentFile *self)
{
  clear_notice (self);
  emit_changed (self);
}

const LegioOrigin *
legio_document_file_get_origin (LegioDocumentFile *self)
{
  return &self->origin;
}

void
legio_document_file_set_origin (LegioDocumentFile *self, const char *path, const char *checksum)
{
  legio_set_text (&self->origin.path, path);
  legio_set_text (&self->origin.checksum, checksum);
  forget_disk_change (self);
}

gboolean
legio_document_file_accept_contents (LegioDocumentFile *self)
{
  g_autofree char *contents = identify_contents (self->origin.path);
  const gboolean is_new = g_strcmp0 (contents, self->origin.checksum) != 0;

  legio_set_text (&self->origin.checksum, contents);
  return is_new;
}

gboolean
legio_document_file_differs (LegioDocumentFile *self)
{
  return self->on_disk != NULL || (self->origin.path == NULL && self->origin.checksum != NULL);
}

static void
legio_document_file_finalize (GObject *object)
{
  LegioDocumentFile *self = LEGIO_DOCUMENT_FILE (object);

  legio_origin_clear (&self->origin);
  forget_disk_change (self);
  g_object_unref (self->notice.job);
  G_OBJECT_CLASS (legio_document_file_parent_class)->finalize (object);
}

static void
legio_document_file_class_init (LegioDocumentFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_document_file_finalize;
  signals[CHANGED] = legio_signal_new (klass, "changed");
  signals[RELOADED] = legio_signal_new (klass, "reloaded");
  signals[RELOADED_LATER] = legio_signal_new (klass, "reloaded-later");
}

static void
legio_document_file_init (LegioDocumentFile *self)
{
  self->notice.job = g_object_new (LEGIO_TYPE_JOB, NULL);
  legio_connect (self->notice.job, "finished", on_read_again, self);
  legio_connect (self->notice.job, "notify::running", on_running_changed, self);
}

LegioDocumentFile *
legio_document_file_new (LegioHistory *history)
{
  LegioDocumentFile *self = g_object_new (LEGIO_TYPE_DOCUMENT_FILE, NULL);

  self->history = history;
  return self;
}
