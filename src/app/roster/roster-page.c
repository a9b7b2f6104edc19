/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-page.h"

#include "app/base/resources.h"
#include "app/roster/budget-bar.h"
#include "app/roster/collection-bar.h"
#include "app/roster/fit-bar.h"
#include "app/roster/palette.h"
#include "app/roster/roster-details.h"
#include "app/roster/roster-edits.h"
#include "app/roster/row-list.h"
#include "app/roster/unit-editor.h"
#include "app/roster/verdict-bar.h"
#include "app/widgets/toast.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _LegioRosterPage {
  LegioPage parent_instance;

  LegioPalette *palette;
  LegioRosterDetails *details;
  LegioBudgetBar *budget;
  GtkWidget *fit_button;
  LegioFitBar *fit;
  LegioCollectionBar *collection;
  LegioRowList *rows;
  LegioVerdictBar *verdict;
  LegioUnitEditor *editor;

  LegioRosterModel *model;
};

G_DEFINE_FINAL_TYPE (LegioRosterPage, legio_roster_page, LEGIO_TYPE_PAGE)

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
update (LegioRosterPage *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const char *title = legio_roster_title (roster);
  const gboolean renamed = roster->army != NULL && !g_str_equal (title, roster->army->name);

  legio_page_set_title (LEGIO_PAGE (self), title,
                        renamed ? roster->army->name : roster->rules->name);
  gtk_widget_set_visible (self->fit_button, roster->limit != LEGIO_NO_LIMIT);
  enable_actions (self);
}

LegioPage *
legio_roster_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioRosterPage *self = g_object_new (LEGIO_TYPE_ROSTER_PAGE, "workspace", workspace,
                                        "open-document", open_document, NULL);

  self->model = legio_roster_model_new (open_document);

  legio_palette_set_model (self->palette, self->model);
  legio_roster_details_set_model (self->details, self->model);
  legio_budget_bar_set_model (self->budget, self->model);
  legio_fit_bar_set_model (self->fit, self->model);
  legio_collection_bar_set_model (self->collection, self->model);
  legio_row_list_set_model (self->rows, self->model);
  legio_verdict_bar_set_model (self->verdict, self->model);
  legio_unit_editor_set_model (self->editor, self->model);
  legio_roster_model_watch (self->model, self, G_CALLBACK (update));
  return LEGIO_PAGE (self);
}

static void
legio_roster_page_find (LegioPage *page)
{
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
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_roster_page_finalize;
  LEGIO_PAGE_CLASS (klass)->find = legio_roster_page_find;

  gtk_widget_class_install_action (widget_class, "row.more", NULL, step_count);
  gtk_widget_class_install_action (widget_class, "row.fewer", NULL, step_count);
  gtk_widget_class_install_action (widget_class, "row.move-up", NULL, move_row);
  gtk_widget_class_install_action (widget_class, "row.move-down", NULL, move_row);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate_row);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, delete_row);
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
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, palette);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, details);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, budget);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, fit_button);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, fit);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, collection);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, rows);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPage, editor);
}

static void
legio_roster_page_init (LegioRosterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
