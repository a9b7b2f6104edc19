/* SPDX-License-Identifier: MIT */

#include "app/start/rules-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/workspace.h"
#include "app/widgets/actions.h"
#include "app/widgets/children.h"
#include "app/widgets/text-row.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _LegioRulesBar {
  GtkBox parent_instance;

  GtkMenuButton *rules;
  GtkMenuButton *lists;
  GtkBox *faults;

  LegioWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (LegioRulesBar, legio_rules_bar, GTK_TYPE_BOX)
LEGIO_DEFINE_TEXT_ROW (LegioFaultNotice, fault_notice_type, "start/fault-notice.ui", FALSE)

enum { PROP_RULES_NAME = 1, PROP_NOTES, PROP_HAS_NOTES, PROP_WORKSPACE, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
create_rules_menu (GtkMenuButton *button, gpointer self)
{
  LegioCatalog *catalog = legio_workspace_get_catalog (LEGIO_RULES_BAR (self)->workspace);
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) built_in = g_menu_new ();
  g_autoptr (GMenu) actions = g_menu_new ();
  g_autoptr (GMenu) own = g_menu_new ();

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      g_autofree char *name = legio_rules_name_among (rules, all);

      legio_menu_append (legio_rules_id_is_built_in (rules->id) ? built_in : own, name, "app.rules",
                         rules->id);
    }
  legio_menu_add_section (menu, NULL, built_in);
  legio_menu_add_section (menu, _ ("House Rules"), own);
  g_menu_append (actions, _ ("What’s _Different"), "win.show-differences");
  legio_menu_add_section (menu, NULL, actions);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_lists_menu (GtkMenuButton *button, gpointer self)
{
  LegioCatalog *catalog = legio_workspace_get_catalog (LEGIO_RULES_BAR (self)->workspace);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) copies = g_menu_new ();
  g_autoptr (GMenu) own = g_menu_new ();

  LEGIO_FOREACH (const LegioList, list,
                 legio_catalog_get_all_lists (
                     catalog, legio_workspace_get_rules (LEGIO_RULES_BAR (self)->workspace)))
    {
      g_autofree char *uri =
          g_filename_to_uri (legio_catalog_get_file (catalog, list)->path, NULL, NULL);
      g_autofree char *name = legio_army_describe (list->base);

      legio_menu_append (copies, name, "win.new-list", list->base->id);
      if (!list->built_in)
        legio_menu_append (own, list->base->name, "win.open-uri", uri);
    }

  legio_menu_append (menu, _ ("From Nothing"), "win.new-list", "");
  legio_menu_add_submenu (menu, _ ("From Another List"), copies);
  legio_menu_add_section (menu, _ ("Edit"), own);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* Says why a rule set or list is not in use, with a button that opens its file. */
static GtkWidget *
create_fault_notice (const GError *fault)
{
  g_autofree char *uri = g_filename_to_uri (legio_error_get_file (fault), NULL, NULL);
  g_autofree char *name = g_filename_display_basename (legio_error_get_file (fault));
  g_autofree char *text = g_strdup_printf (_ ("“%s” is not in use. %s"), name, fault->message);

  return g_object_new (fault_notice_type (), "text", text, "target", g_variant_new_string (uri),
                       NULL);
}

static void
show_faults (LegioRulesBar *self)
{
  g_autoptr (GPtrArray) faults = legio_workspace_list_faults (self->workspace);

  legio_container_clear (self->faults);
  LEGIO_FOREACH (const GError, fault, faults)
    gtk_box_append (self->faults, create_fault_notice (fault));
  gtk_widget_set_visible (GTK_WIDGET (self->faults), faults->len > 0);
}

static void
on_catalog_changed (LegioRulesBar *self)
{
  show_faults (self);
  legio_notify_all (self, properties, PROP_WORKSPACE);
}

static void
legio_rules_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioWorkspace *workspace = LEGIO_RULES_BAR (object)->workspace;
  const LegioRules *rules = workspace != NULL ? legio_workspace_get_rules (workspace) : NULL;

  if (id == PROP_WORKSPACE)
    g_value_set_object (value, workspace);
  else if (rules == NULL)
    return;
  else if (id == PROP_RULES_NAME)
    g_value_set_string (value, rules->name);
  else if (id == PROP_HAS_NOTES)
    g_value_set_boolean (value, rules->notes != NULL);
  else
    g_value_take_string (value, g_strjoin (" ", rules->notes, rules->credit, NULL));
}

static void
legio_rules_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioRulesBar *self = LEGIO_RULES_BAR (object);

  if (!g_set_object (&self->workspace, g_value_get_object (value)))
    return;
  legio_connect (self->workspace, "catalog-changed", on_catalog_changed, self);
  on_catalog_changed (self);
}

static void
legio_rules_bar_finalize (GObject *object)
{
  g_clear_object (&LEGIO_RULES_BAR (object)->workspace);
  G_OBJECT_CLASS (legio_rules_bar_parent_class)->finalize (object);
}

static void
legio_rules_bar_class_init (LegioRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_rules_bar_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_rules_bar_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_rules_bar_finalize;

  properties[PROP_RULES_NAME] = legio_derived_string ("rules-name");
  properties[PROP_NOTES] = legio_derived_string ("notes");
  properties[PROP_HAS_NOTES] = legio_derived_boolean ("has-notes");
  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_READ_WRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/rules-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, rules);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, lists);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, faults);
}

static void
legio_rules_bar_init (LegioRulesBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->rules, create_rules_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->lists, create_lists_menu, self, NULL);
}
