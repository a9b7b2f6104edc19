/* SPDX-License-Identifier: MIT */

/* An entry is the tokens that are about one row of the roster, and every reading that accounts for
 * all their numbers and all their words of the lexicon. It is settled when one reading is left.
 *
 * wording.h, possible-units.h and readings.h fill it in, in that order; evidence.h narrows the
 * readings. */

#pragma once

#include "files/import/words/token.h"

/* Of those that might be a count or a price. */
#define LEGIO_MAX_ENTRY_NUMBERS 8

/* How an option's word bears on the unit. */
typedef enum {
  LEGIO_CERTAINTY_SURE,    /* it is the unit's */
  LEGIO_CERTAINTY_LIKELY,  /* it probably is, as in "elite knights" */
  LEGIO_CERTAINTY_OPEN,    /* it may be, or may be part of a name or a remark */
  LEGIO_CERTAINTY_PARTIAL, /* it is for only some of the units, as in "2 of them elite" */
} LegioCertainty;

typedef struct {
  LegioToken *token;
  LegioCertainty certainty;
  gboolean negated;
} LegioNamedOption;

typedef struct {
  const LegioUnit *unit; /* one of the entry's `possible_units` */
  guint count;
  LegioPoints cost;                      /* of one unit; 0 if it has no price */
  guint8 roles[LEGIO_MAX_ENTRY_NUMBERS]; /* one of LegioNumberRoles for each of `numbers` */
  guint mismatches;                      /* printed prices that disagree with it */
  gboolean inferred;    /* its count comes from a price alone, so it is offered but never chosen */
  gboolean guesses_row; /* it takes what may be the count for the row's number */
} LegioEntryReading;

typedef struct {
  const LegioRecord *record;
  const LegioLexicon *lexicon;
  LegioTokenRange tokens;
  LegioToken *headword; /* may be NULL */

  LegioTokenRange name; /* the phrase that has it; may be empty */
  GString *notes;
  gboolean locked;
  GArray *named_options; /* of LegioNamedOption */

  GPtrArray *possible_units; /* of LegioUnit */
  const LegioUnit *likely;   /* the one to take, with a warning, if nothing decides; may be NULL */
  const LegioTroop *troop;   /* the one that it was matched to by name; may be NULL */

  LegioToken *numbers[LEGIO_MAX_ENTRY_NUMBERS];
  guint n_numbers;
  gboolean count_is_blank;
  GArray *readings; /* of LegioEntryReading */

  char *doubt;                /* why no reading may be taken unasked; or NULL */
  const LegioToken *misspelt; /* may be NULL */
  const char *respelling;
  char *assumption; /* a warning of what was assumed; or NULL */
} LegioEntry;

LegioEntry *legio_entry_new (const LegioRecord *record, LegioTokenRange tokens,
                             const LegioLexicon *lexicon);
void legio_entry_free (LegioEntry *entry);

/* Keeps only the first doubt. `token` is its cause, and may be NULL. */
void legio_entry_doubt (LegioEntry *entry, LegioToken *token, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* `format` has one %s, for the token's text. */
void legio_entry_doubt_token (LegioEntry *entry, LegioToken *token, const char *format);

/* May be empty. It is whole only once the numbers have their uses. */
char *legio_entry_dup_name (const LegioEntry *entry);

LegioEntryReading *legio_entry_reading (const LegioEntry *entry, guint index);
LegioNamedOption *legio_entry_named_option (const LegioEntry *entry, guint index);

/* Whether its headword starts a code, such as "HI*PK". */
gboolean legio_entry_has_code (const LegioEntry *entry);

/* What the cheapest of its readings comes to. It must have one. */
LegioPoints legio_entry_least_points (const LegioEntry *entry);

/* Whether it has no doubt, and all its readings give the same row. */
gboolean legio_entry_is_settled (const LegioEntry *entry);
