/* SPDX-License-Identifier: MIT */

/* Files for tests and benchmarks. Nothing that they do touches the developer's own: the current
 * folder and the XDG folders are all inside one scratch folder, which goes at the end. */

#pragma once

#include <glib.h>

/* legio_test_run() calls these. A benchmark calls them first and last in main(). */
void legio_test_scratch_begin (void);
void legio_test_scratch_end (void);

/* Makes a new, empty folder the current one. */
void legio_test_scratch_renew (void);

/* Makes the folders on the way. */
void legio_test_write (const char *path, const char *text);
char *legio_test_read (const char *path);

/* Removes a file, or a folder with all that is in it. It need not exist. */
void legio_test_remove (const char *path);

/* The names in a folder, which must exist, sorted and joined by spaces. */
char *legio_test_list_folder (const char *path);

/* A file of the source tree, such as "data/schemas/roster.xsd". */
char *legio_test_source_path (const char *relative);
