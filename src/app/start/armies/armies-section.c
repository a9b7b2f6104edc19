/* SPDX-License-Identifier: MIT */

#include "app/start/armies/armies-section.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/start/armies/armies-card.h"
#include "app/start/armies/armies-view.h"
#include "app/start/armies/folder-button.h"
#include "app/widgets/actions.h"
#include "app/widgets/first-frame.h"
#include "app/widgets/text-row.h"
#include "files/catalog/armies-folder.h"

#include <glib/gi18n.h>

struct _LegioArmiesSection {
  GtkBox parent_instance;

  GtkMenuButton *order_button;
  AdwBin *body;

  LegioWorkspace *workspace;
  LegioArmiesModel *model;
  LegioArmiesCard *card; /* NULL until there is a file to show */
  guint n_expected;      /* how many rows to leave room for until the folder has been read */
  gboolean searching;
  gboolean active;
};

G_DEFINE_FINAL_TYPE (LegioArmiesSection, legio_armies_section, GTK_TYPE_BOX)

enum { PROP_ORDER_NAME = 1, PROP_COUNT, PROP_HAS_FILES, PROP_NOTE, PROP_WORKSPACE, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint edited_signal;

static const struct {
  const char *id;
  const char *name;
} orders[] = {
  [LEGIO_ARMY_ORDER_NAME] = { "name", N_ ("By Name") },
  [LEGIO_ARMY_ORDER_LIST] = { "list", N_ ("By List") },
  [LEGIO_ARMY_ORDER_POINTS] = { "points", N_ ("By Points") },
  [LEGIO_ARMY_ORDER_DATE] = { "date", N_ ("By Date") },
};

static guint
count_files (LegioArmiesSection *self)
{
  const LegioArmyListing *listing = legio_armies_model_get_listing (self->model);

  return listing != NULL ? listing->files->len : self->n_expected;
}

static guint
count_matches (LegioArmiesSection *self)
{
  return g_list_model_get_n_items (legio_armies_model_get_matches (self->model));
}

static void
emit_edited (LegioArmiesSection *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
update (LegioArmiesSection *self)
{
  const gboolean is_read = legio_armies_model_get_listing (self->model) != NULL;

  if (self->card == NULL && count_matches (self) > 0)
    {
      self->card = legio_armies_card_new (self->workspace, self->model);
      legio_connect (self->card, "edited", emit_edited, self);
      adw_bin_set_child (self->body, GTK_WIDGET (self->card));
    }
  gtk_widget_set_size_request (GTK_WIDGET (self->body), -1,
                               is_read ? -1 : legio_armies_view_estimate_height (self->n_expected));
  gtk_widget_set_visible (GTK_WIDGET (self->body),
                          (is_read ? count_matches (self) : self->n_expected) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), !self->searching || count_matches (self) > 0);
  legio_notify_all (self, properties, PROP_WORKSPACE);
}

static void
rewind_list (LegioArmiesSection *self)
{
  if (self->card != NULL)
    legio_armies_card_rewind (self->card);
}

void
legio_armies_section_search (LegioArmiesSection *self, const char *text)
{
  self->searching = *text != '\0';
  rewind_list (self);
  legio_armies_model_search (self->model, text);
  update (self);
}

gboolean
legio_armies_section_open_first (LegioArmiesSection *self)
{
  g_autoptr (LegioArmyItem) first =
      g_list_model_get_item (legio_armies_model_get_matches (self->model), 0);

  if (first != NULL)
    legio_army_file_open (legio_army_item_get_file (first), self);
  return first != NULL;
}

gboolean
legio_armies_section_can_undo (LegioArmiesSection *self)
{
  return self->card != NULL && legio_armies_card_can_undo (self->card);
}

void
legio_armies_section_undo (LegioArmiesSection *self)
{
  legio_armies_card_undo (self->card);
}

static void
start_reading (GtkWidget *section)
{
  if (LEGIO_ARMIES_SECTION (section)->active)
    legio_armies_model_set_active (LEGIO_ARMIES_SECTION (section)->model, TRUE);
}

void
legio_armies_section_set_active (LegioArmiesSection *self, gboolean active)
{
  self->active = active;
  if (active && !gtk_widget_get_visible (GTK_WIDGET (self)))
    start_reading (GTK_WIDGET (self));
  else if (active)
    legio_after_next_frame (self, start_reading);
  else
    legio_armies_model_set_active (self->model, FALSE);
}

static void
on_folder_chosen (LegioArmiesSection *self)
{
  legio_armies_model_refresh (self->model);
}

static void
create_order_menu (GtkMenuButton *button, gpointer section)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) order = g_settings_create_action (legio_settings (), "armies-order");
  g_autoptr (GMenu) menu = g_menu_new ();

  g_action_map_add_action (G_ACTION_MAP (actions), order);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "settings", G_ACTION_GROUP (actions));
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    legio_menu_append (menu, _ (orders[i].name), "settings.armies-order", orders[i].id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
on_order_changed (LegioArmiesSection *self)
{
  rewind_list (self);
  update (self);
}

static const char *
get_order_name (void)
{
  g_autofree char *id = g_settings_get_string (legio_settings (), "armies-order");
  LegioArmyOrder order = LEGIO_ARMY_ORDER_DATE;

  legio_army_order_parse (id, &order);
  return _ (orders[order].name);
}

static char *
describe_count (LegioArmiesSection *self)
{
  if (legio_armies_model_get_listing (self->model) == NULL || count_files (self) == 0)
    return g_strdup ("");
  if (self->searching)
    /* Translators: how many of the player's armies match a search, as in "3 of 40". */
    return g_strdup_printf (C_ ("matches", "%u of %u"), count_matches (self), count_files (self));
  return g_strdup_printf ("%u", count_files (self));
}

/* What stands under the heading, if anything. */
static char *
describe_folder_state (LegioArmiesSection *self)
{
  const LegioArmyListing *listing = legio_armies_model_get_listing (self->model);

  if (listing != NULL && listing->faults->len > 0)
    return legio_error_describe (listing->faults->pdata[0]);
  return g_strdup (
      count_files (self) == 0
          ? _ ("The rosters, battles and games that you save appear here. New to Legio? "
               "Pick an army below, then roll a battle to play the computer. F1 opens the manual.")
          : "");
}

static void
legio_armies_section_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioArmiesSection *self = LEGIO_ARMIES_SECTION (object);

  if (id == PROP_WORKSPACE)
    g_value_set_object (value, self->workspace);
  else if (self->model == NULL)
    return;
  else if (id == PROP_ORDER_NAME)
    g_value_set_string (value, get_order_name ());
  else if (id == PROP_COUNT)
    g_value_take_string (value, describe_count (self));
  else if (id == PROP_HAS_FILES)
    g_value_set_boolean (value, count_files (self) > 0);
  else
    g_value_take_string (value, describe_folder_state (self));
}

static void
legio_armies_section_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  LegioArmiesSection *self = LEGIO_ARMIES_SECTION (object);

  if (!g_set_object (&self->workspace, g_value_get_object (value)))
    return;

  /* Before the model's own handler, so that few rows are built when the order changes. */
  legio_connect (legio_settings (), "changed::armies-order", on_order_changed, self);
  self->model = legio_armies_model_new (self->workspace);
  legio_connect (self->model, "changed", update, self);
  if (legio_armies_model_get_listing (self->model) == NULL)
    self->n_expected = legio_armies_folder_estimate (LEGIO_ARMIES_VIEW_ROWS + 1);
  update (self);
}

static void
legio_armies_section_finalize (GObject *object)
{
  LegioArmiesSection *self = LEGIO_ARMIES_SECTION (object);

  g_clear_object (&self->model);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (legio_armies_section_parent_class)->finalize (object);
}

static void
legio_armies_section_class_init (LegioArmiesSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_armies_section_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_armies_section_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_armies_section_finalize;

  properties[PROP_ORDER_NAME] = legio_derived_string ("order-name");
  properties[PROP_COUNT] = legio_derived_string ("count");
  properties[PROP_HAS_FILES] = legio_derived_boolean ("has-files");
  properties[PROP_NOTE] = legio_derived_string ("note");
  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_READ_WRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  edited_signal = legio_signal_new (klass, "edited");

  g_type_ensure (LEGIO_TYPE_FOLDER_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("start/armies/armies-section.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmiesSection, order_button);
  gtk_widget_class_bind_template_child (widget_class, LegioArmiesSection, body);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_folder_chosen);
}

static void
legio_armies_section_init (LegioArmiesSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->order_button, create_order_menu, NULL, NULL);
}
