/* SPDX-License-Identifier: MIT */

#include "app/start/army-card.h"

#include "app/base/resources.h"
#include "app/widgets/makeup-bar.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

static void
add_share (GtkBox *legend, const LegioShare *share)
{
  GtkWidget *item = legio_build (LEGIO_UI ("start/share.ui"));
  g_autofree char *percent = g_strdup_printf ("%u%%", share->percent);

  legio_image_set_arm (legio_find_part (item, "icon"), share->arm);
  gtk_label_set_text (legio_find_part (item, "percent"), percent);
  legio_widget_set_tooltip (item, share->arm->name);
  gtk_box_append (legend, item);
}

static void
show_makeup (GtkWidget *card, const LegioRoster *roster)
{
  g_autoptr (GArray) shares = legio_makeup_read (roster);

  legio_makeup_bar_show (legio_find_part (card, "bar"), shares, LEGIO_NO_LIMIT);
  for (guint i = 0; i < shares->len; i++)
    add_share (legio_find_part (card, "legend"), &g_array_index (shares, LegioShare, i));
}

/* A list with no counts is a choice of troops, and has no size. */
static char *
describe_size (const LegioRoster *roster)
{
  const guint choices = roster->army->troops->len;

  if (legio_roster_units (roster) > 0)
    return legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
  return g_strdup_printf (ngettext ("%u choice", "%u choices", choices), choices);
}

GtkWidget *
legio_army_card_new (const LegioArmy *army)
{
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autofree char *points = describe_size (roster);
  GtkWidget *card;

  g_type_ensure (LEGIO_TYPE_MAKEUP_BAR);
  card = legio_build (LEGIO_UI ("start/army-card.ui"));
  gtk_label_set_text (legio_find_part (card, "name"), army->name);
  legio_label_sync (legio_find_part (card, "dates"),
                    army->list->dates != NULL ? army->list->dates : "");
  gtk_label_set_text (legio_find_part (card, "points"), points);
  show_makeup (card, roster);

  legio_widget_set_label (card, "%s, %s", army->name, points);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", army->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "win.new-roster");
  return card;
}

char *
legio_army_card_keywords (const LegioArmy *army)
{
  GString *words = g_string_new (army->name);

  g_string_append_printf (words, " %s %s", army->list->base->name,
                          army->list->dates != NULL ? army->list->dates : "");
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    g_string_append_printf (words, " %s", troop->name);
  return g_string_free (words, FALSE);
}
