/* SPDX-License-Identifier: MIT */

/* The content of a printout: a sequence of titles, paragraphs, tables, drawings and cards, with
 * nothing about fonts or pages. print/render puts any sheet on paper and files/export turns it into
 * HTML, so a new kind of printout is only a function that fills one in.
 *
 * Text is always plain, never markup. A sheet copies every string that it is given. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"
#include "print/sheet/sheet-options.h"

/* A picture, such as a map. `draw` is given a cairo_t, and fills `width` by `height` from its
 * origin. */
typedef struct LegioDrawing {
  double width; /* in points; it is scaled down where there is less room */
  double height;
  const char *description; /* alternative text */
  void (*draw) (gpointer cairo, double width, double height, gpointer data);
  gpointer data;
  GDestroyNotify free_data; /* called when the sheet goes; may be NULL */

  /* Drawn beneath it at the same size, or NULL. A sheet has at most one, from
   * legio_sheet_keep_drawing(), so a web page holds it once however many drawings lie on it. */
  const struct LegioDrawing *backdrop;

  const struct LegioDiagram *diagram; /* painted in place of `draw`, or NULL */
} LegioDrawing;

/* The numbers of a run of units, each with a box to tick for every hit, grouped by stand. */
typedef struct {
  guint first;
  guint units;
  guint hits;
  guint stands;
} LegioHitBoxes;

typedef enum {
  LEGIO_COLUMN_TEXT,   /* takes the width that the others leave, and wraps */
  LEGIO_COLUMN_WORD,   /* as wide as its widest cell */
  LEGIO_COLUMN_AMOUNT, /* as a word, and lined up on the decimal mark */
  LEGIO_COLUMN_VALUE,  /* centred, and as wide as the table's other values */
  LEGIO_COLUMN_BOXES,
} LegioColumnKind;

typedef struct {
  LegioColumnKind kind;
  const char *heading; /* may be NULL */
} LegioSheetColumn;

/* Any field may be left out. */
typedef struct {
  const char *text;
  const char *detail; /* in smaller type, beneath */
  gboolean strong;
  gboolean to_end; /* it spreads over the rest of its row */
  LegioHitBoxes boxes;
  const LegioDrawing *drawing; /* in place of text; from legio_sheet_keep_drawing() */
} LegioSheetCell;

typedef struct {
  GArray *cells; /* of LegioSheetCell; those missing from the end are empty */
  gboolean total;
} LegioSheetRow;

typedef struct LegioSheet LegioSheet;

/* No row is split between pages, and the headings are repeated on each. */
typedef struct {
  const char *title; /* may be NULL */
  const char *note;  /* how to read it; may be NULL */
  gboolean main;     /* the sheet's main table, with larger type and more padding */
  gboolean dense;    /* it has many columns to fit in, and gets the smallest type */
  gboolean whole;    /* it is not split, if a column can hold it */
  gboolean leads;    /* it stays with the start of what follows */
  GArray *columns;   /* of LegioSheetColumn */
  GPtrArray *rows;   /* of LegioSheetRow */
  LegioSheet *sheet;
} LegioSheetTable;

/* The heading of a page. All but `title` may be NULL. */
typedef struct {
  const char *title;
  const char *subtitle;
  const char *headline; /* in large type on the right, such as "273.5 / 275" */
  const char *caption;  /* beneath that */
} LegioMasthead;

typedef enum {
  LEGIO_BLOCK_MASTHEAD, /* starts a page, in one column */
  LEGIO_BLOCK_COLUMNS,  /* what follows runs in this many columns, evenly filled */
  LEGIO_BLOCK_TABLE,
  LEGIO_BLOCK_DRAWING,

  /* These have text. */
  LEGIO_BLOCK_HEADING,
  LEGIO_BLOCK_PARAGRAPH,
  LEGIO_BLOCK_CAPTION, /* a paragraph that stays on the page of the previous block */
  LEGIO_BLOCK_ITEM,    /* of a bulleted list */
  LEGIO_BLOCK_NOTE,    /* small print about the previous block */
  LEGIO_BLOCK_ALERT,   /* a highlighted warning */
  LEGIO_BLOCK_PRIVATE, /* for one player alone, under a `heading`; a web page hides it at first */
} LegioBlockKind;

typedef struct {
  LegioBlockKind kind;
  LegioMasthead masthead;
  guint columns;
  LegioSheetTable *table;
  const LegioDrawing *drawing;
  const char *heading;
  const char *text;
} LegioBlock;

/* What a unit's harm adds to its army's losses, for a web page that keeps the score. */
typedef struct {
  GArray *by_hits;    /* of LegioPoints: with no box ticked, with one, and so on */
  LegioPoints gone;   /* once it is destroyed */
  gboolean can_open;  /* into two stands in skirmish order, each with its own hits */
  LegioPoints stand;  /* once one of those is destroyed */
  gboolean outlasts;  /* it has more hits than boxes */
  gboolean commander; /* an army with no others left has broken */
} LegioCardLosses;

/* A card or label for one unit. A label with no number names the army whose labels follow. */
typedef struct {
  const char *title;
  const char *detail;
  const char *stats;
  const char *footer;
  LegioHitBoxes boxes;    /* `first` is the unit's number */
  const LegioSheet *body; /* NULL on a label */
  gboolean outlined;      /* its number is black on white, to tell its army from the other */
  LegioCardLosses losses; /* `by_hits` is NULL until scoring.h fills it in */
} LegioCard;

/* What a web page keeps an army's score against. */
typedef struct {
  gboolean kept;
  LegioPoints breaking_loss; /* 0 if the rules have none */
  LegioPoints points;
  gboolean needs_troops; /* it breaks too once it has only commanders */
  const char *text;      /* the same in words, or why no score is kept */
} LegioScoring;

typedef enum {
  LEGIO_SHEET_PAGES,   /* blocks, flowing over upright pages; a web page has its cards too */
  LEGIO_SHEET_CARDS,   /* cards, the size of playing cards */
  LEGIO_SHEET_LABELS,  /* cards, as labels for bases */
  LEGIO_SHEET_DRAWING, /* one drawing, as large as the paper allows, turned to suit it */
  LEGIO_SHEET_PACK,    /* parts, each of which starts on a new leaf of paper */
} LegioSheetKind;

struct LegioSheet {
  LegioSheetKind kind;
  const char *title;
  const char *footer;        /* beside each page's number; it starts as the title */
  GPtrArray *blocks;         /* of LegioBlock */
  GArray *cards;             /* of LegioCard */
  guint n_marks;             /* how many figures are marked as changed by house rules */
  LegioSheetOptions options; /* set before anything is added */
  LegioScoring scoring;
  gboolean has_back; /* its last leaf is its own, so nothing is gained by saving the back of it */

  /* Of LegioSheet: a pack's, or what a web page has folded away. */
  GPtrArray *parts;
  const char *name; /* what it is called as a part */

  /*< private >*/
  GStringChunk *strings;
  GPtrArray *drawings;
  GPtrArray *bodies;
};

LegioSheet *legio_sheet_new (LegioSheetKind kind, const char *title);
void legio_sheet_free (LegioSheet *sheet);

/* Each gives a copy that lasts as long as the sheet. A NULL text stays NULL. */
const char *legio_sheet_keep (LegioSheet *sheet, const char *text);
const char *legio_sheet_printf (LegioSheet *sheet, const char *format, ...) G_GNUC_PRINTF (2, 3);
const LegioDrawing *legio_sheet_keep_drawing (LegioSheet *sheet, LegioDrawing drawing);

/* Like legio_sheet_keep(), but on one line. */
const char *legio_sheet_keep_line (LegioSheet *sheet, const char *text);

/* Like legio_sheet_keep(), but frees `text`. */
const char *legio_sheet_take (LegioSheet *sheet, char *text);

/* Those of the strings that are not NULL or empty, with dots between them. */
#define legio_sheet_join(sheet, ...) legio_sheet_join_strings (sheet, LEGIO_STRINGS (__VA_ARGS__))
const char *legio_sheet_join_strings (LegioSheet *sheet, const char *const *strings,
                                      gsize n_strings);

void legio_sheet_add_masthead (LegioSheet *sheet, LegioMasthead masthead);
void legio_sheet_set_columns (LegioSheet *sheet, guint columns);
void legio_sheet_add_text (LegioSheet *sheet, LegioBlockKind kind, const char *text);
void legio_sheet_add_drawing (LegioSheet *sheet, LegioDrawing drawing);
void legio_sheet_add_private (LegioSheet *sheet, const char *heading, const char *text);
void legio_sheet_add_card (LegioSheet *sheet, LegioCard card);

/* Takes `part`. */
void legio_sheet_add_part (LegioSheet *sheet, const char *name, LegioSheet *part);

/* An empty sheet that belongs to this one, for the body of one or more cards. */
LegioSheet *legio_sheet_add_body (LegioSheet *sheet);

/* A table is filled in reading order: its columns, then a row, then that row's cells. */
LegioSheetTable *legio_sheet_add_table (LegioSheet *sheet, const char *title, const char *note);
void legio_sheet_table_add_column (LegioSheetTable *table, LegioColumnKind kind,
                                   const char *heading);
LegioSheetRow *legio_sheet_table_add_row (LegioSheetTable *table);
void legio_sheet_table_add_cell (LegioSheetTable *table, LegioSheetCell cell);
void legio_sheet_table_add_text (LegioSheetTable *table, const char *text);

/* Adds a sentence to the end of its note. */
void legio_sheet_table_add_note (LegioSheetTable *table, const char *sentence);

gboolean legio_sheet_table_has_headings (const LegioSheetTable *table);

/* Gives an empty cell past the end of the row. */
const LegioSheetCell *legio_sheet_row_cell (const LegioSheetRow *row, guint index);

/* How many of a unit's boxes belong to one of its stands. */
guint legio_hit_boxes_on_stand (const LegioHitBoxes *boxes, guint stand);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSheet, legio_sheet_free)
