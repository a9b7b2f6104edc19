/* SPDX-License-Identifier: MIT */

#include "app/editor/repair-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/editor/repair-job.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "files/document/loading.h"

#include <glib/gi18n.h>

struct _LegioRepairBar {
  LegioEditorView parent_instance;

  LegioJob *survey_job;
  LegioJob *rewrite_job;

  LegioSnapshot *saved; /* the rule set with its new codes */
  GPtrArray *renamings;
  GPtrArray *paths;  /* of the files that use the old ones */
  GPtrArray *faults; /* of GError, from the survey */
  gboolean has_dialog;
};

G_DEFINE_FINAL_TYPE (LegioRepairBar, legio_repair_bar, LEGIO_TYPE_EDITOR_VIEW)

enum { PROP_BUSY = 1, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
notify_busy (LegioRepairBar *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static const GPtrArray *
list_open (LegioRepairBar *self)
{
  return legio_workspace_get_open_documents (self->saved->workspace);
}

/* Its file, if it has one, is behind what the player sees, so it is repaired in its tab. */
static gboolean
is_unsaved (LegioOpenDocument *open)
{
  return legio_open_document_get_path (open) == NULL || legio_open_document_is_modified (open);
}

/* NULL if it uses no old code. */
static GBytes *
repair_document (LegioRepairBar *self, LegioOpenDocument *open, GError **error)
{
  const LegioDocument *document = legio_open_document_get_current (open);
  g_autoptr (GBytes) xml = NULL;

  if (!is_unsaved (open) || document->kind->write_xml == NULL)
    return NULL;

  xml = document->kind->write_xml (document);
  return legio_renamings_apply (self->renamings, legio_element_get (self->saved->root, "id"), xml,
                                legio_open_document_get_title (open), error);
}

static GPtrArray *
list_inherited (LegioRepairBar *self)
{
  const char *base_id = legio_element_get (self->saved->root, "based-on");
  const LegioRules *base =
      *base_id != '\0' ? legio_catalog_resolve_rules (self->saved->definition->catalog, base_id)
                       : NULL;

  return legio_renamings_list_inherited (self->renamings, base);
}

static GPtrArray *
names_of (const GPtrArray *paths)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  LEGIO_FOREACH (const char, path, paths)
    g_ptr_array_add (names, g_filename_display_basename (path));
  return names;
}

static void
add_section (GString *text, const char *heading, const GPtrArray *lines)
{
  if (lines->len == 0)
    return;

  legio_text_add (text, "\n\n", "%s", heading);
  LEGIO_FOREACH (const char, line, lines)
    g_string_append_printf (text, "\n• %s", line);
}

static void
on_answered (LegioRepairBar *self, const char *response)
{
  self->has_dialog = FALSE;
  if (g_str_equal (response, "repair"))
    legio_repair_job_rewrite (self->rewrite_job, self->saved, self->renamings, self->paths);
  else
    notify_busy (self);
}

/* The text may name a thousand files, so it scrolls. */
static void
show_dialog (LegioRepairBar *self, const char *resource, const char *text)
{
  AdwMessageDialog *dialog = legio_dialog_new_from_resource (resource);
  GtkWidget *viewport = gtk_scrolled_window_get_child (
      GTK_SCROLLED_WINDOW (adw_message_dialog_get_extra_child (dialog)));

  gtk_label_set_text (GTK_LABEL (gtk_viewport_get_child (GTK_VIEWPORT (viewport))), text);
  self->has_dialog = TRUE;
  legio_connect (dialog, "response", on_answered, self);
  legio_present_over (GTK_WIDGET (self), GTK_WINDOW (dialog));
}

/* Inherited lists belong to other rules as well and cannot be changed, so the old codes stay as
 * spellings. They are saved at once, unless the player has made other edits meanwhile. */
static void
keep_spellings (LegioRepairBar *self, GPtrArray *kept, GPtrArray *faults)
{
  LegioEditorModel *model = legio_editor_view_get_model (self);
  LegioOpenDocument *open = legio_editor_model_get_open_document (model);
  const gboolean was_saved = !is_unsaved (open) && !legio_document_file_changed_on_disk (
                                                       legio_open_document_get_file (open));
  g_autoptr (GPtrArray) inherited = list_inherited (self);
  g_autofree char *path = g_strdup (legio_open_document_get_path (open));
  const LegioRules *rules = legio_catalog_resolve_rules (
      self->saved->definition->catalog, legio_element_get (self->saved->root, "id"));
  LegioElement *root = legio_element_copy (legio_editor_model_get_definition (model)->root);
  GError *error = NULL;

  legio_renamings_keep_spellings (inherited, rules, root, kept);
  legio_editor_model_commit (model, root, NULL);
  if (kept->len > 0 && was_saved && !legio_open_document_save (open, path, faults, &error))
    g_ptr_array_add (faults, error);
}

static void
repair_tabs (LegioRepairBar *self, GPtrArray *titles, GPtrArray *faults)
{
  const LegioReadOptions options = { self->saved->definition->catalog };

  LEGIO_FOREACH (LegioOpenDocument, open, list_open (self))
    {
      GError *error = NULL;
      g_autoptr (GBytes) xml = repair_document (self, open, &error);
      LegioDocument *document =
          xml != NULL ? legio_document_read_xml (xml, legio_open_document_get_title (open),
                                                 &options, &error)
                      : NULL;

      if (document != NULL)
        {
          g_ptr_array_add (titles, g_strdup (legio_open_document_get_title (open)));
          legio_open_document_edit (open, document, NULL);
        }
      else if (error != NULL)
        g_ptr_array_add (faults, error);
      else
        legio_document_file_check (legio_open_document_get_file (open));
    }
}

static void
describe_faults (GPtrArray *lines, const GPtrArray *faults)
{
  LEGIO_FOREACH (const GError, fault, faults)
    g_ptr_array_add (lines, legio_error_describe (fault));
}

static void
on_rewritten (LegioRepairBar *self, const LegioRepair *repair)
{
  LegioCatalog *catalog = self->saved->definition->catalog;
  g_autoptr (GPtrArray) files = names_of (repair->paths);
  g_autoptr (GPtrArray) tabs = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);

  legio_workspace_reload (self->saved->workspace);
  repair_tabs (self, tabs, self->faults);
  keep_spellings (self, kept, self->faults);
  if (kept->len > 0)
    legio_workspace_reload (self->saved->workspace);

  describe_faults (failures, repair->faults);
  describe_faults (failures, self->faults);
  g_ptr_array_unref (legio_catalog_try_lists (
      catalog, legio_catalog_resolve_rules (catalog, legio_element_get (self->saved->root, "id")),
      failures));

  add_section (text, _ ("Repaired:"), files);
  add_section (text, _ ("Repaired in their tabs, for you to save:"), tabs);
  add_section (text, _ ("Kept as other spellings, for the lists that these rules inherit:"), kept);
  add_section (text, _ ("Not repaired:"), failures);
  show_dialog (self, LEGIO_UI ("editor/repaired-dialog.ui"),
               text->len > 0 ? text->str : _ ("Nothing needed to change."));
}

static gboolean
is_open_unsaved (LegioRepairBar *self, const char *path)
{
  LEGIO_FOREACH (LegioOpenDocument, open, list_open (self))
    if (g_strcmp0 (legio_open_document_get_path (open), path) == 0 && is_unsaved (open))
      return TRUE;
  return FALSE;
}

static void
on_surveyed (LegioRepairBar *self, const LegioRepair *survey)
{
  g_autoptr (GPtrArray) inherited = list_inherited (self);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) users = NULL;

  self->paths = g_ptr_array_new_with_free_func (g_free);
  self->faults = g_ptr_array_ref (survey->faults);
  LEGIO_FOREACH (const char, path, survey->paths)
    if (!is_open_unsaved (self, path))
      g_ptr_array_add (self->paths, g_strdup (path));

  users = names_of (self->paths);
  LEGIO_FOREACH (LegioOpenDocument, open, list_open (self))
    {
      g_autoptr (GBytes) xml = repair_document (self, open, NULL);

      if (xml != NULL)
        g_ptr_array_add (users, g_strdup (legio_open_document_get_title (open)));
    }
  if (inherited->len > 0)
    g_ptr_array_add (users, g_strdup (_ ("The lists that these rules inherit")));
  if (users->len == 0)
    return;

  LEGIO_FOREACH (const LegioRenaming, renaming, self->renamings)
    g_ptr_array_add (changes, g_strdup_printf ("%s → %s", renaming->from, renaming->to));
  add_section (text, _ ("You changed:"), changes);
  add_section (text, _ ("These still use the old codes:"), users);
  show_dialog (self, LEGIO_UI ("editor/repair-dialog.ui"), text->str);
}

static void
forget (LegioRepairBar *self)
{
  g_clear_pointer (&self->saved, legio_snapshot_unref);
  g_clear_pointer (&self->renamings, g_ptr_array_unref);
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  g_clear_pointer (&self->faults, g_ptr_array_unref);
}

static void
on_renamed (LegioRepairBar *self, GPtrArray *renamings)
{
  forget (self);
  self->saved = legio_editor_model_ref_snapshot (legio_editor_view_get_model (self));
  self->renamings = g_ptr_array_ref (renamings);
  legio_repair_job_survey (self->survey_job, self->saved, renamings);
  legio_job_cancel (self->rewrite_job);
}

static void
legio_repair_bar_setup (LegioEditorView *view, const LegioElement *selected)
{
  legio_connect (legio_editor_view_get_model (view), "renamed", on_renamed, view);
}

static void
legio_repair_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioRepairBar *self = LEGIO_REPAIR_BAR (object);

  g_value_set_boolean (value, self->has_dialog || legio_job_is_running (self->survey_job) ||
                                  legio_job_is_running (self->rewrite_job));
}

static void
legio_repair_bar_finalize (GObject *object)
{
  forget (LEGIO_REPAIR_BAR (object));
  G_OBJECT_CLASS (legio_repair_bar_parent_class)->finalize (object);
}

static void
legio_repair_bar_class_init (LegioRepairBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_repair_bar_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_repair_bar_finalize;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_repair_bar_setup;

  properties[PROP_BUSY] = legio_derived_boolean ("busy");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/repair-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRepairBar, survey_job);
  gtk_widget_class_bind_template_child (widget_class, LegioRepairBar, rewrite_job);
  gtk_widget_class_bind_template_callback (widget_class, notify_busy);
  gtk_widget_class_bind_template_callback (widget_class, on_surveyed);
  gtk_widget_class_bind_template_callback (widget_class, on_rewritten);
}

static void
legio_repair_bar_init (LegioRepairBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
