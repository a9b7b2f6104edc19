/* SPDX-License-Identifier: MIT */

#include "app/tabletop/game-corrections.h"

#include "app/widgets/descriptions.h"
#include "core/tabletop/score.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LegioGameCorrections {
  LegioTabletopView parent_instance;

  GtkGrid *time;
  GtkSpinButton *turn;
  GtkDropDown *first;
  GtkDropDown *mover;
  GtkDropDown *phase;
  GtkSpinButton *turn_limit;
  GtkSpinButton *break_point;
  GtkLabel *south_label;
  GtkSpinButton *south_loss;
  GtkLabel *north_label;
  GtkSpinButton *north_loss;
  GtkWidget *resume;
  GtkWidget *concessions;
  GtkWidget *south_concedes;
  GtkLabel *south_concedes_label;
  GtkWidget *north_concedes;
  GtkLabel *north_concedes_label;
};

G_DEFINE_FINAL_TYPE (LegioGameCorrections, legio_game_corrections, LEGIO_TYPE_TABLETOP_VIEW)

static void
close_popover (LegioGameCorrections *self)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER)));
}

static void
add_if_changed (GPtrArray *declarations, LegioDeclarationKind kind, LegioPoints before,
                LegioPoints after)
{
  if (before != after)
    g_ptr_array_add (declarations, legio_declaration_new (kind, LEGIO_NO_BODY, after));
}

/* In hundredths, with whatever has been typed and not yet entered. */
static LegioPoints
read_spin (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return llround (gtk_spin_button_get_value (spin) * LEGIO_POINT);
}

static void
on_apply (LegioGameCorrections *self)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);
  const LegioLedger *ledger = model->tabletop->ledger;
  const LegioSide first = gtk_drop_down_get_selected (self->first);
  const LegioTableTime time = { read_spin (self->turn) / LEGIO_POINT,
                                gtk_drop_down_get_selected (self->mover),
                                LEGIO_PHASE_SHOOT + gtk_drop_down_get_selected (self->phase) };
  g_autoptr (GPtrArray) all =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_declaration_free);

  /* A change of who moves first changes the mover too, and here the form says who that is. */
  add_if_changed (all, LEGIO_DECLARE_FIRST, ledger->first, first);
  if (time.turn != ledger->turn || time.phase != ledger->phase ||
      (time.mover == first) != (ledger->mover == ledger->first))
    {
      LegioDeclaration *correction = legio_declaration_new (LEGIO_DECLARE_TIME, LEGIO_NO_BODY, 0);

      correction->time = time;
      g_ptr_array_add (all, correction);
    }
  add_if_changed (all, LEGIO_DECLARE_TURN_LIMIT, ledger->options.turn_limit,
                  read_spin (self->turn_limit) / LEGIO_POINT);
  add_if_changed (all, LEGIO_DECLARE_BREAK_POINT, ledger->options.break_point,
                  read_spin (self->break_point) / LEGIO_POINT);
  add_if_changed (all, LEGIO_DECLARE_SOUTH_LOSS, legio_ledger_loss (ledger, LEGIO_SIDE_SOUTH),
                  read_spin (self->south_loss));
  add_if_changed (all, LEGIO_DECLARE_NORTH_LOSS, legio_ledger_loss (ledger, LEGIO_SIDE_NORTH),
                  read_spin (self->north_loss));
  close_popover (self);
  legio_tabletop_model_declare_all (model, all);
}

static void
on_concede (LegioGameCorrections *self, GtkWidget *button)
{
  close_popover (self);
  legio_tabletop_model_declare (
      legio_tabletop_view_get_model (self), LEGIO_DECLARE_CONCESSION, LEGIO_NO_BODY,
      button == self->south_concedes ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH);
}

static void
on_resume (LegioGameCorrections *self)
{
  close_popover (self);
  legio_tabletop_model_declare (legio_tabletop_view_get_model (self), LEGIO_DECLARE_RESUME,
                                LEGIO_NO_BODY, 0);
}

static void
offer (GtkDropDown *choice, const char *const *names, guint chosen)
{
  GListModel *list = gtk_drop_down_get_model (choice);

  gtk_string_list_splice (GTK_STRING_LIST (list), 0, g_list_model_get_n_items (list), names);
  gtk_drop_down_set_selected (choice, chosen);
}

static void
show_side (const LegioLedger *ledger, LegioSide side, GtkLabel *label, GtkSpinButton *loss,
           GtkLabel *concession)
{
  g_autofree char *lost = g_strdup_printf (_ ("Lost by %s"), ledger->muster->names[side]);
  g_autofree char *concedes = g_strdup_printf (_ ("%s Concedes"), ledger->muster->names[side]);

  gtk_label_set_label (label, lost);
  legio_widget_set_label (loss, "%s", lost);
  gtk_spin_button_set_range (loss, 0, (double) ledger->muster->points[side] / LEGIO_POINT);
  gtk_spin_button_set_value (loss, (double) legio_ledger_loss (ledger, side) / LEGIO_POINT);
  gtk_label_set_label (concession, concedes);
  legio_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (concession)), "%s", concedes);
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  LegioGameCorrections *self = LEGIO_GAME_CORRECTIONS (view);
  const LegioLedger *ledger = model->tabletop->ledger;
  const char *const sides[] = { ledger->muster->names[LEGIO_SIDE_SOUTH],
                                ledger->muster->names[LEGIO_SIDE_NORTH], NULL };
  const char *const phases[] = { _ ("Shooting"), _ ("Moving"), _ ("Melee"), NULL };

  /* It is attached again each time that its popover opens. */
  if (!gtk_widget_get_visible (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER)))
    return;

  offer (self->first, sides, ledger->first);
  offer (self->mover, sides, ledger->mover);
  offer (self->phase, phases, ledger->phase - LEGIO_PHASE_SHOOT);
  gtk_spin_button_set_value (self->turn, ledger->turn);
  gtk_spin_button_set_value (self->turn_limit, ledger->options.turn_limit);
  gtk_spin_button_set_value (self->break_point, ledger->options.break_point);
  show_side (ledger, LEGIO_SIDE_SOUTH, self->south_label, self->south_loss,
             self->south_concedes_label);
  show_side (ledger, LEGIO_SIDE_NORTH, self->north_label, self->north_loss,
             self->north_concedes_label);
  gtk_widget_set_visible (GTK_WIDGET (self->time), ledger->muster->refereed);
  gtk_widget_set_visible (self->resume, ledger->ending == LEGIO_ENDING_CONCESSION);
  gtk_widget_set_visible (self->concessions,
                          ledger->muster->refereed && ledger->ending == LEGIO_ENDING_NONE);
}

static void
legio_game_corrections_class_init (LegioGameCorrectionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("tabletop/game-corrections.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, time);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, turn);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, first);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, mover);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, phase);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, turn_limit);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, break_point);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, south_label);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, south_loss);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, north_label);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, north_loss);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, resume);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, concessions);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, south_concedes);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, south_concedes_label);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, north_concedes);
  gtk_widget_class_bind_template_child (widget_class, LegioGameCorrections, north_concedes_label);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_concede);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
}

static void
legio_game_corrections_init (LegioGameCorrections *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
