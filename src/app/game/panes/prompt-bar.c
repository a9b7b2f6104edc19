/* SPDX-License-Identifier: MIT */

#include "app/game/panes/prompt-bar.h"

#include "app/game/prompts.h"
#include "core/game/advice/advice-words.h"

#include <glib/gi18n.h>

/* The bar keeps its height as the pointer moves, but grows for a long hint in a narrow window. */
#define PROMPT_LINES 2
#define HINT_LINES 4

struct _LegioPromptBar {
  LegioGamePane parent_instance;

  GtkWidget *refused;
  GtkLabel *prompt;
  GtkWidget *take_hint;
  GtkWidget *zoom;

  char *news;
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
describe_idleness (LegioPromptBar *self, const LegioSelection *selection)
{
  if (self->news != NULL && selection->bodies->len == 0 &&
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
  g_autofree char *idle = intent == NULL ? describe_idleness (self, selection) : NULL;
  g_autofree char *place = selection->hint != NULL ? describe_hinted (selection)
                                                   : legio_prompt_describe_place (selection);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>%s%s", place, *place ? "  " : "",
                                                     intent != NULL ? intent : idle);

  gtk_label_set_lines (self->prompt, selection->hint != NULL ? HINT_LINES : PROMPT_LINES);
  gtk_label_set_markup (self->prompt, markup);
  gtk_widget_set_visible (self->refused, legio_prompt_is_refusal (selection));
  gtk_widget_set_visible (self->take_hint, selection->hint != NULL && selection->hint->has_order);
  gtk_widget_set_visible (self->zoom, selection->hint == NULL);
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
  gtk_widget_class_bind_template_child (widget_class, LegioPromptBar, zoom);
}

static void
legio_prompt_bar_init (LegioPromptBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
