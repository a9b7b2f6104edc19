/* SPDX-License-Identifier: MIT */

#include "app/game/new-game-window.h"

#include "app/base/resources.h"
#include "app/game/game-model.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/setters.h"
#include "core/battlefield/battle-words.h"
#include "core/game/players/players.h"
#include "core/game/story.h"
#include "files/document/game-document.h"

#include <glib/gi18n.h>

/* In the order of the template. */
enum { OPPONENT_HERE, OPPONENT_BY_POST, OPPONENT_COMPUTER, OPPONENT_NONE };

struct _LegioNewGameWindow {
  AdwWindow parent_instance;

  AdwComboRow *opponent;
  GtkLabel *summary;
  AdwComboRow *side;
  GtkStringList *sides;
  AdwComboRow *style;
  AdwComboRow *south_style;
  AdwComboRow *north_style;
  GtkStringList *styles; /* one for each of legio_players */
  GtkSwitch *dice_each_turn;
  GtkSpinButton *turn_limit;
  GtkSpinButton *break_point;
  GtkLabel *warnings;

  LegioDocument *battle;
};

G_DEFINE_FINAL_TYPE (LegioNewGameWindow, legio_new_game_window, ADW_TYPE_WINDOW)

static guint started_signal;

static const LegioPlayer *
get_program (AdwComboRow *style)
{
  const guint chosen = adw_combo_row_get_selected (style);

  return legio_players[chosen != GTK_INVALID_LIST_POSITION ? chosen : 0];
}

static LegioSeating
read_seating (LegioNewGameWindow *self)
{
  const guint opponent = adw_combo_row_get_selected (self->opponent);
  LegioSeating seating = { .by_post = opponent == OPPONENT_BY_POST };

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      AdwComboRow *style = NULL;

      if (opponent == OPPONENT_NONE)
        style = side == LEGIO_SIDE_SOUTH ? self->south_style : self->north_style;
      else if (opponent == OPPONENT_COMPUTER && side != adw_combo_row_get_selected (self->side))
        style = self->style;
      if (style != NULL)
        g_strlcpy (seating.players[side], get_program (style)->id, sizeof seating.players[side]);
    }
  return seating;
}

static void
on_opponent_chosen (LegioNewGameWindow *self)
{
  static const char *const summaries[] = {
    [OPPONENT_HERE] = N_ ("You take turns at this computer."),
    [OPPONENT_BY_POST] =
        N_ ("Each of you plays a move and sends the file. The south’s player deploys first."),
    [OPPONENT_COMPUTER] = N_ ("It plays by the same rules as you, and sees no dice ahead."),
    [OPPONENT_NONE] = N_ ("The computer plays both sides. You can pause, step and skip."),
  };
  const guint opponent = MIN (adw_combo_row_get_selected (self->opponent), OPPONENT_NONE);

  gtk_label_set_text (self->summary, _ (summaries[opponent]));
  gtk_widget_set_visible (GTK_WIDGET (self->side), opponent == OPPONENT_COMPUTER);
  gtk_widget_set_visible (GTK_WIDGET (self->style), opponent == OPPONENT_COMPUTER);
  gtk_widget_set_visible (GTK_WIDGET (self->south_style), opponent == OPPONENT_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->north_style), opponent == OPPONENT_NONE);
}

static void
on_style_chosen (AdwComboRow *style)
{
  adw_action_row_set_subtitle (ADW_ACTION_ROW (style), _ (get_program (style)->summary));
}

static guint
read_number (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return (guint) gtk_spin_button_get_value_as_int (spin);
}

static void
start (LegioNewGameWindow *self)
{
  const LegioGameOptions options = { gtk_switch_get_active (self->dice_each_turn),
                                     read_number (self->turn_limit),
                                     read_number (self->break_point) };
  const LegioSeating seating = read_seating (self);
  g_autoptr (LegioOpenDocument) open_document = NULL;
  g_autoptr (LegioGame) game = NULL;
  g_autoptr (GError) error = NULL;

  game = legio_game_begin (self->battle->data, &options, &seating, &error);
  if (game == NULL)
    {
      legio_show_error (GTK_WIDGET (self), _ ("This Battle Cannot Be Played"), error);
      return;
    }

  open_document = legio_open_document_new (legio_document_new_game (game, self->battle->catalog));
  g_signal_emit (self, started_signal, 0, open_document);
  gtk_window_close (GTK_WINDOW (self));
}

static void
show_warnings (LegioNewGameWindow *self, const LegioSetup *setup)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autofree char *strays = legio_battle_describe_strays (self->battle->data, side);

      if (strays != NULL)
        legio_text_add_line (text, _ ("%s: %s"), legio_side_name (side), strays);
    }
  legio_setup_add_warnings (setup, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_text_add_line (text, "%s", warning->message);
  legio_label_show (self->warnings, text->str);
}

static void
list_choices (LegioNewGameWindow *self, const LegioSetup *setup)
{
  for (const LegioPlayer *const *player = legio_players; *player != NULL; player++)
    gtk_string_list_take (self->styles,
                          (*player)->style != NULL
                              ? g_strdup (_ ((*player)->style))
                              : g_strdup_printf (_ ("Easier: %s"), _ ((*player)->name)));

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autofree char *name = legio_setup_describe_side (setup, side);
      /* Translators: how the computer is to play an army, such as "Later Carthage". */
      g_autofree char *title = g_strdup_printf (_ ("Style for %s"), name);

      gtk_string_list_append (self->sides, name);
      g_object_set (side == LEGIO_SIDE_SOUTH ? self->south_style : self->north_style, "use-markup",
                    FALSE, "title", title, NULL);
    }
}

GtkWindow *
legio_new_game_window_new (const LegioDocument *battle, GError **error)
{
  g_autoptr (LegioGame) trial = legio_game_new (battle->data, NULL, NULL, 0, error);
  LegioNewGameWindow *self;

  if (trial == NULL)
    return NULL;

  self = g_object_new (LEGIO_TYPE_NEW_GAME_WINDOW, NULL);
  self->battle = legio_document_copy (battle);
  list_choices (self, trial->setup);
  adw_combo_row_set_selected (self->opponent, OPPONENT_COMPUTER);
  gtk_switch_set_active (self->dice_each_turn, trial->setup->options.dice_each_turn);
  gtk_spin_button_set_range (self->turn_limit, 1, LEGIO_MAX_TURNS);
  gtk_spin_button_set_value (self->turn_limit, trial->setup->options.turn_limit);
  gtk_spin_button_set_value (self->break_point, trial->setup->options.break_point);
  show_warnings (self, trial->setup);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return GTK_WINDOW (self);
}

static void
legio_new_game_window_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_NEW_GAME_WINDOW (object)->battle, legio_document_free);
  G_OBJECT_CLASS (legio_new_game_window_parent_class)->finalize (object);
}

static void
legio_new_game_window_class_init (LegioNewGameWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_new_game_window_finalize;
  started_signal = g_signal_new ("started", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, LEGIO_TYPE_OPEN_DOCUMENT);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/new-game-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, opponent);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, side);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, sides);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, style);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, south_style);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, north_style);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, styles);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, dice_each_turn);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, turn_limit);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, break_point);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, warnings);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_style_chosen);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
legio_new_game_window_init (LegioNewGameWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
