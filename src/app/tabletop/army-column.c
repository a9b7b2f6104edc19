/* SPDX-License-Identifier: MIT */

#include "app/tabletop/army-column.h"

#include "app/base/item.h"
#include "app/tabletop/unit-card.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "core/tabletop/score.h"

#include <glib/gi18n.h>

struct _LegioArmyColumn {
  LegioTabletopView parent_instance;

  GtkLabel *name;
  GtkProgressBar *losses;
  GListStore *bodies;

  LegioTabletopModel *model; /* borrowed */
  LegioSide side;
};

G_DEFINE_FINAL_TYPE (LegioArmyColumn, legio_army_column, LEGIO_TYPE_TABLETOP_VIEW)

static void
set_up_row (LegioArmyColumn *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (LEGIO_TYPE_UNIT_CARD, NULL));
}

static int
body_of (gpointer item)
{
  return GPOINTER_TO_INT (LEGIO_ITEM (item)->data);
}

static void
bind_row (LegioArmyColumn *self, GtkListItem *item)
{
  legio_unit_card_show (LEGIO_UNIT_CARD (gtk_list_item_get_child (item)), self->model,
                        body_of (gtk_list_item_get_item (item)));
}

/* Returns G_MAXINT past the end. */
static int
body_at (LegioArmyColumn *self, guint position)
{
  g_autoptr (LegioItem) item = g_list_model_get_item (G_LIST_MODEL (self->bodies), position);

  return item != NULL ? body_of (item) : G_MAXINT;
}

static void
on_activated (LegioArmyColumn *self, guint position)
{
  legio_tabletop_model_toggle (self->model, body_at (self, position));
}

/* It changes only the rows that differ, so that the list stays where it is scrolled to. */
static void
list_bodies (LegioArmyColumn *self, const LegioLedger *ledger)
{
  guint position = 0;

  for (int body = 0; body < ledger->n_bodies; body++)
    if (legio_ledger_lists (ledger, body) && legio_ledger_unit (ledger, body)->side == self->side)
      {
        g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

        while (body_at (self, position) < body)
          g_list_store_remove (self->bodies, position);
        if (body_at (self, position) != body)
          g_list_store_insert (self->bodies, position,
                               legio_items_add (added, GINT_TO_POINTER (body)));
        position++;
      }
  while (body_at (self, position) != G_MAXINT)
    g_list_store_remove (self->bodies, position);
}

static char *
describe_loss (const LegioLedger *ledger, LegioSide side)
{
  const LegioMuster *muster = ledger->muster;
  g_autofree char *share = legio_measure_describe_share (
      muster->rules->measure, legio_ledger_loss (ledger, side), muster->points[side]);

  if (!muster->refereed)
    /* Translators: such as "31 of 281 points". */
    return g_strdup_printf (_ ("Lost %s"), share);
  if (legio_ledger_is_broken (ledger, side))
    return g_strdup_printf (_ ("Lost %s · broken"), share);
  return g_strdup_printf (_ ("Lost %s · breaks at %s"), share,
                          legio_points_local (legio_ledger_breaking_loss (ledger, side)));
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  LegioArmyColumn *self = LEGIO_ARMY_COLUMN (view);
  const LegioLedger *ledger = model->tabletop->ledger;
  const double share = (double) legio_ledger_loss (ledger, self->side) /
                       (double) MAX (legio_ledger_breaking_loss (ledger, self->side), 1);
  g_autofree char *loss = describe_loss (ledger, self->side);

  g_object_set (self, "title", ledger->muster->names[self->side], "text", loss, NULL);
  legio_widget_set_tooltip (self->name, ledger->muster->names[self->side]);
  gtk_progress_bar_set_fraction (self->losses, MIN (share, 1));
  legio_widget_set_class (self, "broken", legio_ledger_is_broken (ledger, self->side));
  list_bodies (self, ledger);
}

void
legio_army_column_show (LegioArmyColumn *self, LegioTabletopModel *model, LegioSide side)
{
  self->model = model;
  self->side = side;
  legio_tabletop_view_attach (self, model);
}

static void
legio_army_column_class_init (LegioArmyColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;

  g_type_ensure (LEGIO_TYPE_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("tabletop/army-column.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmyColumn, name);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyColumn, losses);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyColumn, bodies);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
}

static void
legio_army_column_init (LegioArmyColumn *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
