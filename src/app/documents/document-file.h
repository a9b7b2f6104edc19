/* SPDX-License-Identifier: MIT */

/* An open document's file: where it is, and what other programs have done to it since Legio last
 * read or wrote it. It takes their version into the history where that loses no edit.
 *
 * It emits `changed` when the notice or the history changes, then `reloaded` if it took the file's
 * version, and then `reloaded-later` if a job read that. */

#pragma once

#include "app/base/job.h"
#include "app/documents/draft.h"
#include "app/documents/history.h"

#define LEGIO_TYPE_DOCUMENT_FILE (legio_document_file_get_type ())
G_DECLARE_FINAL_TYPE (LegioDocumentFile, legio_document_file, LEGIO, DOCUMENT_FILE, GObject)

typedef enum {
  LEGIO_DISK_NO_NOTICE,
  LEGIO_DISK_READING,  /* a large file has changed, and the notice's job is reading it */
  LEGIO_DISK_NOT_READ, /* the player stopped that */
  LEGIO_DISK_CHANGED,  /* both here and on disk */
  LEGIO_DISK_UNREADABLE,
  LEGIO_DISK_GONE,
} LegioDiskState;

/* What has happened to a document's file, until the player answers or it is put right. */
typedef struct {
  LegioDiskState state;
  GError *fault; /* why it is unreadable, or NULL */
  LegioJob *job;
} LegioDiskNotice;

/* `history` is of LegioDocument, and is borrowed. */
LegioDocumentFile *legio_document_file_new (LegioHistory *history);

/* Of a file's bytes, as a LegioOrigin holds it. */
char *legio_file_checksum (const char *path, GError **error);

/* The second is for after Legio has read, written or moved the file. It drops any notice, and emits
 * nothing. A checksum without a path is a file that is in the wastebasket. */
const LegioOrigin *legio_document_file_get_origin (LegioDocumentFile *self);
void legio_document_file_set_origin (LegioDocumentFile *self, const char *path,
                                     const char *checksum);

/* Counts what the file holds now as written by Legio. Returns whether that was anything new. */
gboolean legio_document_file_accept_contents (LegioDocumentFile *self);

/* Whether, at the last check, the file had lost what Legio read or wrote. */
gboolean legio_document_file_differs (LegioDocumentFile *self);

/* Whether saving would overwrite what another program has written. This one reads the file. */
gboolean legio_document_file_changed_on_disk (LegioDocumentFile *self);

/* Looks for a change to the file since the last check. A document with no edits is reloaded, and
 * then this returns TRUE, unless the file is large and so read later. Any other gets a notice. */
gboolean legio_document_file_check (LegioDocumentFile *self);

/* Takes the file's version, as a step that can be undone. A failure leaves a notice. */
gboolean legio_document_file_reload (LegioDocumentFile *self);

const LegioDiskNotice *legio_document_file_get_notice (LegioDocumentFile *self);
void legio_document_file_dismiss_notice (LegioDocumentFile *self);
