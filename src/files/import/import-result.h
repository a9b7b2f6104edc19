/* SPDX-License-Identifier: MIT */

/* The result of importing a list that a person or another program wrote: the rows that could be
 * read, and a remark on every line that could not be, or that is doubtful. */

#pragma once

#include "core/army/roster.h"

/* How a word of a typed list was taken. */
typedef enum {
  LEGIO_WORD_USE_NONE,
  LEGIO_WORD_USE_COUNT,
  LEGIO_WORD_USE_NAME,
  LEGIO_WORD_USE_TYPE,
  LEGIO_WORD_USE_TROOP, /* one of the list's, by its name */
  LEGIO_WORD_USE_OPTION,
  LEGIO_WORD_USE_COST,
  LEGIO_WORD_USE_ROW_NUMBER,
  LEGIO_WORD_USE_NOTE,
  LEGIO_WORD_USE_IGNORED, /* such as a stat, or a number of figures */
  LEGIO_WORD_USE_IN_DOUBT,
} LegioWordUse;

/* A run of words in one line that were all taken the same way. */
typedef struct {
  guint line;
  LegioWordUse use;
  GString *text;
} LegioTakenWords;

/* A change to the text that settles a doubt one way. */
typedef struct {
  char *label;
  guint first_line;
  guint last_line; /* less than `first_line` to insert before that */
  char *old_word;  /* what it replaces in those lines; NULL for the whole of them */
  char *text;
} LegioTextFix;

typedef struct {
  guint line;
  gboolean fault; /* the line may be a unit and is not in the roster; otherwise only a warning */
  char *message;
  GPtrArray *fixes; /* of LegioTextFix */
} LegioRemark;

typedef struct {
  LegioRoster *roster;
  GPtrArray *remarks; /* of LegioRemark, in the order of their lines */
  GArray *words;      /* of LegioTakenWords, in order, for each line that is or may be a unit */
  guint n_faults;
  gboolean stopped; /* by too many faults or rows, which its last fault says */
} LegioImportResult;

/* Takes `roster`. */
LegioImportResult *legio_import_result_new (LegioRoster *roster);
void legio_import_result_free (LegioImportResult *result);

void legio_import_result_warn (LegioImportResult *result, guint line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
LegioRemark *legio_import_result_fail (LegioImportResult *result, guint line, const char *format,
                                       ...) G_GNUC_PRINTF (3, 4);

/* Each passes over a fix whose label the remark has already. `lines` ends with a line break, unless
 * it is empty. */
void legio_remark_add_fix (LegioRemark *remark, const char *label, guint first_line,
                           guint last_line, const char *lines);
void legio_remark_add_respelling (LegioRemark *remark, const char *label, guint first_line,
                                  guint last_line, const char *old_word, const char *word);

/* Returns the text that was imported, with the fix made. */
char *legio_text_fix_apply (const LegioTextFix *fix, const char *text);

void legio_import_result_add_word (LegioImportResult *result, guint line, const char *word,
                                   gsize length, LegioWordUse use);

/* Fails at `line`, saying how many rows a roster holds, and stops the import. */
void legio_import_result_refuse_rows (LegioImportResult *result, guint line);

/* Appends a row, or fails at `line` and returns NULL if the roster has all that it can hold. */
LegioRow *legio_import_result_add_row (LegioImportResult *result, const LegioUnit *unit,
                                       guint line);

/* Warns that `text` is not a valid limit or tolerance, and that `kept` is used. */
void legio_import_result_refuse_budget (LegioImportResult *result, guint line, const char *text,
                                        LegioPoints kept);

/* Returns the roster, or fails if there is any fault. The error is the last fault, and `warnings`,
 * which may be NULL, gains a GError for every other remark. `name` is what they call the file. */
LegioRoster *legio_import_result_finish (const LegioImportResult *result, const char *name,
                                         GPtrArray *warnings, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioImportResult, legio_import_result_free)
