/* SPDX-License-Identifier: MIT */

#include "app/shopping/shopping-page.h"

#include "app/base/item.h"
#include "app/base/job.h"
#include "app/base/properties.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/text-row.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "files/catalog/armies-folder.h"
#include "files/document/loading.h"
#include "files/document/shopping-document.h"

#include <glib/gi18n.h>

struct _LegioShoppingPage {
  LegioPage parent_instance;

  GListStore *shortages;
  LegioJob *job;

  LegioOpenDocument *open_roster; /* may be NULL */
  GPtrArray *paths;
  LegioDocument *document; /* NULL until the list is worked out, and if it cannot be */
  char *failure;           /* why it cannot be, or NULL */
  gboolean is_outdated;    /* the last work has not finished */
};

G_DEFINE_FINAL_TYPE (LegioShoppingPage, legio_shopping_page, LEGIO_TYPE_PAGE)
LEGIO_DEFINE_TEXT_ROW (LegioShortageRow, shortage_row_type, "shopping/shortage-row.ui", FALSE)

enum { PROP_SUMMARY = 1, PROP_SCOPE, PROP_WARNINGS, N_PROPS };

static GParamSpec *properties[N_PROPS];

typedef struct {
  LegioCatalog *catalog;
  char *collection;    /* its path; may be NULL */
  LegioRoster *roster; /* may be NULL */
  GStrv paths;
} Input;

static void
input_free (gpointer data)
{
  Input *input = data;

  g_free (input->collection);
  g_clear_pointer (&input->roster, legio_roster_unref);
  g_strfreev (input->paths);
  g_free (input);
}

static gpointer
make_list (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  const LegioReadOptions options = { .catalog = input->catalog, .progress = progress };
  const guint n_paths = g_strv_length (input->paths);
  g_autoptr (LegioRoster) collection =
      input->collection != NULL ? legio_collection_load (input->collection, &options, error) : NULL;
  g_autoptr (LegioShoppingList) list = legio_shopping_list_new (collection);

  if (input->collection != NULL && collection == NULL)
    return NULL;

  if (input->roster != NULL)
    legio_shopping_list_add (list, input->roster, legio_roster_title (input->roster));
  for (guint i = 0; i < n_paths; i++)
    {
      if (!legio_progress_check (progress, error))
        return NULL;
      legio_shopping_list_add_file (list, input->paths[i], &options);
      legio_progress_report (progress, (i + 1.0) / n_paths);
    }
  return g_steal_pointer (&list);
}

static LegioCatalog *
get_catalog (LegioShoppingPage *self)
{
  return legio_workspace_get_catalog (legio_page_get_workspace (LEGIO_PAGE (self)));
}

/* Under today's rules, which the open document has not got if its tab has closed. */
static LegioRoster *
ref_roster (LegioOpenDocument *open_roster)
{
  const LegioDocument *current = legio_open_document_get_current (open_roster);
  g_autoptr (LegioDocument) renewed = legio_document_refresh (current);

  return legio_roster_ref (legio_document_get_roster (renewed != NULL ? renewed : current));
}

static void
work_out (LegioShoppingPage *self)
{
  static const LegioWork work = { make_list, input_free,
                                  (GDestroyNotify) legio_shopping_list_unref };
  const char *open_path =
      self->open_roster != NULL ? legio_open_document_get_path (self->open_roster) : NULL;
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  Input input = { get_catalog (self), legio_settings_dup_collection () };

  if (self->open_roster != NULL)
    input.roster = ref_roster (self->open_roster);
  LEGIO_FOREACH (const char, path, self->paths)
    if (g_strcmp0 (path, open_path) != 0)
      g_strv_builder_add (paths, path);
  input.paths = g_strv_builder_end (paths);
  self->is_outdated = TRUE;
  legio_job_start (self->job, &work, g_memdup2 (&input, sizeof input));
}

static void
show_list (LegioShoppingPage *self, const LegioShoppingList *list, const GError *error)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *title =
      list != NULL ? legio_shopping_list_describe_title (list) : g_strdup (_ ("Shopping List"));
  /* The rows refer to the old list until they are replaced. */
  g_autoptr (LegioDocument) before G_GNUC_UNUSED = g_steal_pointer (&self->document);

  g_free (self->failure);
  self->failure = error != NULL ? legio_error_describe (error) : NULL;
  if (list != NULL)
    {
      self->document = legio_document_new_shopping (list, get_catalog (self));
      LEGIO_FOREACH (const LegioShortage, shortage, list->shortfall->shortages)
        legio_items_add (items, shortage);
    }
  legio_list_store_replace (self->shortages, items);
  legio_page_set_title (LEGIO_PAGE (self), title, NULL);
  legio_notify_all (self, properties, N_PROPS);
}

static void
on_finished (LegioShoppingPage *self, const LegioShoppingList *list, const GError *error)
{
  self->is_outdated = FALSE;
  show_list (self, list, error);
}

/* The old list must not stand for rosters that it has not counted. */
static void
on_running_changed (LegioShoppingPage *self)
{
  if (self->is_outdated && !legio_job_is_running (self->job))
    show_list (self, NULL, NULL);
  else
    legio_notify_all (self, properties, N_PROPS);
}

static void
set_up_row (LegioShoppingPage *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (shortage_row_type (), NULL));
}

static void
bind_row (LegioShoppingPage *self, GtkListItem *item)
{
  const LegioShortage *shortage = LEGIO_ITEM (gtk_list_item_get_item (item))->data;
  g_autofree char *names = legio_text_clean (shortage->names, FALSE);
  g_autofree char *kind = legio_unit_describe_without (shortage->unit, LEGIO_TAG_TRAINING);
  g_autofree char *amount = legio_shortage_describe_amount (shortage);
  g_autofree char *detail =
      /* Translators: "Medium Infantry, bow · 3 needed, 1 owned", counted in units. */
      g_strdup_printf (_ ("%s · %u needed, %u owned"), kind, shortage->needed, shortage->owned);

  g_object_set (gtk_list_item_get_child (item), "title", names, "text", amount, "detail", detail,
                NULL);
}

static void
add_path (LegioShoppingPage *self, const char *path)
{
  if (path != NULL && !g_ptr_array_find_with_equal_func (self->paths, path, g_str_equal, NULL))
    g_ptr_array_add (self->paths, g_strdup (path));
}

static void
add_chosen (GtkWidget *page, GListModel *files, gpointer data)
{
  if (files == NULL || gtk_widget_get_root (page) == NULL)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      g_autofree char *path = legio_require_path (page, file);

      add_path (LEGIO_SHOPPING_PAGE (page), path);
    }
  work_out (LEGIO_SHOPPING_PAGE (page));
}

static void
choose_rosters (LegioShoppingPage *self)
{
  GtkFileChooser *chooser = legio_choose_files (GTK_WIDGET (self), GTK_FILE_CHOOSER_ACTION_OPEN,
                                                _ ("Add Rosters"), add_chosen, NULL);
  g_autofree char *armies = legio_armies_folder_get ();

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  legio_chooser_start_in (chooser, armies);
}

LegioPage *
legio_shopping_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_roster,
                         const char *const *paths)
{
  LegioShoppingPage *self = g_object_new (LEGIO_TYPE_SHOPPING_PAGE, "workspace", workspace, NULL);

  g_set_object (&self->open_roster, open_roster);
  for (; paths != NULL && *paths != NULL; paths++)
    add_path (self, *paths);
  legio_connect (workspace, "catalog-changed", work_out, self);
  return LEGIO_PAGE (self);
}

static const LegioDocument *
legio_shopping_page_get_document (LegioPage *page)
{
  return LEGIO_SHOPPING_PAGE (page)->document;
}

static void
legio_shopping_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioShoppingPage *self = LEGIO_SHOPPING_PAGE (object);
  const LegioShoppingList *list = self->document != NULL ? self->document->data : NULL;

  if (id == PROP_SUMMARY && self->is_outdated && !legio_job_is_running (self->job))
    g_value_set_string (value, _ ("The work was stopped."));
  else if (list == NULL && id == PROP_SUMMARY)
    g_value_set_string (value, self->failure != NULL ? _ ("Your collection cannot be read") : "");
  else if (list == NULL)
    g_value_set_string (value, id == PROP_WARNINGS && self->failure != NULL ? self->failure : "");
  else if (id == PROP_SUMMARY)
    g_value_take_string (value, legio_shopping_list_summarize (list));
  else if (id == PROP_SCOPE)
    g_value_take_string (value, legio_shopping_list_describe_scope (list));
  else
    g_value_take_string (value, legio_shopping_list_describe_omissions (list));
}

static void
legio_shopping_page_finalize (GObject *object)
{
  LegioShoppingPage *self = LEGIO_SHOPPING_PAGE (object);

  g_clear_object (&self->open_roster);
  g_clear_pointer (&self->document, legio_document_free);
  g_ptr_array_unref (self->paths);
  g_free (self->failure);
  G_OBJECT_CLASS (legio_shopping_page_parent_class)->finalize (object);
}

static void
legio_shopping_page_class_init (LegioShoppingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_shopping_page_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_shopping_page_finalize;
  LEGIO_PAGE_CLASS (klass)->get_document = legio_shopping_page_get_document;

  properties[PROP_SUMMARY] = legio_derived_string ("summary");
  properties[PROP_SCOPE] = legio_derived_string ("scope");
  properties[PROP_WARNINGS] = legio_derived_string ("warnings");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (G_TYPE_LIST_STORE);
  g_type_ensure (LEGIO_TYPE_ITEM);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("shopping/shopping-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioShoppingPage, shortages);
  gtk_widget_class_bind_template_child (widget_class, LegioShoppingPage, job);
  gtk_widget_class_bind_template_callback (widget_class, work_out);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_running_changed);
  gtk_widget_class_bind_template_callback (widget_class, choose_rosters);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_shopping_page_init (LegioShoppingPage *self)
{
  self->paths = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
