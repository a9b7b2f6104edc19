/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/stats-view.h"

#include "app/base/resources.h"
#include "app/widgets/children.h"
#include "app/widgets/setters.h"
#include "app/widgets/unit/stat-table.h"
#include "core/odds/rolls.h"

/* A fourth would leave no room for a title as long as “Bewegung”. */
#define MAX_TILE_COLUMNS 3

struct _LegioStatsView {
  GtkBox parent_instance;

  GtkGrid *tiles;
  GtkLabel *rolls;
  GtkExpander *expander;
  GtkBox *details;

  GPtrArray *stats;
};

G_DEFINE_FINAL_TYPE (LegioStatsView, legio_stats_view, GTK_TYPE_BOX)

/* They are built only while the expander is open. */
static void
show_details (LegioStatsView *self)
{
  legio_container_clear (self->details);
  if (!gtk_expander_get_expanded (self->expander))
    return;

  LEGIO_FOREACH (const LegioStat, stat, self->stats)
    if (stat->cells->len > 1)
      gtk_box_append (self->details, legio_stat_table_new (stat));
    else if (stat->table->show == LEGIO_SHOW_DETAIL)
      gtk_box_append (self->details,
                      legio_value_view_new_for_working (LEGIO_VALUE_LAYOUT_LINE, stat->label,
                                                        stat->cells->pdata[0]));
}

void
legio_stats_view_show (LegioStatsView *self, const LegioUnitState *state)
{
  g_autofree char *rolls = legio_unit_describe_rolls (state->unit);
  guint index = 0;
  guint tiles = 0;

  g_clear_pointer (&self->stats, g_ptr_array_unref);
  self->stats = legio_stats_read (state);
  gtk_widget_set_visible (GTK_WIDGET (self), self->stats->len > 0 || *rolls != '\0');
  legio_label_show (self->rolls, rolls);

  LEGIO_FOREACH (const LegioStat, stat, self->stats)
    tiles += stat->table->show == LEGIO_SHOW_LINE;
  legio_container_clear (self->tiles);
  LEGIO_FOREACH (const LegioStat, stat, self->stats)
    if (stat->table->show == LEGIO_SHOW_LINE)
      legio_grid_attach_evenly (self->tiles,
                                legio_value_view_new_for_working (
                                    LEGIO_VALUE_LAYOUT_TILE, stat->label, stat->cells->pdata[0]),
                                index++, tiles, MAX_TILE_COLUMNS);
  show_details (self);
}

static void
legio_stats_view_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_STATS_VIEW (object)->stats, g_ptr_array_unref);
  G_OBJECT_CLASS (legio_stats_view_parent_class)->finalize (object);
}

static void
legio_stats_view_class_init (LegioStatsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_stats_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/stats-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioStatsView, tiles);
  gtk_widget_class_bind_template_child (widget_class, LegioStatsView, rolls);
  gtk_widget_class_bind_template_child (widget_class, LegioStatsView, expander);
  gtk_widget_class_bind_template_child (widget_class, LegioStatsView, details);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
}

static void
legio_stats_view_init (LegioStatsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
