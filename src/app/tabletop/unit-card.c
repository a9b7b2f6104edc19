/* SPDX-License-Identifier: MIT */

#include "app/tabletop/unit-card.h"

#include "app/base/signals.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

struct _LegioUnitCard {
  LegioTabletopView parent_instance;

  GtkToggleButton *pick;
  GtkLabel *number;
  GtkImage *icon;
  GtkGrid *boxes;

  int body;
  LegioStrength shown; /* what the boxes were made for */
};

G_DEFINE_FINAL_TYPE (LegioUnitCard, legio_unit_card, LEGIO_TYPE_TABLETOP_VIEW)

#define MAX_BOXES_IN_A_ROW 6

static void
on_picked (LegioUnitCard *self)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);

  if (model != NULL)
    legio_tabletop_model_toggle (model, self->body);
}

/* Ticking a box ticks all before it, and clearing one clears all after it. */
static void
on_ticked (LegioUnitCard *self, GtkToggleButton *box)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);
  guint lost = gtk_toggle_button_get_active (box);

  for (GtkWidget *other = gtk_widget_get_prev_sibling (GTK_WIDGET (box)); other != NULL;
       other = gtk_widget_get_prev_sibling (other))
    lost++;
  if (model != NULL)
    legio_tabletop_model_declare (model, LEGIO_DECLARE_HITS, self->body, self->shown.hits - lost);
}

/* A row for each of two stands. The keyboard changes hits in the unit's view, and skips these. */
static void
make_boxes (LegioUnitCard *self, LegioStrength strength)
{
  const guint in_a_row =
      MIN (strength.stands == 2 ? (strength.hits + 1) / 2 : 4, MAX_BOXES_IN_A_ROW);

  self->shown = strength;
  legio_container_clear (self->boxes);
  for (guint i = 0; i < strength.hits; i++)
    {
      GtkWidget *box = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "window-close-symbolic",
                                     "can-focus", FALSE, NULL);

      legio_widget_set_label (box, _ ("Hit %u"), i + 1);
      legio_connect (box, "toggled", on_ticked, self);
      gtk_grid_attach (self->boxes, box, (int) (i % in_a_row), (int) (i / in_a_row), 1, 1);
    }
}

static void
update_boxes (LegioUnitCard *self, const LegioLedger *ledger)
{
  const LegioStrength strength = legio_ledger_strength (ledger, self->body);
  guint nth = 0;

  if (strength.hits != self->shown.hits || strength.stands != self->shown.stands)
    make_boxes (self, strength);
  LEGIO_FOREACH_CHILD (box, self->boxes)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (box),
                                  nth++ + ledger->bodies[self->body].hits < strength.hits);
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  LegioUnitCard *self = LEGIO_UNIT_CARD (view);
  const LegioLedger *ledger = model->tabletop->ledger;
  const LegioMusterUnit *unit;
  g_autofree char *number = NULL;
  g_autofree char *title = NULL;
  g_autofree char *status = NULL;
  g_autofree char *equipment = NULL;
  g_autofree char *tooltip = NULL;
  guint index;

  /* Its list is about to drop it. */
  if (self->body >= ledger->n_bodies)
    return;

  unit = legio_ledger_unit (ledger, self->body);
  number = legio_ledger_describe_number (ledger, self->body);
  title = legio_text_clean (legio_row_title (unit->row), FALSE);
  status = legio_ledger_describe_status (ledger, self->body);
  equipment = legio_unit_describe (unit->row->unit);
  g_object_set (self, "title", title, "text", *status != '\0' ? status : equipment, NULL);
  gtk_label_set_label (self->number, number);
  legio_image_set_arm (self->icon, unit->row->unit->arm);
  legio_widget_set_label (self->pick, "%s %s", number, title);
  tooltip = g_strjoin ("\n", title, equipment, *status != '\0' ? status : NULL, NULL);
  legio_widget_set_tooltip (self->pick, tooltip);
  legio_widget_set_class (self, "noted", *status != '\0');
  legio_widget_set_class (self, "lost", ledger->bodies[self->body].hits == 0);
  gtk_toggle_button_set_active (self->pick, legio_picks_find (model->picks, self->body, &index));
  update_boxes (self, ledger);
}

void
legio_unit_card_show (LegioUnitCard *self, LegioTabletopModel *model, int body)
{
  self->body = body;
  legio_tabletop_view_attach (self, model);
}

static void
legio_unit_card_class_init (LegioUnitCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("tabletop/unit-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioUnitCard, pick);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitCard, number);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitCard, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitCard, boxes);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
legio_unit_card_init (LegioUnitCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
