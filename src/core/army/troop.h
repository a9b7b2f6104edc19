/* SPDX-License-Identifier: MIT */

/* A troop: one entry of an army list, which is a named unit and how many of it the army has. */

#pragma once

#include "core/rules/unit.h"

/* Stands for a number that the publication does not print. */
#define LEGIO_NOT_PRINTED ((LegioPoints) -1)

/* Stands for a `max` that the list does not state. */
#define LEGIO_NO_MAX G_MAXUINT

typedef struct LegioArmy LegioArmy;

typedef struct {
  char *id;
  char *name;
  char *other_name;      /* a standard troop's in English, or in the player's language; or NULL */
  const LegioArmy *army; /* the one that introduces it */
  LegioUnit *unit;
  guint count;
  guint min;
  guint max;

  /* As published, with any misprints. Only the audit reads them. */
  LegioUnit *printed_unit; /* NULL unless the list corrects the published code */
  LegioPoints printed_cost;
  LegioPoints printed_subtotal;
} LegioTroop;
