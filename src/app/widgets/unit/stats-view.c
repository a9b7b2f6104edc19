/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/stats-view.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/odds/rolls.h"
#include "core/rules/stats.h"
#include "core/rules/working-text.h"

#define MAX_TILES_ABREAST 4
#define MAX_CELLS_ABREAST 6

struct _LegioStatsView {
  GtkBox parent_instance;

  GtkGrid *tiles;
  GtkLabel *rolls;
  GtkExpander *expander;
  GtkBox *details;

  GPtrArray *stats;
};

G_DEFINE_FINAL_TYPE (LegioStatsView, legio_stats_view, GTK_TYPE_BOX)

static GtkWidget *
build_figure (const char *resource, const char *label, const LegioWorking *working)
{
  GtkWidget *widget = legio_build (resource);
  g_autofree char *figure =
      legio_value_abbreviate (working != NULL ? working->total : (LegioValue){ LEGIO_VALUE_NONE });
  g_autofree char *steps = working != NULL ? legio_working_describe (working, "\n") : NULL;

  gtk_label_set_text (legio_find_part (widget, "label"), label);
  gtk_label_set_text (legio_find_part (widget, "figure"), figure);
  legio_widget_set_tooltip (widget, steps);
  return widget;
}

/* In lines of even length, so that none is left with one child. */
static void
attach (GtkGrid *grid, GtkWidget *child, guint place, guint count, guint max_abreast)
{
  const guint lines = MAX ((count + max_abreast - 1) / max_abreast, 1);
  const guint abreast = MAX ((count + lines - 1) / lines, 1);

  gtk_grid_attach (grid, child, (int) (place % abreast), (int) (place / abreast), 1, 1);
}

static GtkWidget *
build_table (const LegioStat *stat)
{
  GtkWidget *table = legio_build (LEGIO_UI ("widgets/unit/stat-table.ui"));

  gtk_label_set_text (legio_find_part (table, "label"), stat->label);
  legio_widget_set_tooltip (table, stat->table->note);
  for (guint i = 0; i < stat->cells->len; i++)
    {
      const LegioClause *column = stat->table->columns->pdata[i];

      attach (legio_find_part (table, "cells"),
              build_figure (LEGIO_UI ("widgets/unit/stat-cell.ui"), column->text,
                            stat->cells->pdata[i]),
              i, stat->cells->len, MAX_CELLS_ABREAST);
    }
  return table;
}

static void
show_details (LegioStatsView *self)
{
  legio_container_clear (self->details);
  if (!gtk_expander_get_expanded (self->expander))
    return;

  LEGIO_FOREACH (const LegioStat, stat, self->stats)
    if (stat->cells->len > 1)
      gtk_box_append (self->details, build_table (stat));
    else if (stat->table->show == LEGIO_SHOW_DETAIL)
      gtk_box_append (self->details, build_figure (LEGIO_UI ("widgets/unit/figure-line.ui"),
                                                   stat->label, stat->cells->pdata[0]));
}

void
legio_stats_view_show (LegioStatsView *self, const LegioUnitState *state)
{
  g_autofree char *rolls = legio_unit_describe_rolls (state->unit);
  guint place = 0;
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
      attach (
          self->tiles,
          build_figure (LEGIO_UI ("widgets/unit/stat-tile.ui"), stat->label, stat->cells->pdata[0]),
          place++, tiles, MAX_TILES_ABREAST);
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
