/* SPDX-License-Identifier: MIT */

/* Files that grow until they meet one of the stated limits, for the test of those limits and for
 * their benchmark. Each repeats one fragment of text, between a head and a tail. */

#pragma once

#include "tests/support/process.h"

typedef struct {
  const char *name; /* of the file, which also says what it has many of */
  const char *head;

  /* {n} is its number from 1, and {m} one less. {column} and {row} walk the largest grid. */
  const char *fragment;
  const char *tail;
  guint most;          /* how many fragments are accepted; 0 for as many as a file has room for */
  const char *refusal; /* what the message says if there are more */
} LegioBigFile;

/* Ends with one that has no name. */
extern const LegioBigFile legio_big_files[];

guint legio_big_file_most (const LegioBigFile *file);

/* How many fragments the limit on a file's size has room for. */
guint legio_big_file_room (const LegioBigFile *file);

/* Into the current folder. */
void legio_big_file_write (const LegioBigFile *file, guint n_fragments);

/* Runs legio-cli with 512 MiB of address space, and drops what it prints on standard output. */
#define legio_test_capped_cli(...)                                                                 \
  legio_test_cli_with ((&(LegioTestSetting){ .output = "/dev/null", .memory_mib = 512 }),          \
                       __VA_ARGS__)
