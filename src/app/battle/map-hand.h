/* SPDX-License-Identifier: MIT */

/* What the player's hand is doing on a battle's map: which counters are selected, and what is being
 * carried, boxed or drawn. The mouse and the keyboard both press, move and release it, so they
 * cannot differ. It knows no widgets. */

#pragma once

#include "core/battlefield/counter-edit.h"

#define LEGIO_NOWHERE ((LegioCell){ -1, -1 })

typedef enum {
  LEGIO_TOOL_SELECT,
  LEGIO_TOOL_DRAW,
  LEGIO_TOOL_ERASE,
  LEGIO_TOOL_ZONE,
} LegioToolKind;

typedef struct {
  LegioToolKind kind;
  const LegioTerrainKind *terrain; /* to draw */
  LegioSide side;                  /* whose zone gains cells; LEGIO_N_SIDES takes them from both */
} LegioTool;

typedef enum {
  LEGIO_GRIP_NONE,
  LEGIO_GRIP_COUNTERS,
  LEGIO_GRIP_PIECE,
  LEGIO_GRIP_BOX,    /* round counters, or cells for a zone */
  LEGIO_GRIP_STROKE, /* that draws or erases */
} LegioGrip;

/* Read its fields, and change them only by the functions. */
typedef struct {
  LegioBattle *battle;
  LegioTool tool;
  LegioCell cursor;
  gboolean has_pointed; /* until the player does, the cursor is not shown and marks nothing */
  LegioGrip grip;
  LegioCell from;   /* where it was pressed */
  GArray *marked;   /* of LegioCell: the box or stroke so far */
  GArray *selected; /* of LegioCounterId */
  guint n_kept;     /* how many of those were selected before the box began */
} LegioHand;

LegioHand *legio_hand_new (void);
void legio_hand_free (LegioHand *hand);

/* Lets go. The selection stays while its armies and the tool that selects do. */
void legio_hand_reset (LegioHand *hand, const LegioBattle *battle, LegioTool tool);

/* Goes to the nearest cell that is on the table. */
void legio_hand_move (LegioHand *hand, LegioCell cell);

/* With `extend`, a counter joins or leaves the selection, and a box adds to it. */
void legio_hand_press (LegioHand *hand, gboolean extend);
void legio_hand_begin_box (LegioHand *hand, gboolean extend);

/* Gives the edited battle, or NULL: with an error for a refusal, and without if it is no edit. */
LegioBattle *legio_hand_release (LegioHand *hand, GError **error);

/* Lets go, or else empties the selection. Returns whether there was either to do. */
gboolean legio_hand_cancel (LegioHand *hand);

/* Whether what it carries could not be put down at the cursor. */
gboolean legio_hand_is_refused (const LegioHand *hand);

/* The army that is under the cursor, or else the one whose half of the table it is in. */
void legio_hand_select_army (LegioHand *hand);

/* Selects the counter under the cursor, if none is selected. Returns whether any is now. */
gboolean legio_hand_ensure_selection (LegioHand *hand);

gboolean legio_hand_find_counter (const LegioHand *hand, LegioCounterId *id);
gboolean legio_hand_find_piece (const LegioHand *hand, guint *index);
