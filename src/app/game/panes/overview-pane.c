/* SPDX-License-Identifier: MIT */

#include "app/game/panes/overview-pane.h"

#include "app/base/item.h"
#include "app/game/panes/note.h"
#include "app/game/prompts.h"
#include "core/game/account.h"
#include "core/game/advice/advice-words.h"
#include "core/game/aiming.h"

#include <glib/gi18n.h>

struct _LegioOverviewPane {
  LegioGamePane parent_instance;

  GtkListView *list;
  GListStore *items;
};

G_DEFINE_FINAL_TYPE (LegioOverviewPane, legio_overview_pane, LEGIO_TYPE_GAME_PANE)

static void
add_heading (GPtrArray *items, const char *heading)
{
  legio_items_add (items, NULL)->title = g_strdup (heading);
}

/* Takes both texts. */
static void
add_text (GPtrArray *items, char *text, char *detail)
{
  LegioItem *item = legio_items_add (items, text);

  item->title = text;
  item->subtitle = detail;
}

static void
add_shots (GPtrArray *items, const LegioPosition *position)
{
  add_heading (items, _ ("Proposed Shots"));
  LEGIO_FOREACH_BODY (body, position, position->asked)
    {
      const int target = legio_body_choose_target (position, body);

      if (target != LEGIO_NO_BODY)
        {
          g_autofree char *shooter = legio_body_describe_name (position, body);
          g_autofree char *enemy = legio_body_describe_name (position, target);
          g_autofree char *chance = legio_shot_describe_chance (position, body, target);

          /* Translators: a unit, its target, and the chance of a hit. */
          add_text (items, g_strdup_printf (_ ("%s at %s: %s"), shooter, enemy, chance), NULL);
        }
    }
}

static void
add_account (GPtrArray *items, const LegioSetup *setup, const LegioAccount *account)
{
  g_autofree char *name = legio_setup_describe_body (setup, (LegioBodyRef){ 2 * account->unit });
  g_autofree char *fate = legio_account_describe_fate (account, setup);

  add_text (items, g_strdup_printf ("%s · %s", name, fate),
            g_strdup_printf (_ ("Hits given %u, taken %u · Points destroyed %s"),
                             account->hits_given, account->hits_taken,
                             legio_points_local (account->points_destroyed)));
}

static void
add_result (GPtrArray *items, const LegioGame *game)
{
  const LegioSetup *setup = game->setup;
  g_autoptr (GArray) accounts = legio_game_list_accounts (game);

  add_heading (items, _ ("Result"));
  add_text (items, legio_position_describe_state (game->position), NULL);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_text (items, legio_position_describe_loss (game->position, side), NULL);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      legio_items_add (items, NULL)->title = legio_setup_describe_side (setup, side);
      for (int unit = setup->first_units[side]; unit < setup->first_units[side + 1]; unit++)
        add_account (items, setup, &g_array_index (accounts, LegioAccount, unit));
    }
}

/* A side's own briefing is shown only while its player is at the screen. */
static void
add_scenario (GPtrArray *items, const LegioSelection *selection)
{
  const LegioScenario *scenario = &selection->game->setup->battle->scenario;
  const char *own = legio_game_model_get_cue (selection->model) == LEGIO_CUE_HERE
                        ? scenario->private_briefings[selection->game->position->asked]
                        : NULL;

  if (scenario->briefing != NULL)
    {
      add_heading (items, _ ("Briefing for Both Sides"));
      add_text (items, g_strdup (scenario->briefing), NULL);
    }
  if (own != NULL)
    {
      add_heading (items, _ ("Your Own Briefing"));
      add_text (items, g_strdup (own), NULL);
    }
}

static void
add_marks (GPtrArray *items, const char *const *marks, gsize n_marks)
{
  for (gsize i = 0; i < n_marks; i++)
    add_text (items, g_strdup_printf ("• %s", _ (marks[i])), NULL);
}

static void
add_key (GPtrArray *items, const LegioGame *game)
{
  static const char *const of_chosen[] = {
    N_ ("Tinted cells: where the chosen unit can go"),
    N_ ("Orange dot: it could shoot there"),
    N_ ("Grey cross: in range, but out of sight"),
  };
  static const char *const of_counters[] = {
    N_ ("Tick: has moved"),
    N_ ("Triangle: degrees of disorder"),
    N_ ("Dashed edge: skirmish order"),
  };

  add_heading (items, _ ("On the Map"));
  if (!legio_game_is_watched (game))
    add_marks (items, of_chosen, G_N_ELEMENTS (of_chosen));
  add_marks (items, of_counters, G_N_ELEMENTS (of_counters));
}

static void
add_situation (GPtrArray *items, const LegioSelection *selection)
{
  char *news = legio_prompt_describe_news (selection);

  if (news != NULL)
    {
      add_heading (items, _ ("What Just Happened"));
      add_text (items, news, NULL);
    }
  if (legio_selection_awaits (selection, LEGIO_AWAIT_TARGETS))
    add_shots (items, selection->game->position);
  add_scenario (items, selection);
  add_key (items, selection->game);
}

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  if (selection->game->position->awaiting == LEGIO_AWAIT_NOTHING)
    add_result (items, selection->game);
  else
    add_situation (items, selection);

  legio_list_store_replace (LEGIO_OVERVIEW_PANE (pane)->items, items);
}

static void
set_up (LegioGamePane *pane, LegioSelection *selection)
{
  g_autoptr (GtkListItemFactory) factory = legio_note_factory_new (FALSE);

  gtk_list_view_set_factory (LEGIO_OVERVIEW_PANE (pane)->list, factory);
}

static void
legio_overview_pane_class_init (LegioOverviewPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->set_up = set_up;
  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;

  g_type_ensure (LEGIO_TYPE_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/overview-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOverviewPane, list);
  gtk_widget_class_bind_template_child (widget_class, LegioOverviewPane, items);
}

static void
legio_overview_pane_init (LegioOverviewPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
