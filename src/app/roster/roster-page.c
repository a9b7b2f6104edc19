/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-page.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/roster/budget-bar.h"
#include "app/roster/collection-bar.h"
#include "app/roster/fit-bar.h"
#include "app/roster/palette.h"
#include "app/roster/roster-details.h"
#include "app/roster/roster-edits.h"
#include "app/roster/row-list.h"
#include "app/roster/unit-editor.h"
#include "app/roster/verdict-bar.h"
#include "app/widgets/actions.h"
#include "app/widgets/side-panes.h"
#include "app/widgets/toast.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

struct _LegioRosterPage {
  LegioPage parent_instance;

  LegioSidePanes *panes;
  LegioPalette *palette;
  GtkWidget *fit;

  LegioRosterModel *model;
};

G_DEFINE_FINAL_TYPE (LegioRosterPage, legio_roster_page, LEGIO_TYPE_PAGE)

enum { PROP_MODEL = 1, PROP_HAS_LIMIT, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
step_count (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioRosterModel *model = LEGIO_ROSTER_PAGE (page)->model;
  const guint count = legio_roster_model_get_row (model)->count;

  legio_edit_set_count (model, legio_roster_model_get_selected (model),
                        g_str_equal (action, "row.more") ? count + 1 : count - 1, NULL);
}

static void
move_row (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioRosterModel *model = LEGIO_ROSTER_PAGE (page)->model;
  const guint index = legio_roster_model_get_selected (model);

  legio_edit_move (model, index, g_str_equal (action, "row.move-up") ? index - 1 : index + 1);
}

static void
duplicate_row (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioRosterModel *model = LEGIO_ROSTER_PAGE (page)->model;

  if (!legio_edit_duplicate (model, legio_roster_model_get_selected (model)))
    legio_edit_explain_no_room (page);
}

static void
delete_row (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioRosterModel *model = LEGIO_ROSTER_PAGE (page)->model;
  g_autofree char *title =
      legio_text_clean (legio_row_title (legio_roster_model_get_row (model)), FALSE);
  LegioRoster *roster = legio_roster_model_begin (model);

  legio_roster_remove_row (roster, legio_roster_model_get_selected (model));
  legio_roster_model_commit (model, roster, NULL);
  legio_toast_undo (page, _ ("“%s” deleted"), title);
}

static void
close_fit (GtkWidget *page, const char *action, GVariant *parameter)
{
  gtk_widget_set_visible (LEGIO_ROSTER_PAGE (page)->fit, FALSE);
}

static void
enable_actions (LegioRosterPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  const LegioRow *row = legio_roster_model_get_row (self->model);
  const guint index = legio_roster_model_get_selected (self->model);
  const guint length = legio_roster_model_get_roster (self->model)->rows->len;

  gtk_widget_action_set_enabled (page, "row.more", row != NULL);
  gtk_widget_action_set_enabled (page, "row.fewer", row != NULL && row->count > 0);
  gtk_widget_action_set_enabled (page, "row.move-up", row != NULL && index > 0);
  gtk_widget_action_set_enabled (page, "row.move-down", row != NULL && index + 1 < length);
  gtk_widget_action_set_enabled (page, "row.duplicate", row != NULL);
  gtk_widget_action_set_enabled (page, "row.delete", row != NULL);
}

static void
summarize (LegioRosterPage *self, const LegioRoster *roster)
{
  const LegioVerdict *verdict = legio_roster_model_get_verdict (self->model);
  g_autofree char *points = legio_verdict_describe_points (verdict, roster);
  g_autofree char *summary =
      g_strdup_printf ("%s · %s", points, legio_verdict_describe_status (verdict, roster));

  legio_side_panes_set_summary (self->panes, summary);
}

static void
update (LegioRosterPage *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const char *title = legio_roster_title (roster);
  g_autofree char *list = roster->army != NULL ? legio_army_describe (roster->army) : NULL;

  g_object_set (self, "title", title, "subtitle",
                list != NULL && !g_str_equal (title, list) ? list : roster->rules->name, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_LIMIT]);
  enable_actions (self);
  summarize (self, roster);
}

LegioPage *
legio_roster_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  return g_object_new (LEGIO_TYPE_ROSTER_PAGE, "workspace", workspace, "open-document",
                       open_document, NULL);
}

static void
legio_roster_page_constructed (GObject *object)
{
  LegioRosterPage *self = LEGIO_ROSTER_PAGE (object);
  LegioPage *page = LEGIO_PAGE (object);

  G_OBJECT_CLASS (legio_roster_page_parent_class)->constructed (object);
  self->model =
      legio_roster_model_new (legio_page_get_workspace (page), legio_page_get_open_document (page));
  legio_connect (self->model, "changed", update, self);
  g_object_notify_by_pspec (object, properties[PROP_MODEL]);
  update (self);
}

static void
legio_roster_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioRosterPage *self = LEGIO_ROSTER_PAGE (object);

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, self->model);
      break;
    case PROP_HAS_LIMIT:
      g_value_set_boolean (value,
                           legio_roster_model_get_roster (self->model)->limit != LEGIO_NO_LIMIT);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_roster_page_find (LegioPage *page)
{
  legio_side_panes_reveal (LEGIO_ROSTER_PAGE (page)->panes, GTK_PACK_START, TRUE);
  legio_palette_focus_search (LEGIO_ROSTER_PAGE (page)->palette);
}

static void
legio_roster_page_finalize (GObject *object)
{
  g_object_unref (LEGIO_ROSTER_PAGE (object)->model);
  G_OBJECT_CLASS (legio_roster_page_parent_class)->finalize (object);
}

static void
legio_roster_page_class_init (LegioRosterPageClass *klass)
{
  static const LegioKey keys[] = {
    { GDK_KEY_d, GDK_CONTROL_MASK, "row.duplicate" },
    { GDK_KEY_Up, GDK_ALT_MASK, "row.move-up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "row.move-down" },
    { GDK_KEY_Escape, 0, "fit.close" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = legio_roster_page_constructed;
  G_OBJECT_CLASS (klass)->get_property = legio_roster_page_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_roster_page_finalize;
  LEGIO_PAGE_CLASS (klass)->find = legio_roster_page_find;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, LEGIO_TYPE_ROSTER_MODEL, LEGIO_READ_ONLY);
  properties[PROP_HAS_LIMIT] = legio_derived_boolean ("has-limit");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "row.more", NULL, step_count);
  gtk_widget_class_install_action (widget_class, "row.fewer", NULL, step_count);
  gtk_widget_class_install_action (widget_class, "row.move-up", NULL, move_row);
  gtk_widget_class_install_action (widget_class, "row.move-down", NULL, move_row);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate_row);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, delete_row);
  gtk_widget_class_install_action (widget_class, "fit.close", NULL, close_fit);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  g_type_ensure (LEGIO_TYPE_BUDGET_BAR);
  g_type_ensure (LEGIO_TYPE_COLLECTION_BAR);
  g_type_ensure (LEGIO_TYPE_FIT_BAR);
  g_type_ensure (LEGIO_TYPE_PALETTE);
  g_type_ensure (LEGIO_TYPE_ROSTER_DETAILS);
  g_type_ensure (LEGIO_TYPE_ROW_LIST);
  g_type_ensure (LEGIO_TYPE_UNIT_EDITOR);
  g_type_ensure (LEGIO_TYPE_VERDICT_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/roster-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, palette);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, fit);
}

static void
legio_roster_page_init (LegioRosterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
