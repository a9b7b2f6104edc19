/* SPDX-License-Identifier: MIT */

/* An army file: what My Armies shows of one of the player's rosters or battles, by which it is also
 * searched and sorted. The `describe` of the document's kind fills it in. Once shared it never
 * changes, and it borrows nothing from the catalog. */

#pragma once

#include "files/document/document.h"

/* In rising order of severity. */
typedef enum {
  LEGIO_ARMY_FILE_NO_ARMY,
  LEGIO_ARMY_FILE_LEGAL,
  LEGIO_ARMY_FILE_ILLEGAL,
  LEGIO_ARMY_FILE_UNREADABLE,
} LegioArmyFileStatus;

#define LEGIO_NOT_PRICED G_MININT64

/* The texts for people are of one line each. */
struct LegioArmyFile {
  char *path;
  char *place;     /* the path within the folder of My Armies, for people */
  gint64 modified; /* in microseconds since 1970 */
  char *stamp;     /* differs whenever the file or the catalog has changed */

  const LegioDocumentKind *kind; /* NULL if it is unreadable */
  char *name;
  char *list_name;  /* or what a battle is; empty for a roster that has no list */
  char *rules_id;   /* this and the next two may be NULL */
  char *rules_name; /* NULL for the default */
  char *list_id;

  LegioPoints points; /* or LEGIO_NOT_PRICED */
  LegioPoints limit;  /* or LEGIO_NO_LIMIT */
  char *size;         /* such as "273.5 / 275" */

  LegioArmyFileStatus status;
  guint n_units;
  const char *verdict; /* the status in a word, or the stage */
  char *stage;         /* of a game, such as "Turn 4"; otherwise NULL */
  char *problem;       /* the most serious, or NULL */
  GError *fault;       /* why it is unreadable, or NULL */

  /*< private >*/
  GString *name_words;
  GString *troop_words;
  char *name_key;
  char *list_key;
};

/* It starts with no army, and with the name of its file. */
LegioArmyFile *legio_army_file_new (const char *path, const char *folder);
LegioArmyFile *legio_army_file_ref (const LegioArmyFile *file);
void legio_army_file_unref (LegioArmyFile *file);

/* For a kind's `describe`: checks one of the document's armies under today's rules, and adds its
 * verdict, size and troops to those of any other. */
void legio_army_file_add_army (LegioArmyFile *file, const LegioRoster *roster,
                               LegioCatalog *catalog);

/* For a game's `describe`, after its armies: how far it has come takes the place of the verdict. */
void legio_army_file_set_stage (LegioArmyFile *file, guint turn, gboolean finished);

/* Whoever makes an army file ends with one of these. */
void legio_army_file_describe (LegioArmyFile *file, const LegioDocument *document);
void legio_army_file_fail (LegioArmyFile *file, const GError *fault);

/* The words of a search, in the form that legio_army_file_matches() takes. */
GStrv legio_army_search_parse (const char *text);

/* Whether each word is part of its name, list, rule set or path, or starts a word of one of its
 * troops' names. Letter case and accents do not count. */
gboolean legio_army_file_matches (const LegioArmyFile *file, const char *const *words);

typedef enum {
  LEGIO_ARMY_ORDER_NAME,
  LEGIO_ARMY_ORDER_LIST,
  LEGIO_ARMY_ORDER_POINTS, /* the largest first */
  LEGIO_ARMY_ORDER_DATE,   /* the latest first */
} LegioArmyOrder;

/* Takes "name", "list", "points" or "date". */
gboolean legio_army_order_parse (const char *id, LegioArmyOrder *order);

/* Ties go by name, and then by path. */
int legio_army_file_compare (const LegioArmyFile *a, const LegioArmyFile *b, LegioArmyOrder order);

/* The last part of an army file's path, cut before its suffix: ".roster.xml", ".xml" and so on. The
 * second points into `path`. */
char *legio_army_path_dup_stem (const char *path);
const char *legio_army_path_get_suffix (const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioArmyFile, legio_army_file_unref)
