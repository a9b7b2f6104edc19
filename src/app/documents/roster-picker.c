/* SPDX-License-Identifier: MIT */

#include "app/documents/roster-picker.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/file-reading.h"
#include "app/documents/workspace.h"
#include "app/widgets/actions.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/text-bin.h"
#include "files/document/carried-report.h"
#include "files/document/loading.h"

#include <glib/gi18n.h>

/* More are better found in the file chooser, which starts in their folder. */
#define MOST_OF_MY_ARMIES 60

struct _LegioRosterPicker {
  AdwBin parent_instance;

  GtkMenuButton *button;

  LegioWorkspace *workspace;
  const LegioRules *rules;
  char *chosen;
  char *placeholder;
  LegioRosterOrigin origin;
};

G_DEFINE_FINAL_TYPE (LegioRosterPicker, legio_roster_picker, ADW_TYPE_BIN)

enum { PROP_WORKSPACE = 1, PROP_RULES, PROP_CHOSEN, PROP_PLACEHOLDER, N_PROPS };

static guint picked_signal;

static LegioCatalog *
get_catalog (gpointer picker)
{
  return legio_workspace_get_catalog (LEGIO_ROSTER_PICKER (picker)->workspace);
}

static const LegioRoster *
roster_of (LegioOpenDocument *open_document)
{
  return legio_document_get_roster (legio_open_document_get_current (open_document));
}

static void
list_open_rosters (LegioRosterPicker *self, GMenu *menu)
{
  LEGIO_FOREACH (LegioOpenDocument, open_document,
                 legio_workspace_get_open_documents (self->workspace))
    if (roster_of (open_document) != NULL &&
        g_str_equal (roster_of (open_document)->rules->id, self->rules->id))
      legio_menu_append (menu, legio_roster_title (roster_of (open_document)), "picker.document",
                         legio_open_document_get_id (open_document));
}

static void
list_my_armies (LegioRosterPicker *self, GMenu *menu)
{
  const LegioArmyListing *listing = legio_workspace_get_army_listing (self->workspace);
  g_autoptr (GMenu) armies = g_menu_new ();
  guint count = 0;

  if (listing == NULL)
    return;
  LEGIO_FOREACH (const LegioArmyFile, file, listing->files)
    if (file->kind == &legio_roster_kind && file->limit != LEGIO_NO_LIMIT &&
        g_strcmp0 (file->rules_id, self->rules->id) == 0 && ++count <= MOST_OF_MY_ARMIES)
      legio_menu_append_value (armies, file->name, "picker.path",
                               g_variant_new_bytestring (file->path));
  if (count <= MOST_OF_MY_ARMIES)
    legio_menu_add_submenu (menu, _ ("My Armies"), armies);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LegioRosterPicker *self = data;
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_all_lists (get_catalog (self), self->rules));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) open = g_menu_new ();
  g_autoptr (GMenu) lists = g_menu_new ();
  g_autoptr (GMenu) suggestions = g_menu_new ();
  g_autoptr (GMenu) other = g_menu_new ();

  list_open_rosters (self, open);
  LEGIO_FOREACH (const LegioArmy, army, armies)
    legio_menu_append (army->list->suggestion ? suggestions : lists, army->name, "picker.army",
                       army->id);
  list_my_armies (self, other);
  g_menu_append (other, _ ("From a _File…"), "picker.file");
  if (self->chosen != NULL)
    g_menu_append (other, _ ("_None"), "picker.none");

  legio_menu_add_section (menu, _ ("Open Rosters"), open);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (other));
  legio_menu_add_section (menu, _ ("Army Lists"), lists);
  legio_menu_add_submenu (menu, _ ("Model-Written Suggestions"), suggestions);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

LegioRosterOrigin
legio_roster_picker_get_origin (LegioRosterPicker *self)
{
  return self->origin;
}

static void
emit_picked (GtkWidget *self, const LegioRoster *roster, LegioRosterOrigin origin)
{
  LEGIO_ROSTER_PICKER (self)->origin = origin;
  g_signal_emit (self, picked_signal, 0, roster);
}

static void
pick_document (GtkWidget *self, const char *action, GVariant *id)
{
  LegioOpenDocument *tab = legio_workspace_find_id (LEGIO_ROSTER_PICKER (self)->workspace,
                                                    g_variant_get_string (id, NULL));

  if (tab != NULL)
    emit_picked (self, roster_of (tab),
                 (LegioRosterOrigin){ tab, legio_open_document_get_path (tab) });
}

static void
pick_army (GtkWidget *self, const char *action, GVariant *id)
{
  const LegioArmy *army = legio_catalog_find_army (
      get_catalog (self), LEGIO_ROSTER_PICKER (self)->rules, g_variant_get_string (id, NULL));
  g_autoptr (LegioRoster) roster = army != NULL ? legio_roster_new_from_army (army) : NULL;

  emit_picked (self, roster, (LegioRosterOrigin){ 0 });
}

static void
pick_none (GtkWidget *self, const char *action, GVariant *parameter)
{
  emit_picked (self, NULL, (LegioRosterOrigin){ 0 });
}

typedef struct {
  LegioRoster *roster; /* NULL if the file could not be read */
  GPtrArray *problems; /* of GError: any warnings, then the reason for a failure */
  char *path;
} Loaded;

static void
loaded_free (gpointer data)
{
  Loaded *loaded = data;

  g_clear_pointer (&loaded->roster, legio_roster_unref);
  g_ptr_array_unref (loaded->problems);
  g_free (loaded->path);
  g_free (loaded);
}

static gpointer
load_roster (gpointer input, LegioProgress *progress, GError **error)
{
  const LegioFileRequest *request = input;
  Loaded loaded = { NULL, legio_errors_new (), g_strdup (request->path) };
  const LegioReadOptions options = { request->catalog, .warnings = loaded.problems,
                                     .progress = progress };
  GError *failure = NULL;

  loaded.roster = legio_roster_load (request->path, &options, &failure);
  if (loaded.roster == NULL)
    g_ptr_array_add (loaded.problems, failure);
  else
    {
      g_autoptr (LegioDocument) document =
          legio_document_new_roster (loaded.roster, request->catalog);

      legio_document_warn_of_versions (document, request->path, loaded.problems);
    }
  return g_memdup2 (&loaded, sizeof loaded);
}

static void
on_loaded (GtkWidget *self, gpointer result, const GError *error)
{
  const Loaded *loaded = result;

  legio_show_warnings (
      self, loaded->roster != NULL ? _ ("Imported with Warnings") : _ ("Could Not Open the File"),
      loaded->problems);
  if (loaded->roster != NULL)
    emit_picked (self, loaded->roster, (LegioRosterOrigin){ .path = loaded->path });
}

static void
load (GtkWidget *self, const char *path)
{
  static const LegioErrandKind loading = {
    { load_roster, legio_file_request_free, loaded_free },
    on_loaded,
    .replaces = TRUE,
  };

  legio_file_errand_start (self, &loading, path, get_catalog (self));
}

static void
pick_path (GtkWidget *self, const char *action, GVariant *path)
{
  load (self, g_variant_get_bytestring (path));
}

static void
on_file_chosen (GtkWidget *self, GListModel *files, gpointer data)
{
  g_autofree char *path = legio_require_chosen_path (self, files);

  if (path != NULL)
    load (self, path);
}

static void
pick_file (GtkWidget *self, const char *action, GVariant *parameter)
{
  legio_choose_files (self, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Roster"), on_file_chosen,
                      NULL);
}

static char *
choose_label (LegioRosterPicker *self, const char *chosen, const char *placeholder)
{
  const char *label = chosen != NULL ? chosen : placeholder;

  return g_strdup (label != NULL ? label : "");
}

/* A template cannot bind an accessible name. The tooltip is for a title that is cut short. */
static void
on_label_changed (LegioRosterPicker *self, GParamSpec *pspec, GtkLabel *label)
{
  legio_widget_set_label (self->button, "%s", gtk_label_get_text (label));
  legio_widget_set_tooltip (label, self->chosen);
}

static void
legio_roster_picker_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioRosterPicker *self = LEGIO_ROSTER_PICKER (object);

  if (id == PROP_WORKSPACE)
    g_value_set_object (value, self->workspace);
  else if (id == PROP_RULES)
    g_value_set_pointer (value, (gpointer) self->rules);
  else
    g_value_set_string (value, id == PROP_CHOSEN ? self->chosen : self->placeholder);
}

static void
legio_roster_picker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioRosterPicker *self = LEGIO_ROSTER_PICKER (object);

  if (id == PROP_WORKSPACE)
    g_set_object (&self->workspace, g_value_get_object (value));
  else if (id == PROP_RULES)
    self->rules = g_value_get_pointer (value);
  else
    legio_set_text (id == PROP_CHOSEN ? &self->chosen : &self->placeholder,
                    g_value_get_string (value));
}

static void
legio_roster_picker_finalize (GObject *object)
{
  LegioRosterPicker *self = LEGIO_ROSTER_PICKER (object);

  g_clear_object (&self->workspace);
  g_free (self->chosen);
  g_free (self->placeholder);
  G_OBJECT_CLASS (legio_roster_picker_parent_class)->finalize (object);
}

static void
legio_roster_picker_class_init (LegioRosterPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = legio_roster_picker_get_property;
  object_class->set_property = legio_roster_picker_set_property;
  object_class->finalize = legio_roster_picker_finalize;

  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_READ_WRITE);
  properties[PROP_RULES] = g_param_spec_pointer ("rules", NULL, NULL, LEGIO_READ_WRITE);
  properties[PROP_CHOSEN] = g_param_spec_string ("chosen", NULL, NULL, NULL, LEGIO_READ_WRITE);
  properties[PROP_PLACEHOLDER] =
      g_param_spec_string ("placeholder", NULL, NULL, NULL, LEGIO_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  picked_signal = legio_signal_new_with (klass, "picked", G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "picker.document", "s", pick_document);
  gtk_widget_class_install_action (widget_class, "picker.army", "s", pick_army);
  gtk_widget_class_install_action (widget_class, "picker.path", "ay", pick_path);
  gtk_widget_class_install_action (widget_class, "picker.file", NULL, pick_file);
  gtk_widget_class_install_action (widget_class, "picker.none", NULL, pick_none);

  g_type_ensure (LEGIO_TYPE_TEXT_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("documents/roster-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPicker, button);
  gtk_widget_class_bind_template_callback (widget_class, choose_label);
  gtk_widget_class_bind_template_callback (widget_class, on_label_changed);
}

static void
legio_roster_picker_init (LegioRosterPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
}
