/* SPDX-License-Identifier: MIT */

#include "app/battle/table-button.h"

#include "app/base/own-table.h"
#include "app/battle/rolling.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/typed-size.h"

#include <glib/gi18n.h>

struct _LegioTableButton {
  LegioBattlePane parent_instance;

  GtkMenuButton *button;
  GtkLabel *summary;
  GtkEditable *sides;
  GtkEditable *cell;
  GtkCheckButton *marked;
  GtkCheckButton *remember;
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (LegioTableButton, legio_table_button, LEGIO_TYPE_BATTLE_PANE)

static gboolean
read_form (LegioTableButton *self, LegioTableSize *size, LegioGrid *grid, GError **error)
{
  const LegioBattle *battle = legio_battle_pane_get_battle (self);

  if (!legio_table_size_parse (gtk_editable_get_text (self->sides),
                               gtk_editable_get_text (self->cell), battle->terrain, size, error))
    return FALSE;
  size->gridless = !gtk_check_button_get_active (self->marked);
  return legio_table_size_find_grid (size, battle->terrain, battle->grid.shape, grid, error);
}

static char *
describe_outcome (const LegioBattle *battle, const LegioTableSize *size, const LegioGrid *grid)
{
  const gboolean same = grid->columns == battle->grid.columns && grid->rows == battle->grid.rows;
  g_autofree char *table = legio_table_size_describe (size);
  g_autofree char *cell = legio_length_describe (size->unit, size->cell);
  /* Translators: such as "48 × 36 in holds 16 × 12 cells of 3 in." */
  g_autofree char *cells =
      g_strdup_printf (_ ("%s holds %d × %d cells of %s."), table, grid->columns, grid->rows, cell);
  g_autofree char *overhang = legio_grid_describe_overhang (grid, size);
  g_autofree char *fit = g_strjoin (" ", cells, overhang, NULL);

  return g_strjoin (" ", fit, same ? NULL : _ ("Terrain that you did not place is rolled again."),
                    NULL);
}

static void
on_form_changed (LegioTableButton *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  LegioTableSize size;
  LegioGrid grid;

  if (legio_battle_pane_is_updating (self))
    return;

  if (read_form (self, &size, &grid, &error))
    {
      g_autofree char *cell = legio_length_describe (size.unit, size.cell);

      g_object_set (self->cell, "placeholder-text", cell, NULL);
      text = describe_outcome (legio_battle_pane_get_battle (self), &size, &grid);
    }
  gtk_label_set_text (self->outcome, error != NULL ? error->message : text);
  legio_widget_set_class (self->outcome, "error", error != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.apply", error == NULL);
}

/* The usual cell is left blank, so that it follows the unit in which the sides are typed. */
static void
fill_form (LegioTableButton *self)
{
  const LegioBattle *battle = legio_battle_pane_get_battle (self);
  const LegioTableSize usual =
      legio_table_size_usual (battle->terrain, &battle->terrain->grids[LEGIO_GRID_SQUARE]);
  g_autofree char *usual_sides = legio_table_size_describe (&usual);
  g_autofree char *sides = legio_table_size_describe (&battle->size);
  g_autofree char *cell = legio_length_describe (battle->size.unit, battle->size.cell);
  LegioTableSize implied = { 0 };

  legio_table_size_parse (sides, NULL, battle->terrain, &implied, NULL);
  g_object_set (self->sides, "text", battle->size.cell > 0 ? sides : "", "placeholder-text",
                usual_sides, NULL);
  gtk_editable_set_text (self->cell, implied.cell == battle->size.cell ? "" : cell);
  gtk_check_button_set_active (self->marked, !battle->size.gridless);
  on_form_changed (self);
}

static void
apply (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioTableButton *self = LEGIO_TABLE_BUTTON (widget);
  const LegioBattle *battle = legio_battle_pane_get_battle (self);
  LegioTableSize size;
  LegioGrid grid;
  gboolean usual;

  if (!read_form (self, &size, &grid, NULL))
    return;

  usual = !size.gridless && legio_table_size_is_usual (&size, battle->terrain, grid.shape);
  gtk_menu_button_popdown (self->button);
  if (gtk_check_button_get_active (self->remember))
    legio_own_table_set (usual ? NULL : &size);
  if (!legio_table_size_equal (&size, &battle->size))
    legio_pane_set_size (self, usual ? NULL : &size);
}

static void
on_activate (LegioTableButton *self)
{
  apply (GTK_WIDGET (self), NULL, NULL);
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioTableButton *self = LEGIO_TABLE_BUTTON (pane);
  g_autofree char *table = battle->size.cell > 0 ? legio_table_size_describe_fully (&battle->size)
                                                 : g_strdup (_ ("Table Size"));

  legio_label_show (self->summary, table);
  legio_widget_set_label (self->button, _ ("Table size: %s"), table);
}

static void
legio_table_button_class_init (LegioTableButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "table.apply", NULL, apply);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/table-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, button);
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, sides);
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, cell);
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, marked);
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, remember);
  gtk_widget_class_bind_template_child (widget_class, LegioTableButton, outcome);
  gtk_widget_class_bind_template_callback (widget_class, fill_form);
  gtk_widget_class_bind_template_callback (widget_class, on_form_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
legio_table_button_init (LegioTableButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
