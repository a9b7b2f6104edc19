/* SPDX-License-Identifier: MIT */

#include "app/audit/audit-page.h"

#include "app/audit/audit-table.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "core/army/roster.h"

#include <glib/gi18n.h>

struct _LegioAuditPage {
  LegioPage parent_instance;

  GtkListBox *list;
  GtkLabel *name;
  GtkLabel *summary;
  GtkActionable *start;
  GtkGrid *table;
  GtkLabel *notes;
  GtkLabel *special_rules;

  GPtrArray *armies; /* of LegioArmy, as listed */
};

G_DEFINE_FINAL_TYPE (LegioAuditPage, legio_audit_page, LEGIO_TYPE_PAGE)

static char *
describe_findings (guint count)
{
  if (count == 0)
    return g_strdup (_ ("Every printed figure agrees with the rules"));
  return g_strdup_printf (ngettext ("%u printed figure differs from the rules",
                                    "%u printed figures differ from the rules", count),
                          count);
}

static void
show_army (LegioAuditPage *self, const LegioArmy *army)
{
  g_autoptr (GPtrArray) findings = legio_audit_army (army);
  g_autofree char *verdict = describe_findings (findings->len);
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autofree char *points =
      legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
  g_autofree char *priced = g_strdup_printf (_ ("A roster of it comes to %s"), points);
  g_autofree char *summary = g_strjoin (" · ", verdict, priced, army->list->dates, NULL);
  g_autofree char *special_rules = legio_list_describe_special_rules (army->list);

  gtk_label_set_text (self->name, army->name);
  gtk_label_set_text (self->summary, summary);
  gtk_actionable_set_action_target (self->start, "s", army->id);
  legio_audit_table_fill (self->table, army, findings);
  legio_label_show (self->notes, army->notes);
  legio_label_show (self->special_rules, special_rules);
}

static void
on_army_selected (LegioAuditPage *self, GtkListBoxRow *row)
{
  if (row != NULL && self->armies != NULL)
    show_army (self, self->armies->pdata[gtk_list_box_row_get_index (row)]);
}

static void
add_army (LegioAuditPage *self, const LegioArmy *army)
{
  GtkWidget *row = legio_build (LEGIO_UI ("audit/army-row.ui"));
  g_autoptr (GPtrArray) findings = legio_audit_army (army);
  g_autofree char *count = g_strdup_printf ("%u", findings->len);
  g_autofree char *verdict = describe_findings (findings->len);

  gtk_label_set_text (legio_find_part (row, "name"), army->name);
  legio_label_show (legio_find_part (row, "count"), findings->len > 0 ? count : NULL);
  legio_image_set_severity (legio_find_part (row, "icon"),
                            findings->len > 0 ? LEGIO_SEVERITY_WARNING : LEGIO_SEVERITY_FINE);
  legio_widget_set_label (row, "%s, %s", army->name, verdict);
  gtk_list_box_append (self->list, row);
}

/* By list, because variants share their misprints. */
static guint
count_findings (const GPtrArray *lists)
{
  guint count = 0;

  LEGIO_FOREACH (const LegioList, list, lists)
    {
      g_autoptr (GPtrArray) findings = legio_audit_list (list);

      count += findings->len;
    }
  return count;
}

static void
show_lists (LegioAuditPage *self)
{
  const GPtrArray *lists = legio_catalog_get_lists (legio_app_catalog (), legio_app_rules ());
  g_autofree char *subtitle = describe_findings (count_findings (lists));
  /* Translators: %s is the name of a rule set. */
  g_autofree char *title = g_strdup_printf (_ ("Audit: %s"), legio_app_rules ()->name);

  legio_page_set_title (LEGIO_PAGE (self), title, subtitle);
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  legio_container_clear (self->list);
  self->armies = legio_lists_armies (lists);
  LEGIO_FOREACH (const LegioArmy, army, self->armies)
    add_army (self, army);

  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  gtk_widget_set_visible (GTK_WIDGET (self->start), self->armies->len > 0);
  if (self->armies->len > 0)
    return;

  legio_container_clear (self->table);
  gtk_label_set_text (self->name, legio_app_rules ()->name);
  gtk_label_set_text (self->summary, _ ("This rule set has no lists."));
  legio_label_show (self->notes, NULL);
  legio_label_show (self->special_rules, NULL);
}

LegioPage *
legio_audit_page_new (LegioWorkspace *workspace)
{
  LegioAuditPage *self = g_object_new (LEGIO_TYPE_AUDIT_PAGE, "workspace", workspace, NULL);

  show_lists (self);
  legio_connect (legio_app_workspace (), "catalog-changed", show_lists, self);
  return LEGIO_PAGE (self);
}

static void
legio_audit_page_dispose (GObject *object)
{
  g_clear_pointer (&LEGIO_AUDIT_PAGE (object)->armies, g_ptr_array_unref);
  G_OBJECT_CLASS (legio_audit_page_parent_class)->dispose (object);
}

static void
legio_audit_page_class_init (LegioAuditPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_audit_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("audit/audit-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, list);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, name);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, start);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, table);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, notes);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, special_rules);
  gtk_widget_class_bind_template_callback (widget_class, on_army_selected);
}

static void
legio_audit_page_init (LegioAuditPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
