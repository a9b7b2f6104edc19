/* SPDX-License-Identifier: MIT */

#include "app/start/army-card.h"

#include "app/base/resources.h"
#include "app/start/share-label.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/makeup-bar.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _LegioArmyCard {
  GtkButton parent_instance;

  GtkLabel *name;
  GtkWidget *suggestion;
  GtkLabel *dates;
  GtkLabel *points;
  LegioMakeupBar *bar;
  LegioWrapBox *legend;
};

G_DEFINE_FINAL_TYPE (LegioArmyCard, legio_army_card, GTK_TYPE_BUTTON)

/* A list with no counts is a choice of troops, and has no size. */
static char *
describe_size (const LegioRoster *roster)
{
  const guint choices = roster->army->troops->len;

  if (legio_roster_units (roster) > 0)
    return legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
  return g_strdup_printf (ngettext ("%u choice", "%u choices", choices), choices);
}

/* The author tells a friend's list from the player's own of the same name. */
static char *
describe_origin (const LegioList *list)
{
  if (list->dates != NULL && list->author != NULL)
    return g_strdup_printf ("%s · %s", list->dates, list->author);
  return g_strdup (list->dates != NULL ? list->dates : list->author);
}

GtkWidget *
legio_army_card_new (const LegioArmy *army)
{
  LegioArmyCard *self = g_object_new (LEGIO_TYPE_ARMY_CARD, NULL);
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autoptr (GArray) shares = legio_makeup_read (roster);
  g_autofree char *points = describe_size (roster);
  g_autofree char *description = legio_army_describe (army);
  g_autofree char *origin = describe_origin (army->list);

  gtk_label_set_text (self->name, army->name);
  gtk_widget_set_visible (self->suggestion, army->list->suggestion);
  gtk_label_set_text (self->dates, origin);
  if (army->list->author != NULL)
    legio_widget_set_tooltip (self->dates, origin);
  gtk_label_set_text (self->points, points);
  legio_makeup_bar_show (self->bar, shares, LEGIO_NO_LIMIT);
  for (guint i = 0; i < shares->len; i++)
    legio_wrap_box_append (self->legend,
                           legio_share_label_new (&g_array_index (shares, LegioShare, i)));

  legio_widget_set_label (self, "%s, %s", description, points);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", army->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.new-roster");
  return GTK_WIDGET (self);
}

static void
legio_army_card_class_init (LegioArmyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_MAKEUP_BAR);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/army-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmyCard, name);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyCard, suggestion);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyCard, dates);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyCard, points);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyCard, bar);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyCard, legend);
}

static void
legio_army_card_init (LegioArmyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
