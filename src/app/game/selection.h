/* SPDX-License-Identifier: MIT */

/* What the player has chosen on the map and is pointing at, and what a click there would do. The
 * mouse and the keyboard both work through it.
 *
 * It emits `game-changed` once it has caught up with its model, and `changed` after that and
 * whenever anything else about it changes. */

#pragma once

#include "app/game/game-model.h"
#include "core/game/advice/attacks.h"
#include "core/game/players/computer/hint.h"

#define LEGIO_TYPE_SELECTION (legio_selection_get_type ())
G_DECLARE_FINAL_TYPE (LegioSelection, legio_selection, LEGIO, SELECTION, GObject)

/* What a click would do. */
typedef enum {
  LEGIO_INTENT_NOTHING,
  LEGIO_INTENT_REFUSED,   /* for `refusal` */
  LEGIO_INTENT_CHOOSE,    /* `pointed` */
  LEGIO_INTENT_MANOEUVRE, /* `manoeuvre`, which may be refused; and `attack`, if it is one */
  LEGIO_INTENT_ORDER,     /* `order`: to aim, to open or to join */
  LEGIO_INTENT_TAKE_HINT, /* whose `manoeuvre` and `attack` are set wherever the pointer is */
  LEGIO_INTENT_DROP_HINT,
} LegioIntent;

/* Others only read the fields. */
struct _LegioSelection {
  GObject parent_instance;

  LegioGameModel *model;
  LegioGame *game; /* as it is shown */

  GArray *bodies; /* of int: any one body, or several of the side that is asked */
  int latest;     /* the last body that was chosen alone, or LEGIO_NO_BODY */
  int cell;       /* that is pointed at, or LEGIO_NO_CELL */
  int facing;     /* that the player has asked for, or LEGIO_NO_FACING */
  int corner;     /* where a box that ends at `cell` began, or LEGIO_NO_CELL */
  int grip;       /* the cell by which the bodies are being dragged, or LEGIO_NO_CELL */
  gboolean with_generals;
  gboolean opening; /* the player is choosing a cell for the second stand */

  /* For one chosen body, and otherwise NULL. */
  LegioPosition *outlook; /* which the reach is in: for an enemy, as its next move will find it */
  LegioReach *reach;
  GArray *attacks;

  LegioHint *hint; /* for the chosen body, if any, or NULL */

  LegioIntent intent;
  int pointed; /* the body in `cell`, or LEGIO_NO_BODY */
  LegioRefusal refusal;
  LegioManoeuvre *manoeuvre;
  const LegioAttack *attack;
  GArray *line_attacks; /* of LegioAttack, if the manoeuvre of several bodies has any */
  LegioOrder order;
};

LegioSelection *legio_selection_new (LegioGameModel *model);

/* The one chosen body, or LEGIO_NO_BODY if there are none or several. */
int legio_selection_get_body (const LegioSelection *self);
gboolean legio_selection_has (const LegioSelection *self, int body);

/* Whether the player here is asked for that. */
gboolean legio_selection_awaits (const LegioSelection *self, LegioAwait what);

/* Whether the player may now give that body orders; and the chosen bodies, if there are any. */
gboolean legio_selection_commands (const LegioSelection *self, int body);
gboolean legio_selection_is_own (const LegioSelection *self);

/* Whether the body is one for the player to put in a line. A General with a unit is its escort. */
gboolean legio_selection_may_line_up (const LegioSelection *self, int body);

/* Whether the body may join a melee, where the player is asked about that. */
gboolean legio_selection_may_join (const LegioSelection *self, int body);

void legio_selection_point (LegioSelection *self, int cell);
void legio_selection_face (LegioSelection *self, int facing);
void legio_selection_set_with_generals (LegioSelection *self, gboolean with_generals);
void legio_selection_set_opening (LegioSelection *self, gboolean opening);
void legio_selection_set_grip (LegioSelection *self, int grip);

/* Takes `hint`, which may be NULL. It stands until the choice or the game changes. */
void legio_selection_set_hint (LegioSelection *self, LegioHint *hint);

/* The cell that the hint's order is aimed at, or LEGIO_NO_CELL. */
int legio_selection_get_hinted_cell (const LegioSelection *self);

/* Each replaces what is chosen. */
void legio_selection_choose (LegioSelection *self, const int *bodies, guint n_bodies);
void legio_selection_clear (LegioSelection *self);

/* Chooses the player's units from that cell to the one pointed at, until it is LEGIO_NO_CELL. */
void legio_selection_set_corner (LegioSelection *self, int corner);
