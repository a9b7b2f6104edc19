/* SPDX-License-Identifier: MIT */

#include "app/compare/totals-bar.h"

#include "app/widgets/icons.h"
#include "app/widgets/text-row.h"
#include "core/army/makeup.h"

#include <adwaita.h>

struct _LegioTotalsBar {
  GtkBox parent_instance;

  AdwBin *before;
  AdwBin *after;
  GtkLabel *change;
};

G_DEFINE_FINAL_TYPE (LegioTotalsBar, legio_totals_bar, GTK_TYPE_BOX)
LEGIO_DEFINE_TEXT_ROW (LegioComparedTotal, total_type, "compare/compared-total.ui", TRUE)

static GtkWidget *
create_total (const LegioRoster *roster, const LegioVerdict *verdict)
{
  g_autofree char *strength = legio_roster_describe_strength (roster);
  g_autofree char *points = legio_verdict_describe_points (verdict, roster);
  GtkWidget *total =
      g_object_new (total_type (), "title", legio_verdict_describe_status (verdict, roster), "text",
                    strength, "detail", points, NULL);

  legio_image_set_severity (legio_text_row_get_icon (total),
                            verdict->legal ? LEGIO_SEVERITY_FINE : LEGIO_SEVERITY_ERROR);
  return total;
}

/* Points and strips cannot be taken from one another. */
static gboolean
has_one_measure (const LegioRules *before, const LegioRules *after)
{
  return !before->missing && !after->missing && before->measure == after->measure;
}

void
legio_totals_bar_show (LegioTotalsBar *self, const LegioRosterComparison *comparison)
{
  AdwBin *const bins[] = { self->before, self->after };
  LegioPoints change;

  gtk_widget_set_visible (GTK_WIDGET (self), comparison != NULL);
  if (comparison == NULL)
    return;

  LEGIO_FOREACH_VERSION (version)
    adw_bin_set_child (bins[version],
                       create_total (comparison->rosters[version], comparison->verdicts[version]));
  change = comparison->verdicts[LEGIO_AFTER]->points - comparison->verdicts[LEGIO_BEFORE]->points;
  if (!has_one_measure (comparison->rosters[LEGIO_BEFORE]->rules,
                        comparison->rosters[LEGIO_AFTER]->rules))
    gtk_label_set_text (self->change, "");
  else
    gtk_label_set_text (self->change, change != 0 ? legio_points_signed (change) : "=");
}

static void
legio_totals_bar_class_init (LegioTotalsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("compare/totals-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioTotalsBar, before);
  gtk_widget_class_bind_template_child (widget_class, LegioTotalsBar, after);
  gtk_widget_class_bind_template_child (widget_class, LegioTotalsBar, change);
}

static void
legio_totals_bar_init (LegioTotalsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
