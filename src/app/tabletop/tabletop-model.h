/* SPDX-License-Identifier: MIT */

/* What the parts of a real table's page share: the game, the units that are picked, and the fight
 * that those make, until it is ruled on.
 *
 * It emits `changed` after anything changes, and just before that `proposed`, if the fight is a new
 * one or there is none any more. It emits `refused`, with a sentence, for what cannot be done. */

#pragma once

#include "app/documents/open-document.h"
#include "core/tabletop/proposal.h"
#include "core/tabletop/tabletop.h"

#define LEGIO_TYPE_TABLETOP_MODEL (legio_tabletop_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioTabletopModel, legio_tabletop_model, LEGIO, TABLETOP_MODEL, GObject)

/* Only the model's own functions change it, but for the parties of `fight`. */
struct _LegioTabletopModel {
  GObject parent_instance;

  LegioOpenDocument *open_document;
  LegioTabletop *tabletop;
  GArray *picks;   /* of int */
  guint n_brought; /* the last picks came in with the one before them, as its continuing melee */

  /* All are NULL unless the picks make a fight. */
  LegioDeclaration *fight;
  LegioLedger *then;   /* the ledger, in the fight's phase */
  LegioRuling *so_far; /* NULL too if it is refused */
  GError *refusal;
  LegioRuling *last_allowed; /* while it is refused: what its typed dice were for, or NULL */
  guint n_dropped;           /* typed dice that the last change left with no use, or another */
  gboolean must_attack;      /* the dice are for what comes before the melee */
  gboolean attacked;         /* the last ruling was that */
};

LegioTabletopModel *legio_tabletop_model_new (LegioOpenDocument *open_document);

static inline LegioClash
legio_tabletop_model_clash (const LegioTabletopModel *self)
{
  return (LegioClash){ self->then, self->fight };
}

/* Picks a body, or drops it. A General and then a friend is his joining it. A foe that has just
 * come in with its melee is not dropped, since players pick a unit and then its enemy. */
void legio_tabletop_model_toggle (LegioTabletopModel *self, int body);
void legio_tabletop_model_clear (LegioTabletopModel *self);

/* Lets the other side shoot or attack. */
void legio_tabletop_model_swap (LegioTabletopModel *self);
void legio_tabletop_model_set_kind (LegioTabletopModel *self, LegioDeclarationKind kind);

/* For after a party of the fight has been changed. It keeps the dice that still fit. */
void legio_tabletop_model_review (LegioTabletopModel *self);

/* Takes dice as they are typed, and rules on the fight if they are the last. */
gboolean legio_tabletop_model_add_dice (LegioTabletopModel *self, const char *text, GError **error);
void legio_tabletop_model_take_die_back (LegioTabletopModel *self);

/* Rules on the fight, and rolls whatever dice it lacks. */
void legio_tabletop_model_roll (LegioTabletopModel *self);

/* Past the point at which the game was opened, each of its entries is a step. */
gboolean legio_tabletop_model_can_undo (LegioTabletopModel *self);
void legio_tabletop_model_undo (LegioTabletopModel *self);

/* For what rolls no dice. `declarations` is of LegioDeclaration, and makes one step to undo. */
void legio_tabletop_model_declare (LegioTabletopModel *self, LegioDeclarationKind kind, int body,
                                   LegioPoints value);
void legio_tabletop_model_declare_all (LegioTabletopModel *self, const GPtrArray *declarations);
