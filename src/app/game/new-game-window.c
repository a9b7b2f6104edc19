/* SPDX-License-Identifier: MIT */

#include "app/game/new-game-window.h"

#include "app/base/resources.h"
#include "app/game/game-model.h"
#include "app/widgets/dialogs.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/players/players.h"
#include "core/game/story.h"
#include "files/document/game-document.h"

#include <glib/gi18n.h>

/* The first choices of opponent. Those of legio_players follow. */
enum { OPPONENT_HERE, OPPONENT_BY_POST, N_PEOPLE };

struct _LegioNewGameWindow {
  AdwWindow parent_instance;

  AdwComboRow *opponent;
  GtkStringList *opponents;
  GtkLabel *summary;
  AdwComboRow *side;
  GtkStringList *sides;
  GtkSwitch *dice_each_turn;
  GtkSpinButton *turn_limit;
  GtkSpinButton *break_point;
  GtkLabel *warnings;

  LegioDocument *battle;
};

G_DEFINE_FINAL_TYPE (LegioNewGameWindow, legio_new_game_window, ADW_TYPE_WINDOW)

static guint started_signal;

/* NULL for a person. */
static const LegioPlayer *
get_program (LegioNewGameWindow *self)
{
  const guint opponent = adw_combo_row_get_selected (self->opponent);

  return opponent >= N_PEOPLE && opponent != GTK_INVALID_LIST_POSITION
             ? legio_players[opponent - N_PEOPLE]
             : NULL;
}

static void
on_opponent_chosen (LegioNewGameWindow *self)
{
  const LegioPlayer *program = get_program (self);
  const char *people =
      adw_combo_row_get_selected (self->opponent) == OPPONENT_BY_POST
          ? _ ("Each of you plays a move and sends the file. The south’s player deploys first.")
          : _ ("You take turns at this computer.");

  gtk_label_set_text (self->summary, program != NULL ? _ (program->summary) : people);
  gtk_widget_set_sensitive (GTK_WIDGET (self->side), program != NULL);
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
  LegioSeating seating = { .by_post =
                               adw_combo_row_get_selected (self->opponent) == OPPONENT_BY_POST };
  const LegioPlayer *program = get_program (self);
  g_autoptr (LegioOpenDocument) open_document = NULL;
  g_autoptr (LegioGame) greeted = NULL;
  g_autoptr (LegioGame) game = NULL;
  g_autoptr (GError) error = NULL;

  if (program != NULL)
    g_strlcpy (seating.players[legio_side_other (adw_combo_row_get_selected (self->side))],
               program->id, sizeof seating.players[0]);
  game = legio_game_new (self->battle->data, &options, &seating, legio_seed_pick (), &error);
  if (game == NULL)
    {
      legio_show_error (GTK_WIDGET (self), _ ("This Battle Cannot Be Played"), error);
      return;
    }

  greeted = legio_game_greet (game);
  open_document =
      legio_open_document_new (legio_document_new_game (greeted, self->battle->catalog));
  g_signal_emit (self, started_signal, 0, open_document);
  gtk_window_close (GTK_WINDOW (self));
}

static void
show_warnings (LegioNewGameWindow *self, const LegioSetup *setup)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  legio_setup_add_warnings (setup, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", warning->message);
  g_object_set (self->warnings, "label", text->str, "visible", warnings->len > 0, NULL);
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
  for (guint i = 0; legio_players[i] != NULL; i++)
    gtk_string_list_take (self->opponents,
                          legio_players[i]->style != NULL
                              ? g_strdup (_ (legio_players[i]->name))
                              : g_strdup_printf (_ ("Yardstick: %s"), _ (legio_players[i]->name)));
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    gtk_string_list_take (self->sides, legio_setup_describe_side (trial->setup, side));

  adw_combo_row_set_selected (self->opponent, N_PEOPLE);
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
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, opponents);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, side);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, sides);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, dice_each_turn);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, turn_limit);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, break_point);
  gtk_widget_class_bind_template_child (widget_class, LegioNewGameWindow, warnings);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_chosen);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
legio_new_game_window_init (LegioNewGameWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
