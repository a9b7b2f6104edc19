/* SPDX-License-Identifier: MIT */

/* Lists and opens the files of rule sets and lists, among the resources and in the player's
 * folder. */

#pragma once

#include "files/xml/xml-reader.h"

/* A rule set's or a list's file, not yet parsed. */
typedef struct {
  char *path;
  gboolean built_in;
  gboolean carried; /* it is part of another file, and its path is empty */
  gboolean found;   /* in the player's folder, so nobody is writing to it if it is a pipe */
  GBytes *bytes;    /* NULL until it has been opened */

  /* What a list's root element says. NULL until it has been opened, and "" if it cannot be. */
  char *rules_id;
  char *list_id;
} LegioCatalogFile;

LegioCatalogFile *legio_catalog_file_new (const char *path, gboolean built_in);
LegioCatalogFile *legio_catalog_file_new_carried (GBytes *bytes);
void legio_catalog_file_free (LegioCatalogFile *file);

/* An empty array of them. */
GPtrArray *legio_catalog_files_new (void);

/* Reads the bytes, if they have not been read. */
LegioXmlReader *legio_catalog_file_open (LegioCatalogFile *file, GError **error);

/* Both add LegioCatalogFile to `files`. `kind` is the root element: "rules" or "list". The
 * second also records each file as an input. */
void legio_catalog_files_add_standard_lists (GPtrArray *files, const char *rules_id);
void legio_catalog_files_add_suggestions (GPtrArray *files, const char *rules_id);
void legio_catalog_files_add_own (GPtrArray *files, const char *folder, const char *kind);

/* The player's folder for that kind, within `folder`. */
char *legio_own_folder_path (const char *folder, const char *kind);

/* Adds to `paths` what to watch for changes: the folder for that kind, and each link in it. */
void legio_own_folder_add_watched (GPtrArray *paths, const char *folder, const char *kind);

/* Appends text that differs whenever a file of that kind is added, removed or changed. */
void legio_own_folder_append_stamp (GString *stamp, const char *folder, const char *kind);

/* Whether the path is an XML file in the player's folder for that kind. */
gboolean legio_own_folder_holds (const char *folder, const char *kind, const char *path);

/* The path for a new file with that id, at which there is nothing yet. */
char *legio_own_folder_make_path (const char *folder, const char *kind, const char *id);

/* The path of the player's file with that id, or else the one that it should have. */
char *legio_own_folder_find_path (const char *folder, const char *kind, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCatalogFile, legio_catalog_file_free)
