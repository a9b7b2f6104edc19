/* SPDX-License-Identifier: MIT */

/* How what a file carries stands to what the player has. */

#pragma once

#include "files/catalog/catalog-file.h"
#include "files/xml/source.h"

/* Which counts, where a file carries one version of a rule set or list and the player has another.
 */
typedef enum {
  LEGIO_CARRIED_USE_OWN,
  LEGIO_CARRIED_USE_CARRIED,
} LegioCarriedUse;

/* A carried rule set or list, and what the player has under its id. */
typedef struct {
  const LegioSource *carried;
  LegioSource *own; /* NULL if the player has nothing */
  char *own_path;   /* NULL if that is nothing, or is built in */
  gboolean differs; /* the player has something else */

  /*< private >*/
  LegioCatalogFile *file;
} LegioMatch;
