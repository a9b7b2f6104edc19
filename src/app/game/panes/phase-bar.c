/* SPDX-License-Identifier: MIT */

#include "app/game/panes/phase-bar.h"

#include "app/base/signals.h"
#include "app/documents/share-dialog.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/setters.h"
#include "core/game/story.h"
#include "files/io/file-names.h"

#include <glib/gi18n.h>

#define PHASES_IN_A_HALF 3

/* In pixels. The row of phases gives way rather than leave the title less than this. */
#define TITLE_WIDTH 260

struct _LegioPhaseBar {
  LegioGamePane parent_instance;

  GtkWidget *heading;
  GtkLabel *title;
  GtkBox *phases;
  LegioJobProgress *progress;
  GtkWidget *hint;
  GtkButton *first;
  GtkButton *second;
};

G_DEFINE_FINAL_TYPE (LegioPhaseBar, legio_phase_bar, LEGIO_TYPE_GAME_PANE)

static const struct {
  LegioOrderKind kind;
  const char *yes;
  const char *no;
} answers[] = {
  [LEGIO_AWAIT_DEPLOYMENT] = { LEGIO_ORDER_END, N_ ("End Deployment") },
  [LEGIO_AWAIT_FIRST] = { LEGIO_ORDER_GO_FIRST, N_ ("Move First"), N_ ("Move Second") },
  [LEGIO_AWAIT_TARGETS] = { LEGIO_ORDER_END, N_ ("Take the Shots") },
  [LEGIO_AWAIT_MOVES] = { LEGIO_ORDER_END, N_ ("End Moves") },
  [LEGIO_AWAIT_EVASION] = { LEGIO_ORDER_EVADE, N_ ("Evade"), N_ ("Stand Fast") },
  [LEGIO_AWAIT_JOINERS] = { LEGIO_ORDER_END, N_ ("Fight") },
};

/* Whether the one person who plays is being asked, so that “you” can mean nobody else. */
static gboolean
asks_lone_player (const LegioSelection *selection)
{
  const LegioGame *game = selection->game;

  return legio_game_model_get_cue (selection->model) == LEGIO_CUE_HERE &&
         *game->seating.players[legio_side_other (game->position->asked)] != '\0';
}

static char *
describe_own_time (const LegioPosition *position)
{
  const guint last = position->setup->options.turn_limit;

  switch (position->awaiting)
    {
    case LEGIO_AWAIT_DEPLOYMENT:
      return g_strdup (_ ("Deploy your army"));
    case LEGIO_AWAIT_TARGETS:
      return g_strdup_printf (_ ("Turn %u of %u · Your shots"), position->turn, last);
    case LEGIO_AWAIT_MOVES:
      return g_strdup_printf (_ ("Turn %u of %u · Your move"), position->turn, last);
    case LEGIO_AWAIT_EVASION:
      return g_strdup_printf (_ ("Turn %u of %u · You may evade"), position->turn, last);
    case LEGIO_AWAIT_JOINERS:
      return g_strdup_printf (_ ("Turn %u of %u · You may join in"), position->turn, last);
    default:
      return g_strdup_printf (_ ("Turn %u of %u · Your choice"), position->turn, last);
    }
}

/* The line under the map says how it came about. */
static char *
describe_result (const LegioPosition *position)
{
  g_autofree char *winner = legio_setup_describe_side (position->setup, position->winner);

  return position->drawn ? g_strdup (_ ("The game is drawn"))
                         : g_strdup_printf (_ ("%s wins"), winner);
}

static char *
describe_time (const LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  g_autofree char *side = legio_setup_describe_side (position->setup, position->asked);
  const guint last = position->setup->options.turn_limit;

  if (asks_lone_player (selection))
    return describe_own_time (position);

  switch (position->awaiting)
    {
    case LEGIO_AWAIT_NOTHING:
      return describe_result (position);
    case LEGIO_AWAIT_DEPLOYMENT:
      return g_strdup_printf (_ ("%s deploys"), side);
    case LEGIO_AWAIT_TARGETS:
      return g_strdup_printf (_ ("Turn %u of %u · %s shoots"), position->turn, last, side);
    case LEGIO_AWAIT_MOVES:
      return g_strdup_printf (_ ("Turn %u of %u · %s moves"), position->turn, last, side);
    case LEGIO_AWAIT_EVASION:
      return g_strdup_printf (_ ("Turn %u of %u · %s may evade"), position->turn, last, side);
    case LEGIO_AWAIT_JOINERS:
      return g_strdup_printf (_ ("Turn %u of %u · %s may join in"), position->turn, last, side);
    default:
      return g_strdup_printf (_ ("Turn %u of %u · %s chooses"), position->turn, last, side);
    }
}

/* A replay names the phase that it has just shown, and not the one to come. This is an event of
 * that phase, or NULL in play and before the first turn. */
static const LegioEvent *
find_replayed (const LegioSelection *selection)
{
  const LegioPly *ply = selection->game->last;
  const LegioEvent *event;

  if (!legio_game_model_is_replaying (selection->model) || ply == NULL || ply->events->len == 0)
    return NULL;
  event = &g_array_index (ply->events, LegioEvent, 0);
  return event->phase != LEGIO_PHASE_DEPLOY ? event : NULL;
}

static char *
describe_replayed (const LegioSetup *setup, const LegioEvent *event)
{
  g_autofree char *side = legio_setup_describe_side (setup, event->mover);
  const guint last = setup->options.turn_limit;

  if (event->phase == LEGIO_PHASE_SHOOT)
    return g_strdup_printf (_ ("Turn %u of %u · Both sides shoot"), event->turn, last);
  if (event->phase == LEGIO_PHASE_MOVE)
    return g_strdup_printf (_ ("Turn %u of %u · %s moves"), event->turn, last, side);
  return g_strdup_printf (_ ("Turn %u of %u · Melees are fought"), event->turn, last);
}

/* Which of the turn's phases to mark, from 0, or −1 for none. */
static int
find_phase (const LegioPosition *position, const LegioEvent *replayed)
{
  gboolean second_half = position->mover != position->first;

  if (replayed == NULL && position->awaiting == LEGIO_AWAIT_FIRST)
    return -1;
  if (replayed != NULL)
    second_half = replayed->turn < position->turn || replayed->mover != position->first;
  return (int) (replayed != NULL ? replayed->phase : position->phase) - LEGIO_PHASE_SHOOT +
         (second_half ? PHASES_IN_A_HALF : 0);
}

static void
show_phases (LegioPhaseBar *self, const LegioPosition *position, int now)
{
  int index = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->phases),
                          position->turn > 0 && position->awaiting != LEGIO_AWAIT_NOTHING);
  LEGIO_FOREACH_CHILD (phase, self->phases)
    legio_widget_set_class (phase, "current", index++ == now);
}

static void
offer (GtkButton *button, const char *label)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (label != NULL)
    gtk_button_set_label (button, label);
}

static void
show_answers (LegioPhaseBar *self)
{
  LegioGameModel *model = legio_game_pane_get_selection (self)->model;
  const LegioPosition *position = legio_game_model_get_game (model)->position;
  const gboolean thinking = legio_job_is_running (legio_game_model_get_job (model));
  const char *labels[2] = { NULL };

  switch (legio_game_model_get_cue (model))
    {
    case LEGIO_CUE_HERE:
      labels[0] = _ (answers[position->awaiting].yes);
      labels[1] =
          answers[position->awaiting].no != NULL ? _ (answers[position->awaiting].no) : NULL;
      break;
    case LEGIO_CUE_PROGRAM:
      labels[0] = thinking ? _ ("Thinking…") : _ ("Let It Play On");
      break;
    case LEGIO_CUE_TO_SEND:
      labels[0] = _ ("Send the File…");
      labels[1] = _ ("Change Sides…");
      break;
    case LEGIO_CUE_ARRIVED:
      labels[0] = _ ("Play This Side");
      labels[1] = _ ("Send the File…");
      break;
    default:
      labels[0] =
          legio_game_model_is_replaying (model) ? _ ("Skip to the End") : _ ("Battle Report");
      labels[1] = legio_game_model_is_replaying (model) ? NULL : _ ("Play Again");
    }
  gtk_widget_set_visible (self->hint, legio_game_model_get_cue (model) == LEGIO_CUE_HERE);
  offer (self->first, labels[0]);
  offer (self->second, labels[1]);
}

static void
send_file (LegioPhaseBar *self, LegioGameModel *model)
{
  const LegioGame *game = legio_game_model_get_game (model);
  g_autofree char *title = legio_setup_describe_title (game->setup);
  /* Translators: a file's name, from a game's title and how many orders have been given. */
  g_autofree char *name = g_strdup_printf (_ ("%s, order %u"), title, game->n_plies);
  g_autofree char *stem = legio_file_stem_from_title (name);

  legio_share (GTK_WIDGET (self), legio_game_model_get_document (model), stem);
}

static void
ask_to_change_sides (LegioPhaseBar *self, LegioGameModel *model)
{
  const LegioPosition *position = legio_game_model_get_game (model)->position;
  g_autofree char *side = legio_setup_describe_side (position->setup, position->asked);

  legio_connect (legio_ask (GTK_WIDGET (self), LEGIO_UI ("game/change-sides-dialog.ui"),
                            _ ("You would be giving the orders of %s, your opponent."), side),
                 "response::change", legio_game_model_resume, model);
}

void
legio_phase_bar_answer (LegioPhaseBar *self, gboolean first)
{
  LegioGameModel *model = legio_game_pane_get_selection (self)->model;
  const LegioAwait awaiting = legio_game_model_get_game (model)->position->awaiting;
  const LegioCue cue = legio_game_model_get_cue (model);

  if (!gtk_widget_get_visible (GTK_WIDGET (first ? self->first : self->second)) ||
      legio_job_is_running (legio_game_model_get_job (model)))
    return;

  if (cue == LEGIO_CUE_HERE)
    legio_game_model_give (model, (LegioOrder){ answers[awaiting].kind, .yes = first });
  else if (legio_game_model_is_replaying (model))
    legio_game_model_replay (model, legio_game_model_get_game (model)->n_plies);
  else if (cue == LEGIO_CUE_OVER)
    gtk_widget_activate_action (GTK_WIDGET (self), first ? "win.print" : "win.play-again", NULL);
  else if (cue == (first ? LEGIO_CUE_TO_SEND : LEGIO_CUE_ARRIVED))
    send_file (self, model);
  else if (first)
    legio_game_model_resume (model);
  else
    ask_to_change_sides (self, model);
}

static void
set_up (LegioGamePane *pane, LegioSelection *selection)
{
  LegioJob *job = legio_game_model_get_job (selection->model);

  g_object_set (LEGIO_PHASE_BAR (pane)->progress, "job", job, NULL);
  legio_connect (job, "notify::running", show_answers, pane);
}

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  LegioPhaseBar *self = LEGIO_PHASE_BAR (pane);
  const LegioPosition *position = selection->game->position;
  const LegioEvent *replayed = find_replayed (selection);
  g_autofree char *title =
      replayed != NULL ? describe_replayed (position->setup, replayed) : describe_time (selection);

  gtk_label_set_text (self->title, title);
  legio_widget_set_tooltip (self->title, title);
  show_phases (self, position, find_phase (position, replayed));
  show_answers (self);
}

/* It always has room for two lines of the title, so that the map keeps its size. */
static void
measure_heading (GtkWidget *heading, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *title = gtk_widget_get_first_child (heading);

  gtk_widget_measure (title, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = 2 * *natural;
}

static void
allocate_heading (GtkWidget *heading, int width, int height, int baseline)
{
  GtkWidget *phases = gtk_widget_get_last_child (heading);
  int taken;

  gtk_widget_measure (phases, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &taken, NULL, NULL);
  if (width - taken < TITLE_WIDTH)
    taken = 0;
  gtk_widget_set_child_visible (phases, taken > 0);
  if (taken > 0)
    gtk_widget_size_allocate (phases, &(GtkAllocation){ width - taken, 0, taken, height }, -1);
  gtk_widget_allocate (gtk_widget_get_first_child (heading), width - taken, height, -1, NULL);
}

static void
legio_phase_bar_class_init (LegioPhaseBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->set_up = set_up;
  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;

  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/phase-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, title);
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, phases);
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, progress);
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, hint);
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, first);
  gtk_widget_class_bind_template_child (widget_class, LegioPhaseBar, second);
}

static void
legio_phase_bar_init (LegioPhaseBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->heading,
                                 gtk_custom_layout_new (NULL, measure_heading, allocate_heading));
}
