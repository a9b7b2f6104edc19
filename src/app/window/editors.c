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
  const char *icon; /* tells a battle's tab from that of its game, which has the same title */
} editors[] = {
  { &legio_roster_kind, legio_roster_page_new, "view-list-symbolic" },
  { &legio_battle_kind, legio_battle_page_new, "view-grid-symbolic" },
  { &legio_game_kind, legio_game_page_new, "media-playback-start-symbolic" },
  { &legio_tabletop_kind, legio_tabletop_page_new, "media-playback-start-symbolic" },
  { &legio_rules_kind, legio_editor_page_new, "document-edit-symbolic" },
  { &legio_list_kind, legio_editor_page_new, "document-edit-symbolic" },
};

static guint
find_editor (LegioOpenDocument *open_document)
{
  for (guint i = 0; i < G_N_ELEMENTS (editors); i++)
    if (editors[i].kind == legio_open_document_get_current (open_document)->kind)
      return i;
  g_assert_not_reached ();
}

LegioPage *
legio_editor_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  return editors[find_editor (open_document)].make_page (workspace, open_document);
}

GIcon *
legio_editor_icon_new (LegioOpenDocument *open_document)
{
  return g_themed_icon_new (editors[find_editor (open_document)].icon);
}
