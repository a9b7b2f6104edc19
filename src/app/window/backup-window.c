/* SPDX-License-Identifier: MIT */

#include "app/window/backup-window.h"

#include "app/base/job.h"
#include "app/base/settings.h"
#include "app/documents/recent.h"
#include "app/documents/save-path.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/manual-window.h"
#include "app/widgets/text-row.h"
#include "app/window/backup-contents.h"
#include "core/base/text.h"
#include "files/backup/backup.h"
#include "files/backup/restore.h"

#include <glib/gi18n.h>

/* A label of thousands of notes would take seconds to lay out. */
#define MAX_NOTES 200

struct _LegioBackupWindow {
  AdwWindow parent_instance;

  GtkLabel *summary;
  GtkLabel *notes;
  LegioJob *job;

  const LegioCatalog *catalog;
  char *folder; /* of the zip, as a player reads it */
  gboolean restores;
  gboolean finished;
};

G_DEFINE_FINAL_TYPE (LegioBackupWindow, legio_backup_window, ADW_TYPE_WINDOW)

typedef struct {
  LegioWorkspace *workspace;
  const LegioCatalog *catalog;
  char *zip_path;
  gboolean restores;
} Input;

static gpointer
run (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;

  return (input->restores ? legio_restore : legio_back_up) (input->zip_path, input->catalog,
                                                            progress, error);
}

/* Also after a restore that was stopped, which may have written some files. */
static void
finish_input (gpointer data)
{
  Input *input = data;

  if (input->restores)
    {
      legio_workspace_reload (input->workspace);
      legio_settings_follow_collection ();
    }
  g_object_unref (input->workspace);
  g_free (input->zip_path);
  g_free (input);
}

static gboolean
has_unsaved_work (void)
{
  g_autoptr (GPtrArray) pages = legio_list_open_pages ();

  LEGIO_FOREACH (LegioPage, page, pages)
    if (legio_page_is_modified (page))
      return TRUE;
  return FALSE;
}

static char *
describe_notes (LegioBackupWindow *self, const GPtrArray *outcomes)
{
  g_autofree char *contents = legio_backup_describe_contents (outcomes, self->catalog);
  GString *text = g_string_new (NULL);
  guint count = 0;

  if (*contents != '\0')
    /* Translators: %s is such as "2 rosters, 1 game". */
    g_string_append_printf (text, _ ("It holds: %s.\n\n"), contents);
  if (!self->restores)
    /* Translators: %s is a folder. */
    g_string_append_printf (text, _ ("The backup is in %s.\n\n"), self->folder);
  if (!self->restores && has_unsaved_work ())
    g_string_append_printf (text, "%s\n\n", _ ("Changes that you have not saved are not in it."));
  LEGIO_FOREACH (const LegioOutcome, outcome, outcomes)
    if (outcome->note != NULL && ++count <= MAX_NOTES)
      {
        g_autofree char *name = g_filename_display_basename (outcome->file);

        g_string_append_printf (text, "%s\n%s\n\n", name, outcome->note);
      }
  if (count > MAX_NOTES)
    g_string_append_printf (text,
                            ngettext ("And %u more file.", "And %u more files.", count - MAX_NOTES),
                            count - MAX_NOTES);
  return g_strchomp (g_string_free (text, FALSE));
}

static void
on_finished (LegioBackupWindow *self, const GPtrArray *outcomes, const GError *error)
{
  g_autofree char *summary =
      outcomes != NULL
          ? legio_outcomes_summarize (outcomes)
          : g_strdup (self->restores ? _ ("Nothing was restored") : _ ("Nothing was backed up"));
  g_autofree char *notes =
      outcomes != NULL ? describe_notes (self, outcomes) : legio_error_describe (error);
  g_autofree char *clean = legio_text_clean (notes, TRUE);

  self->finished = TRUE;
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->notes, clean);
}

static void
on_running_changed (LegioBackupWindow *self)
{
  if (legio_job_is_running (self->job) || self->finished)
    return;

  gtk_label_set_text (self->summary, _ ("Stopped"));
  gtk_label_set_text (self->notes, self->restores ? _ ("What was restored stays. Restore again to "
                                                       "get the rest.")
                                                  : "");
}

static void
start (LegioWindow *window, const char *zip_path, gboolean restores)
{
  static const LegioWork work = { run, finish_input, (GDestroyNotify) g_ptr_array_unref };
  LegioWorkspace *workspace = legio_window_get_workspace (window);
  const Input input = { g_object_ref (workspace), legio_workspace_get_catalog (workspace),
                        g_strdup (zip_path), restores };
  g_autofree char *name = g_filename_display_basename (zip_path);
  g_autofree char *folder = g_path_get_dirname (zip_path);
  LegioBackupWindow *self = g_object_new (LEGIO_TYPE_BACKUP_WINDOW, "title", name, NULL);

  self->folder = legio_describe_folder (folder);
  self->catalog = input.catalog;
  self->restores = restores;
  gtk_label_set_text (self->summary, restores ? _ ("Restoring…") : _ ("Backing up…"));
  legio_settings_follow_collection ();
  legio_job_start (self->job, &work, g_memdup2 (&input, sizeof input));
  legio_present_over (GTK_WIDGET (window), GTK_WINDOW (self));
}

void
legio_backup_window_restore (LegioWindow *window, const char *zip_path)
{
  start (window, zip_path, TRUE);
}

static void
on_path_chosen (GtkWidget *window, const char *path, gpointer data)
{
  if (path != NULL)
    start (LEGIO_WINDOW (window), path, FALSE);
}

static void
back_up (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "Legio %F.zip");
  GtkFileChooser *chooser =
      legio_choose_save_path (window, _ ("Back Up"), ".zip", on_path_chosen, NULL);

  gtk_file_chooser_set_current_name (chooser, name);
  legio_chooser_avoid_armies (chooser);
}

static void
on_zip_chosen (GtkWidget *window, GListModel *files, gpointer data)
{
  g_autofree char *path = legio_require_chosen_path (window, files);

  if (path != NULL)
    legio_backup_window_restore (LEGIO_WINDOW (window), path);
}

static void
restore (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkFileChooser *chooser = legio_choose_files (window, GTK_FILE_CHOOSER_ACTION_OPEN,
                                                _ ("Restore a Backup"), on_zip_chosen, NULL);
  g_autoptr (GtkFileFilter) zips = gtk_file_filter_new ();

  gtk_file_filter_set_name (zips, _ ("Backups"));
  gtk_file_filter_add_suffix (zips, "zip");
  gtk_file_chooser_add_filter (chooser, zips);
  legio_chooser_avoid_armies (chooser);
}

void
legio_backup_actions_add (LegioWindow *window)
{
  static const GActionEntry entries[] = { { "backup", back_up }, { "restore", restore } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

static void
legio_backup_window_unrealize (GtkWidget *widget)
{
  legio_job_cancel (LEGIO_BACKUP_WINDOW (widget)->job);
  GTK_WIDGET_CLASS (legio_backup_window_parent_class)->unrealize (widget);
}

static void
legio_backup_window_finalize (GObject *object)
{
  g_free (LEGIO_BACKUP_WINDOW (object)->folder);
  G_OBJECT_CLASS (legio_backup_window_parent_class)->finalize (object);
}

static void
legio_backup_window_class_init (LegioBackupWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_backup_window_finalize;
  widget_class->unrealize = legio_backup_window_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("window/backup-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBackupWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioBackupWindow, notes);
  gtk_widget_class_bind_template_child (widget_class, LegioBackupWindow, job);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_running_changed);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_backup_window_init (LegioBackupWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_manual_add_shortcut (self, "my-armies.md#backing-up");
}
