/* SPDX-License-Identifier: MIT */

/* Reading a file as a job's work, which a small file is not worth. */

#pragma once

#include "app/widgets/work-bar.h"

/* The input of such work. */
typedef struct {
  char *path;
  LegioCatalog *catalog;
} LegioFileRequest;

LegioFileRequest *legio_file_request_new (const char *path, LegioCatalog *catalog);
void legio_file_request_free (gpointer request);

/* Whether reading it may hold the window. */
gboolean legio_file_is_large (const char *path);

/* Starts an errand whose input is a LegioFileRequest. */
void legio_file_errand_start (GtkWidget *owner, const LegioErrandKind *kind, const char *path,
                              LegioCatalog *catalog);
