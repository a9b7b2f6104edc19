/* SPDX-License-Identifier: MIT */

#include "app/tabletop/unit-view.h"

#include "app/widgets/wrap-box.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "core/tabletop/words.h"

struct _LegioUnitView {
  LegioTabletopView parent_instance;

  GtkSpinButton *hits;
  GtkWidget *actions;
  GtkWidget *open;
  GtkWidget *close;
  GtkWidget *evade;
  GtkWidget *leave;
  GtkWidget *alone;
  GtkWidget *surrender;
  GtkCheckButton *barred;
};

G_DEFINE_FINAL_TYPE (LegioUnitView, legio_unit_view, LEGIO_TYPE_TABLETOP_VIEW)

static void
declare (LegioUnitView *self, LegioDeclarationKind kind, LegioPoints value)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);

  if (model != NULL && model->picks->len == 1)
    legio_tabletop_model_declare (model, kind, g_array_index (model->picks, int, 0), value);
}

static void
on_action (LegioUnitView *self, GtkWidget *button)
{
  GtkWidget *const buttons[] = {
    [LEGIO_DECLARE_OPEN] = self->open,           [LEGIO_DECLARE_CLOSE] = self->close,
    [LEGIO_DECLARE_EVADE] = self->evade,         [LEGIO_DECLARE_LEAVE] = self->leave,
    [LEGIO_DECLARE_SURRENDER] = self->surrender, [LEGIO_DECLARE_JOIN] = self->alone,
  };

  for (guint kind = 0; kind < G_N_ELEMENTS (buttons); kind++)
    if (buttons[kind] == button)
      declare (self, kind, 0);
}

static void
on_hits (LegioUnitView *self)
{
  declare (self, LEGIO_DECLARE_HITS, gtk_spin_button_get_value_as_int (self->hits));
}

static void
on_barred (LegioUnitView *self)
{
  declare (self, LEGIO_DECLARE_BARRED, gtk_check_button_get_active (self->barred));
}

static void
update_actions (LegioUnitView *self, const LegioLedger *ledger, int body)
{
  const LegioLedgerBody *state = &ledger->bodies[body];
  const gboolean fights = !legio_ledger_unit (ledger, body)->commander;

  gtk_widget_set_visible (self->actions, ledger->muster->refereed && state->hits > 0);
  gtk_widget_set_visible (self->open, legio_ledger_can_open (ledger, body));
  gtk_widget_set_visible (self->close, state->open);
  gtk_widget_set_visible (self->evade, state->open);
  gtk_widget_set_visible (self->leave, legio_ledger_in_contact (ledger, body, LEGIO_NO_BODY));
  gtk_widget_set_visible (self->alone, state->with != LEGIO_NO_BODY);
  gtk_widget_set_visible (self->surrender, fights);
  g_object_set (self->barred, "visible", fights, "active", legio_ledger_is_barred (ledger, body),
                NULL);
}

static void
show_unit (LegioUnitView *self, const LegioLedger *ledger, int body)
{
  const LegioUnitState state = legio_ledger_state (ledger, body);
  g_autoptr (GPtrArray) stats = legio_stats_read (&state);
  g_autofree char *name = legio_ledger_describe_body (ledger, body);
  g_autofree char *equipment = legio_unit_describe (state.unit);
  g_autofree char *line = legio_stats_describe_line (stats);
  g_autofree char *text = g_strjoin ("\n", equipment, line, NULL);

  g_object_set (self, "title", name, "text", text, NULL);
  gtk_spin_button_set_range (self->hits, 0, legio_ledger_strength (ledger, body).hits);
  gtk_spin_button_set_value (self->hits, ledger->bodies[body].hits);
  update_actions (self, ledger, body);
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  gtk_widget_set_visible (GTK_WIDGET (view), model->picks->len == 1);
  if (model->picks->len == 1)
    show_unit (LEGIO_UNIT_VIEW (view), model->tabletop->ledger,
               g_array_index (model->picks, int, 0));
}

static void
legio_unit_view_class_init (LegioUnitViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("tabletop/unit-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, hits);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, actions);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, open);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, close);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, evade);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, leave);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, alone);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, surrender);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitView, barred);
  gtk_widget_class_bind_template_callback (widget_class, on_action);
  gtk_widget_class_bind_template_callback (widget_class, on_barred);
  gtk_widget_class_bind_template_callback (widget_class, on_hits);
}

static void
legio_unit_view_init (LegioUnitView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
