/* SPDX-License-Identifier: MIT */

#include "app/start/armies/armies-card.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/name-dialog.h"
#include "app/start/armies/armies-history.h"
#include "app/start/armies/armies-view.h"
#include "app/start/armies/army-file-row.h"
#include "app/widgets/toast.h"
#include "files/document/army-naming.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

struct _LegioArmiesCard {
  GtkBox parent_instance;

  GMenuModel *row_menu;

  LegioArmiesModel *model;
  LegioArmiesHistory *history;
  LegioArmiesView *list;
  GtkPopover *popover;      /* NULL until a row's menu is first shown */
  LegioArmyFile *menu_file; /* of the row whose menu is shown, or NULL */
  guint menu_idle;
  guint n_selected;
};

G_DEFINE_FINAL_TYPE (LegioArmiesCard, legio_armies_card, GTK_TYPE_BOX)

enum { PROP_HAS_SELECTION = 1, PROP_SELECTION_TEXT, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint edited_signal;

/* Of LegioArmyFile: those that an action is for. */
static GPtrArray *
list_targets (gpointer card)
{
  LegioArmiesCard *self = card;
  GPtrArray *files = legio_armies_model_list_selected (self->model);
  LegioArmyItem *focused = legio_armies_view_get_focused (self->list);

  if (self->menu_file != NULL)
    {
      g_ptr_array_set_size (files, 0);
      g_ptr_array_add (files, legio_army_file_ref (self->menu_file));
    }
  else if (files->len == 0 && focused != NULL)
    g_ptr_array_add (files, legio_army_file_ref (legio_army_item_get_file (focused)));
  return files;
}

static void
count_selected (LegioArmiesCard *self)
{
  g_autoptr (GPtrArray) selected = legio_armies_model_list_selected (self->model);

  self->n_selected = selected->len;
  legio_notify_all (self, properties, N_PROPS);
}

static void
forget_menu_file (gpointer card)
{
  LegioArmiesCard *self = card;

  self->menu_idle = 0;
  g_clear_pointer (&self->menu_file, legio_army_file_unref);
}

/* A menu closes before it activates its item. */
static void
on_menu_closed (LegioArmiesCard *self)
{
  if (self->menu_idle == 0)
    self->menu_idle = g_idle_add_once (forget_menu_file, self);
}

static void
show_menu (LegioArmiesCard *self, LegioArmyFileRow *row)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (gtk_widget_get_last_child (GTK_WIDGET (row)), GTK_WIDGET (self),
                                  &bounds))
    return;

  if (self->popover == NULL)
    {
      self->popover = GTK_POPOVER (gtk_popover_menu_new_from_model (self->row_menu));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->popover));
      legio_connect (self->popover, "closed", on_menu_closed, self);
    }
  g_clear_handle_id (&self->menu_idle, g_source_remove);
  g_clear_pointer (&self->menu_file, legio_army_file_unref);
  self->menu_file =
      legio_army_file_ref (legio_army_item_get_file (legio_army_file_row_get_item (row)));

  gtk_popover_set_pointing_to (
      self->popover, &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                      (int) bounds.size.width, (int) bounds.size.height });
  gtk_popover_popup (self->popover);
}

static void
on_history_changed (LegioArmiesCard *self)
{
  legio_armies_model_refresh (self->model);
  g_signal_emit (self, edited_signal, 0);
}

static void
run_on_targets (GtkWidget *widget, LegioArmyStepKind kind)
{
  g_autoptr (GPtrArray) files = list_targets (widget);

  legio_armies_history_run (LEGIO_ARMIES_CARD (widget)->history,
                            legio_army_step_new (kind, files, NULL));
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  run_on_targets (widget, LEGIO_ARMY_STEP_DUPLICATE);
}

static void
trash (GtkWidget *widget, const char *action, GVariant *parameter)
{
  run_on_targets (widget, LEGIO_ARMY_STEP_TRASH);
}

static char *
find_renamed_path (const char *name, gpointer files)
{
  return legio_army_file_find_renamed_path (((GPtrArray *) files)->pdata[0], name);
}

static void
on_renamed (GtkWidget *widget, LegioNameAnswer answer, const char *name, gpointer data)
{
  g_autoptr (GPtrArray) files = data;

  if (answer == LEGIO_NAME_ACCEPTED)
    legio_armies_history_run (LEGIO_ARMIES_CARD (widget)->history,
                              legio_army_step_new (LEGIO_ARMY_STEP_RENAME, files, name));
}

static void
ask_for_name (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const LegioNameQuestion question = { N_ ("Rename"), N_ ("_Rename"), NULL,
                                              find_renamed_path, on_renamed };
  g_autoptr (GPtrArray) files = list_targets (widget);

  if (files->len == 1)
    legio_ask_name (widget, &question, ((const LegioArmyFile *) files->pdata[0])->name,
                    g_ptr_array_ref (files));
  else if (files->len > 1)
    legio_toast (widget, _ ("Select just one to rename it"));
}

static void
share (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) files = list_targets (widget);
  const LegioArmyFile *file = files->len == 1 ? files->pdata[0] : NULL;
  g_autofree char *uri = file != NULL ? g_filename_to_uri (file->path, NULL, NULL) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (widget, "win.share-file", "s", uri);
}

static void
open_targets (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) files = list_targets (widget);
  GtkRoot *window = gtk_widget_get_root (widget); /* The first file takes this page's place. */

  LEGIO_FOREACH (const LegioArmyFile, file, files)
    legio_army_file_open (file, window);
}

/* NULL if any of them is not a roster. */
static GStrv
list_roster_uris (GtkWidget *widget)
{
  g_autoptr (GPtrArray) files = list_targets (widget);
  g_autoptr (GStrvBuilder) uris = g_strv_builder_new ();

  LEGIO_FOREACH (const LegioArmyFile, file, files)
    {
      g_autofree char *uri = g_filename_to_uri (file->path, NULL, NULL);

      if (file->kind != &legio_roster_kind)
        return NULL;
      g_strv_builder_add (uris, uri);
    }
  return g_strv_builder_end (uris);
}

static void
compare (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (GStrv) uris = list_roster_uris (widget);

  if (uris != NULL && g_strv_length (uris) == 2)
    gtk_widget_activate_action (widget, "win.compare-files", "(ss)", uris[0], uris[1]);
  else
    legio_toast (widget, _ ("Select two rosters to compare them"));
}

static void
show_shopping_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (GStrv) uris = list_roster_uris (widget);

  if (uris != NULL)
    gtk_widget_activate_action (widget, "win.shopping-list-for", "^as", uris);
  else
    legio_toast (widget, _ ("A shopping list is only for rosters"));
}

static void
select_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  legio_armies_model_select_matches (LEGIO_ARMIES_CARD (widget)->model);
}

static void
select_none (GtkWidget *widget, const char *action, GVariant *parameter)
{
  legio_armies_model_select_none (LEGIO_ARMIES_CARD (widget)->model);
}

void
legio_armies_card_rewind (LegioArmiesCard *self)
{
  legio_armies_view_rewind (self->list);
}

gboolean
legio_armies_card_can_undo (LegioArmiesCard *self)
{
  return legio_armies_history_can_undo (self->history);
}

void
legio_armies_card_undo (LegioArmiesCard *self)
{
  legio_armies_history_undo (self->history);
}

static void
legio_armies_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const guint n_selected = LEGIO_ARMIES_CARD (object)->n_selected;

  if (id == PROP_HAS_SELECTION)
    g_value_set_boolean (value, n_selected > 0);
  else
    g_value_take_string (
        value, g_strdup_printf (ngettext ("%u selected", "%u selected", n_selected), n_selected));
}

static void
legio_armies_card_finalize (GObject *object)
{
  LegioArmiesCard *self = LEGIO_ARMIES_CARD (object);

  g_clear_handle_id (&self->menu_idle, g_source_remove);
  g_clear_pointer (&self->menu_file, legio_army_file_unref);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (legio_armies_card_parent_class)->finalize (object);
}

static void
legio_armies_card_class_init (LegioArmiesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_armies_card_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_armies_card_finalize;

  properties[PROP_HAS_SELECTION] = legio_derived_boolean ("has-selection");
  properties[PROP_SELECTION_TEXT] = legio_derived_string ("selection-text");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  edited_signal = legio_signal_new (klass, "edited");

  gtk_widget_class_install_action (widget_class, "armies.open", NULL, open_targets);
  gtk_widget_class_install_action (widget_class, "armies.rename", NULL, ask_for_name);
  gtk_widget_class_install_action (widget_class, "armies.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "armies.trash", NULL, trash);
  gtk_widget_class_install_action (widget_class, "armies.compare", NULL, compare);
  gtk_widget_class_install_action (widget_class, "armies.shopping-list", NULL, show_shopping_list);
  gtk_widget_class_install_action (widget_class, "armies.share", NULL, share);
  gtk_widget_class_install_action (widget_class, "armies.select-all", NULL, select_all);
  gtk_widget_class_install_action (widget_class, "armies.select-none", NULL, select_none);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("start/armies/armies-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmiesCard, row_menu);
}

static void
legio_armies_card_init (LegioArmiesCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

LegioArmiesCard *
legio_armies_card_new (LegioWorkspace *workspace, LegioArmiesModel *model)
{
  LegioArmiesCard *self = g_object_new (LEGIO_TYPE_ARMIES_CARD, NULL);

  self->model = g_object_ref (model);
  self->history = legio_armies_history_new (workspace);
  self->list = legio_armies_view_new (model);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->history));
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->list));

  legio_connect (self->history, "changed", on_history_changed, self);
  legio_connect (self->list, "menu-wanted", show_menu, self);
  legio_connect (model, "selection-changed", count_selected, self);
  count_selected (self);
  return self;
}
