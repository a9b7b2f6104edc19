/* SPDX-License-Identifier: MIT */

#include "app/game/game-page.h"

#include "app/base/properties.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/game/board/board-view.h"
#include "app/game/hinting.h"
#include "app/game/panes/loss-bar.h"
#include "app/game/panes/overview-pane.h"
#include "app/game/panes/phase-bar.h"
#include "app/game/panes/prompt-bar.h"
#include "app/game/panes/replay-bar.h"
#include "app/game/panes/story-pane.h"
#include "app/game/panes/unit-pane.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/side-panes.h"
#include "app/widgets/toast.h"
#include "app/widgets/zoom-buttons.h"
#include "core/battlefield/battle-words.h"
#include "core/game/players/players.h"
#include "core/game/story.h"

#include <glib/gi18n.h>

struct _LegioGamePage {
  LegioPage parent_instance;

  LegioPhaseBar *phase_bar;
  LegioSidePanes *panes;
  GtkWidget *board;
  LegioReplayBar *replay_bar;
  LegioPromptBar *prompt_bar;
  GtkStack *details;

  LegioSelection *selection;
};

G_DEFINE_FINAL_TYPE (LegioGamePage, legio_game_page, LEGIO_TYPE_PAGE)

enum { PROP_SELECTION = 1, PROP_WANTS_ASKING, N_PROPS };

static GParamSpec *properties[N_PROPS];

LegioSelection *
legio_game_page_get_selection (LegioGamePage *self)
{
  return self->selection;
}

static LegioGameModel *
model_of (gpointer page)
{
  return LEGIO_GAME_PAGE (page)->selection->model;
}

static char *
describe_opponent (const char *id)
{
  const LegioPlayer *player = legio_player_require (id, NULL);

  if (player == NULL)
    return g_strdup (_ ("Game against the computer"));
  /* Translators: %s is how it plays, such as "Cautious". */
  return g_strdup_printf (_ ("Game against the computer (%s)"),
                          _ (player->style != NULL ? player->style : player->name));
}

static char *
describe_seating (const LegioGame *game)
{
  const LegioSeating *seating = &game->seating;

  if (legio_game_is_watched (game))
    return g_strdup (_ ("The computer plays both sides"));
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (*seating->players[side] != '\0')
      return describe_opponent (seating->players[side]);
  return g_strdup (seating->by_post ? _ ("Game by post") : _ ("Game for two"));
}

static void
on_game_changed (LegioGamePage *self)
{
  const LegioGame *game = legio_game_model_get_game (model_of (self));
  const gboolean here = legio_game_model_get_cue (model_of (self)) == LEGIO_CUE_HERE;
  g_autofree char *title = legio_battle_describe_title (game->setup->battle);
  g_autofree char *seating = describe_seating (game);

  legio_page_set_title (LEGIO_PAGE (self), title, seating);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.concede", here);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.hint", here);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.ask-me", here && !game->seating.by_post);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WANTS_ASKING]);
}

static void
on_selection_changed (LegioGamePage *self)
{
  const gboolean has_unit =
      self->selection->bodies->len > 0 || self->selection->pointed != LEGIO_NO_BODY;

  gtk_stack_set_visible_child_name (self->details, has_unit ? "unit" : "overview");
}

static void
on_details_mapped_changed (LegioGamePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    legio_prompt_bar_set_tells_news (self->prompt_bar,
                                     !gtk_widget_get_mapped (GTK_WIDGET (self->details)));
}

static void
on_notice (LegioGamePage *self, const char *sentence)
{
  legio_toast (self, "%s", sentence);
}

static void
answer (GtkWidget *page, const char *action, GVariant *parameter)
{
  legio_phase_bar_answer (LEGIO_GAME_PAGE (page)->phase_bar, g_str_equal (action, "game.answer"));
}

static void
ask_for_hint (GtkWidget *page, const char *action, GVariant *parameter)
{
  legio_side_panes_reveal (LEGIO_GAME_PAGE (page)->panes, GTK_PACK_END, FALSE);
  legio_hinting_ask (LEGIO_GAME_PAGE (page)->selection);
}

static void
take_hint (GtkWidget *page, const char *action, GVariant *parameter)
{
  legio_hinting_take (LEGIO_GAME_PAGE (page)->selection);
}

static void
play_or_pause (GtkWidget *page, const char *action, GVariant *parameter)
{
  legio_replay_bar_play_or_pause (LEGIO_GAME_PAGE (page)->replay_bar);
}

static void
show_map (GtkWidget *page, const char *action, GVariant *parameter)
{
  legio_side_panes_reveal (LEGIO_GAME_PAGE (page)->panes, GTK_PACK_END, FALSE);
  gtk_widget_grab_focus (page);
}

static void
zoom (GtkWidget *page, const char *action, GVariant *steps)
{
  gtk_widget_activate_action_variant (LEGIO_GAME_PAGE (page)->board, "map.zoom", steps);
}

static void
give_up (LegioGameModel *model)
{
  legio_game_model_give (model, (LegioOrder){ LEGIO_ORDER_CONCEDE });
}

static void
concede (GtkWidget *page, const char *action, GVariant *parameter)
{
  const LegioPosition *position = legio_game_model_get_game (model_of (page))->position;
  g_autofree char *side = legio_setup_describe_side (position->setup, position->asked);

  legio_connect (legio_ask (page, LEGIO_UI ("game/concede-dialog.ui"),
                            _ ("The game will end, and %s will lose it."), side),
                 "response::concede", give_up, model_of (page));
}

static gboolean
legio_game_page_can_undo (LegioPage *page)
{
  return legio_game_model_can_undo (model_of (page));
}

static void
legio_game_page_undo (LegioPage *page)
{
  if (!legio_game_model_undo_passes_dice (model_of (page)))
    legio_game_model_undo (model_of (page));
  else
    legio_connect (legio_ask (GTK_WIDGET (page), LEGIO_UI ("game/undo-dialog.ui"), "%s",
                              _ ("Dice have been rolled. If you give the same orders again, they "
                                 "will meet the same dice.")),
                   "response::undo", legio_game_model_undo, model_of (page));
}

LegioPage *
legio_game_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioGamePage *self = g_object_new (LEGIO_TYPE_GAME_PAGE, "workspace", workspace, "open-document",
                                      open_document, NULL);
  g_autoptr (LegioGameModel) model = legio_game_model_new (open_document);

  self->selection = legio_selection_new (model);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTION]);
  legio_connect (model, "notice", on_notice, self);
  legio_connect (self->selection, "game-changed", on_game_changed, self);
  legio_connect (self->selection, "changed", on_selection_changed, self);
  on_game_changed (self);
  return LEGIO_PAGE (self);
}

static gboolean
legio_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LEGIO_GAME_PAGE (widget)->board);
}

static void
legio_game_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioSelection *selection = LEGIO_GAME_PAGE (object)->selection;

  /* The template is built before the page has its game. */
  if (selection == NULL)
    return;

  if (id == PROP_SELECTION)
    g_value_set_object (value, selection);
  else
    g_value_set_boolean (value,
                         selection->game->position->wants_asking[selection->game->position->asked]);
}

static void
legio_game_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  legio_game_model_give (model_of (object),
                         (LegioOrder){ LEGIO_ORDER_ASK_ME, .yes = g_value_get_boolean (value) });
}

static void
legio_game_page_finalize (GObject *object)
{
  g_clear_object (&LEGIO_GAME_PAGE (object)->selection);
  G_OBJECT_CLASS (legio_game_page_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "game.answer", NULL, answer);
  gtk_widget_class_install_action (widget_class, "game.answer-otherwise", NULL, answer);
  gtk_widget_class_install_action (widget_class, "game.hint", NULL, ask_for_hint);
  gtk_widget_class_install_action (widget_class, "game.take-hint", NULL, take_hint);
  gtk_widget_class_install_action (widget_class, "game.play-or-pause", NULL, play_or_pause);
  gtk_widget_class_install_action (widget_class, "game.show-map", NULL, show_map);
  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);
  gtk_widget_class_install_action (widget_class, "game.concede", NULL, concede);
  gtk_widget_class_install_property_action (widget_class, "game.ask-me", "wants-asking");
}

static void
legio_game_page_class_init (LegioGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_game_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_game_page_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_game_page_finalize;
  widget_class->grab_focus = legio_game_page_grab_focus;
  LEGIO_PAGE_CLASS (klass)->can_undo = legio_game_page_can_undo;
  LEGIO_PAGE_CLASS (klass)->undo = legio_game_page_undo;

  properties[PROP_SELECTION] =
      g_param_spec_object ("selection", NULL, NULL, LEGIO_TYPE_SELECTION, LEGIO_READ_ONLY);
  properties[PROP_WANTS_ASKING] =
      g_param_spec_boolean ("wants-asking", NULL, NULL, FALSE, LEGIO_READ_WRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  install_actions (widget_class);

  g_type_ensure (LEGIO_TYPE_BOARD_VIEW);
  g_type_ensure (LEGIO_TYPE_PROMPT_BAR);
  g_type_ensure (LEGIO_TYPE_LOSS_BAR);
  g_type_ensure (LEGIO_TYPE_OVERVIEW_PANE);
  g_type_ensure (LEGIO_TYPE_PHASE_BAR);
  g_type_ensure (LEGIO_TYPE_REPLAY_BAR);
  g_type_ensure (LEGIO_TYPE_STORY_PANE);
  g_type_ensure (LEGIO_TYPE_UNIT_PANE);
  g_type_ensure (LEGIO_TYPE_ZOOM_BUTTONS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/game-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioGamePage, phase_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioGamePage, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioGamePage, board);
  gtk_widget_class_bind_template_child (widget_class, LegioGamePage, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioGamePage, prompt_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioGamePage, details);
  gtk_widget_class_bind_template_callback (widget_class, on_details_mapped_changed);
}

static void
legio_game_page_init (LegioGamePage *self)
{
  g_autoptr (GSimpleActionGroup) settings = g_simple_action_group_new ();
  g_autoptr (GAction) animate = g_settings_create_action (legio_settings (), "animate-games");

  g_action_map_add_action (G_ACTION_MAP (settings), animate);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (settings));
  gtk_widget_init_template (GTK_WIDGET (self));
}
