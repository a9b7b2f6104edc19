/* SPDX-License-Identifier: MIT */

#include "app/game/panes/story-pane.h"

#include "app/base/item.h"
#include "app/game/panes/note.h"
#include "core/game/advice/advice-words.h"
#include "core/game/advice/timeline.h"

/* What the story was like after one order. */
typedef struct {
  guint n_items;
  const LegioEvent *last; /* that is told, or NULL */
} Bookmark;

struct _LegioStoryPane {
  LegioGamePane parent_instance;

  GtkListView *list;
  GListStore *items;

  LegioGame *game;    /* that is told */
  GArray *bookmarks;  /* one before its first order, and one after each */
  gboolean following; /* the newest line is kept in view */
  guint idle;
};

G_DEFINE_FINAL_TYPE (LegioStoryPane, legio_story_pane, LEGIO_TYPE_GAME_PANE)

/* Where each unit deployed is plain from the map. */
static void
tell_ply (const LegioSetup *setup, const LegioPly *ply, GPtrArray *items, const LegioEvent **last)
{
  g_autoptr (GPtrArray) lines = legio_story_tell (setup, ply->events);

  LEGIO_FOREACH (LegioStoryLine, line, lines)
    {
      const LegioEvent *event = line->events;
      LegioItem *item;

      if (event->kind == LEGIO_EVENT_DEPLOY)
        continue;
      if (*last == NULL || event->turn != (*last)->turn || event->mover != (*last)->mover ||
          event->phase != (*last)->phase)
        legio_items_add (items, NULL)->title =
            legio_setup_describe_time (setup, event->turn, event->mover, event->phase);

      item = legio_items_add (items, event);
      item->subtitle = legio_story_line_explain (setup, line);
      item->title = g_steal_pointer (&line->text);
      *last = event;
    }
}

static gboolean
scroll_to_end (gpointer data)
{
  LegioStoryPane *self = data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  self->idle = 0;
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return G_SOURCE_REMOVE;
}

/* The list's height is only an estimate until its last rows are laid out, so this follows it. An
 * ordinary idle would wait for as long as the map is animated on a slow machine. */
static void
on_height_changed (LegioStoryPane *self)
{
  if (self->following && self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end, self, NULL);
}

/* Until the next layout the adjustment has the old rows' height, so this goes by the last row. */
static void
follow (LegioStoryPane *self)
{
  const guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->items));

  self->following = TRUE;
  g_clear_handle_id (&self->idle, g_source_remove);
  if (n_items > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", n_items - 1);
}

/* The story stays where it is once the player turns to it, until the next order. */
static void
stop_following (LegioStoryPane *self)
{
  self->following = FALSE;
}

/* GTK 4.8 goes on showing rows that are gone, if hundreds go at once while it has the model. */
static void
replace_from (LegioStoryPane *self, guint first, GPtrArray *items)
{
  g_autoptr (GtkSelectionModel) model = g_object_ref (gtk_list_view_get_model (self->list));
  const guint n_gone = g_list_model_get_n_items (G_LIST_MODEL (self->items)) - first;

  if (n_gone > 0)
    gtk_list_view_set_model (self->list, NULL);
  g_list_store_splice (self->items, first, n_gone, items->pdata, items->len);
  gtk_list_view_set_model (self->list, model);
}

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  LegioStoryPane *self = LEGIO_STORY_PANE (pane);
  g_autoptr (LegioGame) before = self->game;
  g_autoptr (GPtrArray) plies = legio_game_list_plies (selection->game);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const guint shared = before != NULL ? legio_games_count_shared (before, selection->game) : 0;
  const Bookmark kept = g_array_index (self->bookmarks, Bookmark, shared);
  Bookmark bookmark = kept;

  self->game = legio_game_ref (selection->game);
  g_array_set_size (self->bookmarks, shared + 1);
  for (guint i = shared; i < plies->len; i++)
    {
      tell_ply (self->game->setup, plies->pdata[i], items, &bookmark.last);
      bookmark.n_items = kept.n_items + items->len;
      g_array_append_val (self->bookmarks, bookmark);
    }
  replace_from (self, kept.n_items, items);
  follow (self);
}

static void
set_up (LegioGamePane *pane, LegioSelection *selection)
{
  g_autoptr (GtkListItemFactory) factory = legio_note_factory_new (TRUE);

  gtk_list_view_set_factory (LEGIO_STORY_PANE (pane)->list, factory);
}

static void
legio_story_pane_dispose (GObject *object)
{
  LegioStoryPane *self = LEGIO_STORY_PANE (object);

  self->following = FALSE;
  g_clear_handle_id (&self->idle, g_source_remove);
  G_OBJECT_CLASS (legio_story_pane_parent_class)->dispose (object);
}

static void
legio_story_pane_finalize (GObject *object)
{
  LegioStoryPane *self = LEGIO_STORY_PANE (object);

  g_clear_pointer (&self->game, legio_game_unref);
  g_array_unref (self->bookmarks);
  G_OBJECT_CLASS (legio_story_pane_parent_class)->finalize (object);
}

static void
legio_story_pane_class_init (LegioStoryPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->set_up = set_up;
  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;
  G_OBJECT_CLASS (klass)->dispose = legio_story_pane_dispose;
  G_OBJECT_CLASS (klass)->finalize = legio_story_pane_finalize;

  g_type_ensure (LEGIO_TYPE_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/story-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioStoryPane, list);
  gtk_widget_class_bind_template_child (widget_class, LegioStoryPane, items);
  gtk_widget_class_bind_template_callback (widget_class, on_height_changed);
  gtk_widget_class_bind_template_callback (widget_class, stop_following);
}

static void
legio_story_pane_init (LegioStoryPane *self)
{
  self->bookmarks = g_array_new (FALSE, TRUE, sizeof (Bookmark));
  g_array_set_size (self->bookmarks, 1);
  gtk_widget_init_template (GTK_WIDGET (self));
}
