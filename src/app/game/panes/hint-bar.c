/* SPDX-License-Identifier: MIT */

#include "app/game/panes/hint-bar.h"

#include "app/game/hints.h"

struct _LegioHintBar {
  LegioGamePane parent_instance;

  GtkWidget *refused;
  GtkLabel *hint;

  char *news;
};

G_DEFINE_FINAL_TYPE (LegioHintBar, legio_hint_bar, LEGIO_TYPE_GAME_PANE)

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  g_free (LEGIO_HINT_BAR (pane)->news);
  LEGIO_HINT_BAR (pane)->news = legio_hint_describe_news (selection);
}

/* A question comes before the news, since this bar is all that a narrow window shows of either. */
static char *
describe_idleness (LegioHintBar *self, const LegioSelection *selection)
{
  if (self->news != NULL && selection->bodies->len == 0 &&
      (selection->game != legio_game_model_get_game (selection->model) ||
       legio_selection_awaits (selection, LEGIO_AWAIT_MOVES) ||
       legio_selection_awaits (selection, LEGIO_AWAIT_TARGETS)))
    return g_strdup (self->news);
  return legio_hint_describe_task (selection);
}

static void
show_selection (LegioGamePane *pane, LegioSelection *selection)
{
  LegioHintBar *self = LEGIO_HINT_BAR (pane);
  g_autofree char *intent = legio_hint_describe_intent (selection);
  g_autofree char *idle = intent == NULL ? describe_idleness (self, selection) : NULL;
  g_autofree char *place = legio_hint_describe_place (selection);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>%s%s", place, *place ? "  " : "",
                                                     intent != NULL ? intent : idle);

  gtk_label_set_markup (self->hint, markup);
  gtk_widget_set_visible (self->refused, legio_hint_is_refusal (selection));
}

static void
legio_hint_bar_finalize (GObject *object)
{
  g_free (LEGIO_HINT_BAR (object)->news);
  G_OBJECT_CLASS (legio_hint_bar_parent_class)->finalize (object);
}

static void
legio_hint_bar_class_init (LegioHintBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;
  LEGIO_GAME_PANE_CLASS (klass)->show_selection = show_selection;
  G_OBJECT_CLASS (klass)->finalize = legio_hint_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/hint-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioHintBar, refused);
  gtk_widget_class_bind_template_child (widget_class, LegioHintBar, hint);
}

static void
legio_hint_bar_init (LegioHintBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
