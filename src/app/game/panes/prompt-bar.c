/* SPDX-License-Identifier: MIT */

#include "app/game/panes/prompt-bar.h"

#include "app/game/prompts.h"
#include "core/game/advice/advice-words.h"

#include <glib/gi18n.h>

/* In characters. A bar that is narrower than this has three lines, and not two. */
#define WIDE_ENOUGH 105

/* In pixels: what the style sheet puts above and below the text. */
#define PADDING 9

struct _LegioPromptBar {
  LegioGamePane parent_instance;

  GtkWidget *row;
  GtkWidget *refused;
  GtkScrolledWindow *scroller;
  GtkLabel *prompt;
  GtkWidget *take_hint;

  char *news;
  gboolean tells_news;
  gboolean may_rise;
};

G_DEFINE_FINAL_TYPE (LegioPromptBar, legio_prompt_bar, LEGIO_TYPE_GAME_PANE)

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  g_free (LEGIO_PROMPT_BAR (pane)->news);
  LEGIO_PROMPT_BAR (pane)->news = legio_prompt_describe_news (selection);
}

/* A question comes before the news, since this bar is all that a narrow window shows of either. */
static char *
describe_task_or_news (LegioPromptBar *self, const LegioSelection *selection)
{
  if (self->tells_news && self->news != NULL && selection->bodies->len == 0 &&
      (selection->game != legio_game_model_get_game (selection->model) ||
       legio_selection_awaits (selection, LEGIO_AWAIT_MOVES) ||
       legio_selection_awaits (selection, LEGIO_AWAIT_TARGETS)))
    return g_strdup (self->news);
  return legio_prompt_describe_task (selection);
}

static char *
describe_hinted (const LegioSelection *selection)
{
  const int body = legio_selection_get_body (selection);

  return legio_selection_commands (selection, body)
             ? legio_body_describe_name (selection->game->position, body)
             : g_strdup (_ ("Hint"));
}

static void
show_selection (LegioGamePane *pane, LegioSelection *selection)
{
  LegioPromptBar *self = LEGIO_PROMPT_BAR (pane);
  g_autofree char *intent = legio_prompt_describe_intent (selection);
  g_autofree char *idle = intent == NULL ? describe_task_or_news (self, selection) : NULL;
  g_autofree char *place = selection->hint != NULL ? describe_hinted (selection)
                                                   : legio_prompt_describe_place (selection);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>%s%s", place, *place ? "  " : "",
                                                     intent != NULL ? intent : idle);

  gtk_label_set_markup (self->prompt, markup);
  gtk_widget_set_visible (self->refused, legio_prompt_is_refusal (selection));
  gtk_widget_set_visible (self->take_hint, selection->hint != NULL && selection->hint->has_order);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  /* Where it covers the map, it must not take the pointer from the cell that it describes. */
  self->may_rise = intent != NULL;
  gtk_widget_set_can_target (self->row, intent == NULL || selection->hint != NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
legio_prompt_bar_set_tells_news (LegioPromptBar *self, gboolean tells_news)
{
  self->tells_news = tells_news;
  show_selection (LEGIO_GAME_PANE (self), legio_game_pane_get_selection (self));
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  LegioPromptBar *self = LEGIO_PROMPT_BAR (widget);
  g_autoptr (PangoLayout) sample = gtk_widget_create_pango_layout (widget, "x");
  int letter;
  int line;

  pango_layout_get_pixel_size (sample, &letter, &line);
  gtk_widget_measure (self->row, orientation, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = MAX (*minimum, (for_size >= WIDE_ENOUGH * letter ? 2 : 3) * line + PADDING);
  *natural = *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LegioPromptBar *self = LEGIO_PROMPT_BAR (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  int hidden;

  gtk_widget_allocate (self->row, width, height, -1, NULL);
  hidden = (int) (gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_page_size (scroll));
  if (self->may_rise && hidden > 0)
    gtk_widget_size_allocate (self->row, &(GtkAllocation){ 0, -hidden, width, height + hidden },
                              -1);
}

static void
legio_prompt_bar_finalize (GObject *object)
{
  g_free (LEGIO_PROMPT_BAR (object)->news);
  G_OBJECT_CLASS (legio_prompt_bar_parent_class)->finalize (object);
}

static void
legio_prompt_bar_class_init (LegioPromptBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;
  LEGIO_GAME_PANE_CLASS (klass)->show_selection = show_selection;
  G_OBJECT_CLASS (klass)->finalize = legio_prompt_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/prompt-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPromptBar, refused);
  gtk_widget_class_bind_template_child (widget_class, LegioPromptBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, LegioPromptBar, take_hint);
  gtk_widget_class_bind_template_child (widget_class, LegioPromptBar, row);
  gtk_widget_class_bind_template_child (widget_class, LegioPromptBar, scroller);
}

static void
legio_prompt_bar_init (LegioPromptBar *self)
{
  self->tells_news = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
