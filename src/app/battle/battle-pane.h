/* SPDX-License-Identifier: MIT */

/* The base class of the battle page's parts. It holds the properties `workspace` and
 * `open-document`, which a template binds, and calls `update` whenever the battle changes. */

#pragma once

#include "app/base/resources.h"
#include "app/documents/workspace.h"
#include "core/battlefield/battle.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_BATTLE_PANE (legio_battle_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioBattlePane, legio_battle_pane, LEGIO, BATTLE_PANE, GtkBox)

struct _LegioBattlePaneClass {
  GtkBoxClass parent_class;

  void (*update) (LegioBattlePane *self, const LegioBattle *battle);
};

const LegioBattle *legio_open_document_get_battle (LegioOpenDocument *open_document);

/* Each of these takes any subclass. */
LegioWorkspace *legio_battle_pane_get_workspace (gpointer self);
LegioOpenDocument *legio_battle_pane_get_open_document (gpointer self);
const LegioBattle *legio_battle_pane_get_battle (gpointer self);
LegioCatalog *legio_battle_pane_get_catalog (gpointer self); /* the battle's */

/* Calls `update`, if the pane has its battle. */
void legio_battle_pane_update (gpointer self);

/* TRUE while a control's signal is not the player's doing: before there is a battle, during
 * `update` and after disposal. */
gboolean legio_battle_pane_is_updating (gpointer self);
