/* SPDX-License-Identifier: MIT */

#include "app/playtest/battle-list.h"

#include "app/base/item.h"
#include "app/widgets/text-row.h"
#include "core/base/text.h"
#include "core/battlefield/battle-words.h"
#include "core/playtest/playtest-words.h"

#include <glib/gi18n.h>

/* The first choice of each drop-down. */
#define ANY 0

/* In a drop-down, which is as wide as its choice. */
#define LONGEST_NAME 36

struct _LegioBattleList {
  GtkBox parent_instance;

  GtkDropDown *opponent;
  GtkDropDown *result; /* after ANY, from won to lost */
  GtkStringList *names;
  GListStore *battles; /* of LegioItem, whose data is an index */

  LegioPlaytest *playtest;
  guint n_filtered; /* how many of its battles the list has been brought up to */
};

G_DEFINE_FINAL_TYPE (LegioBattleList, legio_battle_list, GTK_TYPE_BOX)
LEGIO_DEFINE_TEXT_ROW (LegioPlayedRow, played_row_type, "playtest/played-row.ui", FALSE)

static gboolean
is_wanted (LegioBattleList *self, LegioPlayedBattle battle)
{
  const guint opponent = gtk_drop_down_get_selected (self->opponent);
  const guint result = gtk_drop_down_get_selected (self->result);

  return (opponent == ANY || opponent == battle.opponent + 1) &&
         (result == ANY || result == LEGIO_N_OUTCOMES - battle.outcome);
}

static void
add_new_battles (LegioBattleList *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const guint n_battles =
      self->playtest != NULL ? legio_playtest_count_battles (self->playtest) : 0;

  for (; self->n_filtered < n_battles; self->n_filtered++)
    if (is_wanted (self, legio_playtest_get_battle (self->playtest, self->n_filtered)))
      legio_items_add (items, GUINT_TO_POINTER (self->n_filtered));
  g_list_store_splice (self->battles, g_list_model_get_n_items (G_LIST_MODEL (self->battles)), 0,
                       items->pdata, items->len);
}

static void
filter_again (LegioBattleList *self)
{
  g_list_store_remove_all (self->battles);
  self->n_filtered = 0;
  add_new_battles (self);
}

static char *
shorten_title (const LegioRoster *roster)
{
  g_autofree char *title = legio_text_clean (legio_roster_title (roster), FALSE);

  if (g_utf8_strlen (title, -1) <= LONGEST_NAME)
    return g_steal_pointer (&title);
  *g_utf8_offset_to_pointer (title, LONGEST_NAME - 1) = '\0';
  return g_strconcat (title, "…", NULL);
}

static void
list_opponents (LegioBattleList *self)
{
  const guint n_names = g_list_model_get_n_items (G_LIST_MODEL (self->names));

  gtk_drop_down_set_selected (self->opponent, ANY);
  gtk_string_list_splice (self->names, ANY + 1, n_names - 1, NULL);
  LEGIO_FOREACH (const LegioOpponent, opponent, self->playtest->opponents)
    gtk_string_list_take (self->names, shorten_title (opponent->roster));
}

void
legio_battle_list_show (LegioBattleList *self, const LegioPlaytest *playtest)
{
  g_autoptr (LegioPlaytest) before = g_steal_pointer (&self->playtest);

  if (playtest != NULL && before != NULL && legio_playtest_continues (playtest, before))
    {
      self->playtest = legio_playtest_ref (playtest);
      add_new_battles (self);
      return;
    }

  filter_again (self);
  if (playtest == NULL)
    return;
  self->playtest = legio_playtest_ref (playtest);
  list_opponents (self);
  add_new_battles (self);
}

static void
set_up_row (LegioBattleList *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (played_row_type (), NULL));
}

static void
bind_row (LegioBattleList *self, GtkListItem *item)
{
  const guint index = GPOINTER_TO_UINT (LEGIO_ITEM (gtk_list_item_get_item (item))->data);
  const LegioPlaytest *playtest = self->playtest;
  const LegioPlayedBattle battle = legio_playtest_get_battle (playtest, index);
  const LegioOpponent *opponent = playtest->opponents->pdata[battle.opponent];
  const LegioTerrainType *type =
      playtest->terrain->types->pdata[legio_pairing_terrain_type (playtest->terrain, battle.seed)];
  const char *const versions[] = { _ ("This version"), _ ("The other version") };
  g_autofree char *title = legio_text_clean (legio_roster_title (opponent->roster), FALSE);
  g_autofree char *seed = g_strdup_printf (_ ("Seed %u"), battle.seed);
  g_autofree char *detail = g_strjoin (
      " · ", seed, type->name, legio_grid_shape_name (legio_pairing_grid_shape (battle.seed)),
      legio_side_name (legio_pairing_side (battle.seed)),
      legio_playtest_compares (playtest) ? versions[battle.entrant] : NULL, NULL);

  g_object_set (gtk_list_item_get_child (item), "title", title, "detail", detail, "text",
                legio_battle_outcome_name (battle.outcome), "target", g_variant_new_uint32 (index),
                NULL);
}

static void
legio_battle_list_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_BATTLE_LIST (object)->playtest, legio_playtest_unref);
  G_OBJECT_CLASS (legio_battle_list_parent_class)->finalize (object);
}

static void
legio_battle_list_class_init (LegioBattleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_battle_list_finalize;

  g_type_ensure (LEGIO_TYPE_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("playtest/battle-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBattleList, opponent);
  gtk_widget_class_bind_template_child (widget_class, LegioBattleList, result);
  gtk_widget_class_bind_template_child (widget_class, LegioBattleList, names);
  gtk_widget_class_bind_template_child (widget_class, LegioBattleList, battles);
  gtk_widget_class_bind_template_callback (widget_class, filter_again);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
legio_battle_list_init (LegioBattleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
