/* SPDX-License-Identifier: MIT */

#include "app/start/recent-card.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"

struct _LegioRecentCard {
  GtkButton parent_instance;

  GtkLabel *name;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (LegioRecentCard, legio_recent_card, GTK_TYPE_BUTTON)

GtkWidget *
legio_recent_card_new (const LegioItem *item)
{
  LegioRecentCard *self = g_object_new (LEGIO_TYPE_RECENT_CARD, NULL);

  gtk_label_set_text (self->name, item->title);
  gtk_label_set_text (self->detail, item->subtitle);
  legio_widget_set_tooltip (self->name, item->title);
  legio_widget_set_tooltip (self->detail, item->subtitle);
  legio_widget_set_label (self, "%s, %s", item->title, item->subtitle);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", item->action_target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), item->action_name);
  return GTK_WIDGET (self);
}

static void
legio_recent_card_class_init (LegioRecentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/recent-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRecentCard, name);
  gtk_widget_class_bind_template_child (widget_class, LegioRecentCard, detail);
}

static void
legio_recent_card_init (LegioRecentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
