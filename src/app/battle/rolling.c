/* SPDX-License-Identifier: MIT */

#include "app/battle/rolling.h"

#include "app/base/own-table.h"
#include "app/battle/battle-edits.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "app/widgets/work-bar.h"
#include "files/document/battle-document.h"

#include <glib/gi18n.h>

/* A table of no more cells is rolled in a moment. The published one has 384. */
#define MOST_QUICK_CELLS 800

typedef enum {
  ROLL_AFRESH,
  ROLL_AT_SIZE,
  ROLL_SECTION,
} RollKind;

/* An errand's input. Running it fills in the last two, and gives the same as its result. */
typedef struct {
  RollKind kind;
  LegioBattle *before;
  LegioTableRoll table; /* for ROLL_AFRESH */
  LegioTableSize size;  /* for ROLL_AT_SIZE: all 0 for the rule set's */
  guint section;        /* for ROLL_SECTION */

  LegioBattle *after;
  GError *error;
} Roll;

/* Likewise. The rules are named, since the catalog may be reloaded before it is run. */
typedef struct {
  LegioCatalog *catalog;
  char *rules_id;
  LegioTableSize size;
  char *army_id;
  LegioRolledFunc rolled;

  LegioBattle *battle;
} NewBattle;

static const LegioTableSize *
size_or_usual (const LegioTableSize *size)
{
  return size->width > 0 ? size : NULL;
}

static gboolean
is_quick_size (const LegioTableSize *size)
{
  return size->cell == 0 ||
         (size->width / size->cell) * (size->depth / size->cell) <= MOST_QUICK_CELLS;
}

static void
roll_free (gpointer data)
{
  Roll *roll = data;

  legio_battle_unref (roll->before);
  g_clear_pointer (&roll->after, legio_battle_unref);
  g_clear_error (&roll->error);
  g_free (roll);
}

static gpointer
run_roll (gpointer input, LegioProgress *progress, GError **error)
{
  Roll *roll = input;

  if (roll->after != NULL || roll->error != NULL)
    return roll;

  if (roll->kind == ROLL_AFRESH)
    roll->after = legio_battle_roll_afresh (roll->before, roll->table.type, roll->table.shape,
                                            roll->table.seed, &roll->error);
  else if (roll->kind == ROLL_AT_SIZE)
    roll->after = legio_battle_set_size (roll->before, size_or_usual (&roll->size), &roll->error);
  else
    roll->after = legio_battle_reroll (roll->before, roll->section, &roll->error);
  return roll;
}

static void
on_rolled (GtkWidget *pane, gpointer result, const GError *error)
{
  Roll *roll = result;

  /* Its tab has closed. */
  if (gtk_widget_get_root (pane) == NULL)
    return;

  if (legio_battle_pane_get_battle (pane) == roll->before)
    legio_battle_commit_renewal (pane, g_steal_pointer (&roll->after), &roll->error);
  else
    legio_toast (pane, "%s", _ ("The battle changed while its terrain was rolled. Roll again."));
}

static void
on_stopped (GtkWidget *pane)
{
  legio_battle_pane_update (pane);
}

static void
start_roll (gpointer pane, Roll roll)
{
  static const LegioErrandKind kind = { { run_roll, roll_free }, on_rolled, on_stopped, TRUE };
  const LegioBattle *battle = legio_battle_pane_get_battle (pane);
  const gboolean is_quick = roll.kind == ROLL_AT_SIZE
                                ? is_quick_size (&roll.size)
                                : legio_grid_count (&battle->grid) <= MOST_QUICK_CELLS;

  roll.before = legio_battle_ref (battle);
  legio_errand_start (pane, (LegioErrand){ &kind, g_memdup2 (&roll, sizeof roll),
                                           legio_battle_pane_get_catalog (pane),
                                           g_strdup (_ ("Rolling the terrain")), is_quick });
}

void
legio_pane_roll_afresh (gpointer pane, const LegioTerrainType *type, LegioGridShape shape,
                        guint32 seed)
{
  start_roll (pane, (Roll){ ROLL_AFRESH, .table = { type, shape, seed } });
}

void
legio_pane_set_size (gpointer pane, const LegioTableSize *size)
{
  start_roll (pane, (Roll){ ROLL_AT_SIZE, .size = size != NULL ? *size : (LegioTableSize){ 0 } });
}

void
legio_pane_reroll (gpointer pane, guint section)
{
  start_roll (pane, (Roll){ ROLL_SECTION, .section = section });
}

static void
new_battle_free (gpointer data)
{
  NewBattle *request = data;

  g_free (request->rules_id);
  g_free (request->army_id);
  g_clear_pointer (&request->battle, legio_battle_unref);
  g_free (request);
}

static gpointer
run_new_battle (gpointer input, LegioProgress *progress, GError **error)
{
  NewBattle *request = input;
  const LegioRules *rules = legio_catalog_resolve_rules (request->catalog, request->rules_id);
  const LegioTerrain *terrain = legio_catalog_require_terrain (request->catalog, rules, error);

  g_clear_pointer (&request->battle, legio_battle_unref);
  if (terrain != NULL)
    {
      const LegioTableRoll table = { terrain->types->pdata[0], LEGIO_GRID_SQUARE,
                                     legio_seed_pick (), size_or_usual (&request->size) };

      request->battle = legio_battle_roll_table (rules, terrain, &table, error);
    }
  return request->battle != NULL ? request : NULL;
}

static void
on_new_battle_rolled (GtkWidget *window, gpointer result, const GError *error)
{
  const NewBattle *request = result;

  if (request != NULL)
    request->rolled (window, legio_document_new_battle (request->battle, request->catalog),
                     request->army_id);
  else
    legio_show_error (window, _ ("Could Not Roll a Battle"), error);
}

void
legio_roll_new_battle (GtkWidget *window, LegioCatalog *catalog, const LegioRules *rules,
                       const char *army_id, LegioRolledFunc rolled)
{
  static const LegioErrandKind kind = { { run_new_battle, new_battle_free }, on_new_battle_rolled };
  const LegioTerrain *terrain = legio_catalog_require_terrain (catalog, rules, NULL);
  NewBattle request = { catalog, g_strdup (rules->id), .army_id = g_strdup (army_id),
                        .rolled = rolled };

  if (terrain != NULL)
    legio_own_table_get (terrain, &request.size);
  legio_errand_start (window, (LegioErrand){ &kind, g_memdup2 (&request, sizeof request), catalog,
                                             g_strdup (_ ("Rolling the terrain")),
                                             is_quick_size (&request.size) });
}
