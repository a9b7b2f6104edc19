/* SPDX-License-Identifier: MIT */

/* What a document's file carries that the player does not have, or has another version of. */

#pragma once

#include "files/document/document.h"

typedef struct {
  GPtrArray *fresh;     /* of LegioMatch: the player has nothing under their ids */
  GPtrArray *differing; /* of LegioMatch: the player has something else, and may use it */
  LegioCarriedUse use;

  /* Of LegioDifference: what differs for the document's units, from the player's versions to the
   * carried ones. */
  GPtrArray *effects;

  /*< private >*/
  GPtrArray *matches;
  GPtrArray *in_use; /* of LegioSource; NULL if nothing differs */
} LegioCarriedReport;

/* Its effects are incomplete if `progress`, which may be NULL, is cancelled. */
LegioCarriedReport *legio_carried_report_new (const LegioDocument *document,
                                              const LegioProgress *progress);

/* Quick, since it leaves `effects` NULL where any version differs. */
LegioCarriedReport *legio_carried_report_new_outline (const LegioDocument *document);

void legio_carried_report_free (LegioCarriedReport *report);
gboolean legio_carried_report_is_empty (const LegioCarriedReport *report);

/* Sentences on one of the differing: whose version each is, and which is used. */
char *legio_carried_report_describe_match (const LegioCarriedReport *report,
                                           const LegioMatch *match);

/* A sentence that names the fresh ones. It is empty if there are none. */
char *legio_carried_report_describe_fresh (const LegioCarriedReport *report);

/* A heading and then a line for each effect or, past `max_lines`, one line that sums them up. */
GStrv legio_carried_report_describe_effects (const LegioCarriedReport *report, guint max_lines);

/* If the player has other versions and uses them, adds a GError about `path` for each line of all
 * that. Returns whether it did. */
gboolean legio_document_warn_of_versions (const LegioDocument *document, const char *path,
                                          GPtrArray *warnings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCarriedReport, legio_carried_report_free)
