/* SPDX-License-Identifier: MIT */

#include "app/window/editors.h"

#include "app/battle/battle-page.h"
#include "app/editor/editor-page.h"
#include "app/game/game-page.h"
#include "app/roster/roster-page.h"
#include "app/tabletop/tabletop-page.h"
#include "files/document/battle-document.h"
#include "files/document/definition-document.h"
#include "files/document/game-document.h"
#include "files/document/roster-document.h"
#include "files/document/tabletop-document.h"

static const struct {
  const LegioDocumentKind *kind;
  LegioPage *(*make_page) (LegioWorkspace *workspace, LegioOpenDocument *open_document);
} editors[] = {
  { &legio_roster_kind, legio_roster_page_new },     { &legio_battle_kind, legio_battle_page_new },
  { &legio_tabletop_kind, legio_tabletop_page_new }, { &legio_rules_kind, legio_editor_page_new },
  { &legio_game_kind, legio_game_page_new },         { &legio_list_kind, legio_editor_page_new },
};

LegioPage *
legio_editor_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  for (guint i = 0; i < G_N_ELEMENTS (editors); i++)
    if (editors[i].kind == legio_open_document_get_current (open_document)->kind)
      return editors[i].make_page (workspace, open_document);

  g_return_val_if_reached (NULL);
}
