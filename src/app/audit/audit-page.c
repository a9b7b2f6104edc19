/* SPDX-License-Identifier: MIT */

#include "app/audit/audit-page.h"

#include "app/audit/audit-table.h"
#include "app/base/item.h"
#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/side-panes.h"
#include "app/widgets/text-row.h"
#include "core/army/roster.h"

#include <glib/gi18n.h>

struct _LegioAuditPage {
  LegioPage parent_instance;

  LegioSidePanes *panes;
  GListStore *armies; /* of LegioItem, whose data is a LegioArmy */
  GtkSingleSelection *selection;
  GtkGrid *table;

  const LegioRules *rules;
  const LegioArmy *army; /* the selected one; NULL if the rule set has no lists */
  guint n_findings;      /* in that army */
};

G_DEFINE_FINAL_TYPE (LegioAuditPage, legio_audit_page, LEGIO_TYPE_PAGE)
LEGIO_DEFINE_TEXT_ROW (LegioAuditArmyRow, army_row_type, "audit/army-row.ui", TRUE)

enum {
  PROP_HAS_ARMY = 1,
  PROP_ARMY_ID,
  PROP_HEADING,
  PROP_SUMMARY,
  PROP_SPECIAL_RULES,
  PROP_NOTES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static char *
describe_findings (guint count)
{
  if (count == 0)
    return g_strdup (_ ("Every printed figure agrees with the rules"));
  return g_strdup_printf (ngettext ("%u printed figure differs from the rules",
                                    "%u printed figures differ from the rules", count),
                          count);
}

static char *
summarize_army (const LegioArmy *army, guint n_findings)
{
  g_autofree char *verdict = describe_findings (n_findings);
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autofree char *points =
      legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
  g_autofree char *priced = g_strdup_printf (_ ("A roster of it comes to %s"), points);

  return g_strjoin (" · ", verdict, priced, army->list->dates, NULL);
}

static void
on_army_selected (LegioAuditPage *self)
{
  const LegioItem *item = gtk_single_selection_get_selected_item (self->selection);

  self->army = item != NULL ? item->data : NULL;
  if (self->army != NULL)
    {
      g_autoptr (GPtrArray) findings = legio_audit_army (self->army);

      self->n_findings = findings->len;
      legio_audit_table_fill (self->table, self->army, findings);
    }
  else
    legio_container_clear (self->table);
  legio_notify_all (self, properties, N_PROPS);
}

static void
on_army_activated (LegioAuditPage *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  legio_side_panes_reveal (self->panes, GTK_PACK_START, FALSE);
}

static void
set_up_row (LegioAuditPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (army_row_type (), NULL));
}

static void
bind_row (LegioAuditPage *self, GtkListItem *item)
{
  const LegioArmy *army = LEGIO_ITEM (gtk_list_item_get_item (item))->data;
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autoptr (GPtrArray) findings = legio_audit_army (army);
  g_autofree char *count = findings->len > 0 ? g_strdup_printf ("%u", findings->len) : NULL;
  g_autofree char *verdict = describe_findings (findings->len);

  g_object_set (row, "title", army->name, "text", count, NULL);
  legio_image_set_severity (legio_text_row_get_icon (row),
                            findings->len > 0 ? LEGIO_SEVERITY_WARNING : LEGIO_SEVERITY_FINE);
  /* The list view's own widget around the row is what takes the focus. */
  legio_widget_set_label (gtk_widget_get_parent (row), "%s, %s", army->name, verdict);
}

/* A misprint that variants share is counted once, though the sidebar shows it under each. */
static char *
summarize_lists (const GPtrArray *lists, const GPtrArray *armies)
{
  g_autofree char *verdict = NULL;
  guint count = 0;
  guint listed = 0;

  LEGIO_FOREACH (const LegioList, list, lists)
    {
      g_autoptr (GPtrArray) findings = legio_audit_list (list);

      count += findings->len;
    }
  LEGIO_FOREACH (const LegioArmy, army, armies)
    {
      g_autoptr (GPtrArray) findings = legio_audit_army (army);

      listed += findings->len;
    }
  verdict = describe_findings (count);
  if (listed <= count)
    return g_steal_pointer (&verdict);
  /* Translators: %s is such as "15 printed figures differ from the rules". */
  return g_strdup_printf (_ ("%s (%u with repeats in variants)"), verdict, listed);
}

static void
list_armies (LegioAuditPage *self)
{
  LegioWorkspace *workspace = legio_page_get_workspace (LEGIO_PAGE (self));
  const LegioRules *rules = legio_workspace_get_rules (workspace);
  const GPtrArray *lists = legio_catalog_get_lists (legio_workspace_get_catalog (workspace), rules);
  /* Translators: %s is the name of a rule set. */
  g_autofree char *title = g_strdup_printf (_ ("Audit: %s"), rules->name);
  g_autoptr (GPtrArray) armies = legio_lists_armies (lists);
  g_autofree char *subtitle = summarize_lists (lists, armies);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  legio_page_set_title (LEGIO_PAGE (self), title, subtitle);
  self->rules = rules;
  LEGIO_FOREACH (const LegioArmy, army, armies)
    legio_items_add (items, army);
  g_list_store_remove_all (self->armies); /* so that the first army is selected again */
  legio_list_store_replace (self->armies, items);
  legio_notify_all (self, properties, N_PROPS);
}

LegioPage *
legio_audit_page_new (LegioWorkspace *workspace)
{
  LegioAuditPage *self = g_object_new (LEGIO_TYPE_AUDIT_PAGE, "workspace", workspace, NULL);

  list_armies (self);
  legio_connect (workspace, "catalog-changed", list_armies, self);
  return LEGIO_PAGE (self);
}

static void
legio_audit_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioAuditPage *self = LEGIO_AUDIT_PAGE (object);
  const LegioArmy *army = self->army;

  switch (id)
    {
    case PROP_HAS_ARMY:
      g_value_set_boolean (value, army != NULL);
      break;
    case PROP_ARMY_ID:
      g_value_set_variant (value, g_variant_new_string (army != NULL ? army->id : ""));
      break;
    case PROP_HEADING:
      g_value_set_string (value, army != NULL ? army->name : self->rules->name);
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, army != NULL ? summarize_army (army, self->n_findings)
                                               : g_strdup (_ ("This rule set has no lists.")));
      break;
    case PROP_SPECIAL_RULES:
      g_value_take_string (value,
                           army != NULL ? legio_list_describe_special_rules (army->list) : NULL);
      break;
    case PROP_NOTES:
      g_value_set_string (value, army != NULL ? army->notes : NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_audit_page_class_init (LegioAuditPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_audit_page_get_property;

  properties[PROP_HAS_ARMY] = legio_derived_boolean ("has-army");
  properties[PROP_ARMY_ID] =
      g_param_spec_variant ("army-id", NULL, NULL, G_VARIANT_TYPE_STRING, NULL, LEGIO_READ_ONLY);
  properties[PROP_HEADING] = legio_derived_string ("heading");
  properties[PROP_SUMMARY] = legio_derived_string ("summary");
  properties[PROP_SPECIAL_RULES] = legio_derived_string ("special-rules");
  properties[PROP_NOTES] = legio_derived_string ("notes");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("audit/audit-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, armies);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, selection);
  gtk_widget_class_bind_template_child (widget_class, LegioAuditPage, table);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_army_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_army_activated);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
legio_audit_page_init (LegioAuditPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
