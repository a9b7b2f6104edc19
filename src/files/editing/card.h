/* SPDX-License-Identifier: MIT */

/* The card of a troop type or an option: the rows and modifiers that give its figures, gathered
 * from every table. Most are shared with other troops. card-edits.h makes one the card's own. */

#pragma once

#include "core/base/progress.h"
#include "files/editing/definition.h"

typedef struct {
  guint key;          /* of a row or modifier, or of the table for its heading */
  guint table;        /* the key of its table */
  guint only_row;     /* of a heading: the key of the table's one row for the subject, or else 0 */
  gboolean is_merged; /* it is that row, which is shown with its heading */
  LegioUse use;
  /* It modifies the figures of those who fight the subject. Of a heading: the table may do so. */
  gboolean as_foe;
  gboolean reaches_others; /* it may apply to units that are neither the subject nor its heirs */
  gboolean reaches_heirs;
} LegioCardLine;

typedef struct {
  guint subject; /* the key of the type or option */
  GArray *heirs; /* of keys: the types or options that play as the subject, and as no other heir */

  /* Of LegioCardLine: each table's heading, and then its figures. The tables that have nothing for
   * the subject come last. */
  GArray *lines;

  /*< private >*/
  GHashTable *by_key;
} LegioFigureCard;

gboolean legio_element_has_card (const LegioElement *element);

/* `definition` is a built rule set with no fault. Any thread may call this. The card is incomplete
 * if `progress`, which may be NULL, is cancelled. */
LegioFigureCard *legio_figure_card_new (const LegioDefinition *definition,
                                        const LegioElement *subject, const LegioProgress *progress);
LegioFigureCard *legio_figure_card_ref (const LegioFigureCard *card);
void legio_figure_card_unref (LegioFigureCard *card);

/* The line of a row, modifier, band or table, or NULL. */
const LegioCardLine *legio_figure_card_find_line (const LegioFigureCard *card,
                                                  const LegioElement *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioFigureCard, legio_figure_card_unref)
