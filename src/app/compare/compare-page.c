/* SPDX-License-Identifier: MIT */

#include "app/compare/compare-page.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/compare/compare-menu.h"
#include "app/compare/compare-work.h"
#include "app/compare/comparison-list.h"
#include "app/compare/totals-bar.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/text-row.h"

#include <glib/gi18n.h>

struct _LegioComparePage {
  LegioPage parent_instance;

  GtkMenuButton *before_button;
  GtkMenuButton *after_button;
  LegioComparisonList *list;
  LegioTotalsBar *totals;
  LegioJob *job;

  char *rules_id;
  gboolean of_rosters;
  LegioCompared *both[LEGIO_N_VERSIONS];
  GSignalGroup *edits[LEGIO_N_VERSIONS]; /* of those that are open documents */
  gboolean stale;                        /* one has changed while the page was hidden */

  LegioDocument *document; /* the comparison, or NULL */
  char *warnings;
  GError *error; /* why there is no comparison, or NULL */
};

G_DEFINE_FINAL_TYPE (LegioComparePage, legio_compare_page, LEGIO_TYPE_PAGE)

enum {
  PROP_BEFORE = 1,
  PROP_AFTER,
  PROP_HEADING,
  PROP_STATUS,
  PROP_WARNINGS,
  PROP_HAS_ROWS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static LegioWorkspace *
get_workspace (gpointer self)
{
  return legio_page_get_workspace (self);
}

static const LegioComparison *
get_comparison (LegioComparePage *self)
{
  return self->document != NULL ? self->document->data : NULL;
}

static gboolean
has_both (LegioComparePage *self)
{
  return self->both[LEGIO_BEFORE] != NULL && self->both[LEGIO_AFTER] != NULL;
}

static const char *
get_name (LegioComparePage *self)
{
  return self->of_rosters ? _ ("Compare") : _ ("What’s Different");
}

static const char *
get_label (LegioComparePage *self, LegioVersion version)
{
  if (self->both[version] != NULL)
    return self->both[version]->label;
  return version == LEGIO_BEFORE ? _ ("Choose the First") : _ ("Choose the Second");
}

static void
announce (LegioComparePage *self)
{
  const LegioComparison *comparison = get_comparison (self);
  g_autofree char *count = comparison != NULL ? legio_comparison_describe_count (comparison) : NULL;
  g_autofree char *title =
      g_strdup_printf ("%s → %s", get_label (self, LEGIO_BEFORE), get_label (self, LEGIO_AFTER));

  legio_page_set_title (LEGIO_PAGE (self), has_both (self) ? title : get_name (self), count);
  legio_widget_explain (self->before_button, get_label (self, LEGIO_BEFORE));
  legio_widget_explain (self->after_button, get_label (self, LEGIO_AFTER));
  legio_notify_all (self, properties, N_PROPS);
}

/* Either or both may be NULL. */
static void
set_result (LegioComparePage *self, const LegioCompareResult *result, const GError *error)
{
  const LegioComparison *comparison = result != NULL ? result->comparison : NULL;

  g_clear_error (&self->error);
  g_clear_pointer (&self->warnings, g_free);
  g_clear_pointer (&self->document, legio_document_free);
  if (error != NULL)
    self->error = g_error_copy (error);
  if (comparison != NULL)
    {
      self->of_rosters = comparison->rosters != NULL;
      self->warnings = g_strchomp (legio_errors_describe (result->warnings));
      self->document = legio_document_new_comparison (
          comparison, legio_workspace_get_catalog (get_workspace (self)));
    }
  legio_comparison_list_show (self->list, comparison);
  legio_totals_bar_show (self->totals, comparison != NULL ? comparison->rosters : NULL);
  announce (self);
}

/* The last result stays until the job is slow, so that a quick one does not make the page flash. */
static void
on_slow (LegioComparePage *self)
{
  if (legio_job_is_slow (self->job))
    set_result (self, NULL, NULL);
  else
    legio_notify_all (self, properties, N_PROPS);
}

static void
compare (LegioComparePage *self)
{
  LegioWorkspace *workspace = get_workspace (self);

  self->stale = FALSE;
  LEGIO_FOREACH_VERSION (version)
    if (self->both[version] != NULL)
      {
        legio_compared_refresh (self->both[version], workspace);
        g_signal_group_set_target (self->edits[version],
                                   legio_compared_find_open (self->both[version], workspace));
      }
  if (has_both (self))
    legio_job_start_comparing (self->job, self->both, legio_workspace_get_catalog (workspace));
  announce (self);
}

static void
on_changed (LegioComparePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    compare (self);
  else
    self->stale = TRUE;
}

static void
on_map (LegioComparePage *self)
{
  if (self->stale)
    compare (self);
}

static void
on_swap (LegioComparePage *self)
{
  LegioCompared *before = self->both[LEGIO_BEFORE];

  self->both[LEGIO_BEFORE] = self->both[LEGIO_AFTER];
  self->both[LEGIO_AFTER] = before;
  compare (self);
}

static void
choose (LegioComparePage *self, LegioVersion version, LegioComparedKind kind, const char *id)
{
  LegioCompared *chosen = legio_compared_new (get_workspace (self), kind, id, self->rules_id);

  if (chosen == NULL)
    return;
  g_clear_pointer (&self->both[version], legio_compared_free);
  self->both[version] = chosen;
  compare (self);
}

static void
pick (GtkWidget *widget, const char *action, GVariant *parameter)
{
  guint version;
  guint kind;
  const char *id;

  g_variant_get (parameter, "(uu&s)", &version, &kind, &id);
  choose (LEGIO_COMPARE_PAGE (widget), version, kind, id);
}

static void
on_file_chosen (GtkWidget *widget, GListModel *files, gpointer version)
{
  g_autofree char *path = legio_require_chosen_path (widget, files);
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  if (uri != NULL)
    choose (LEGIO_COMPARE_PAGE (widget), GPOINTER_TO_UINT (version), LEGIO_COMPARED_FILE, uri);
}

static void
pick_file (GtkWidget *widget, const char *action, GVariant *version)
{
  legio_choose_files (widget, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a File to Compare"),
                      on_file_chosen, GUINT_TO_POINTER (g_variant_get_uint32 (version)));
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LegioComparePage *self = data;
  LegioWorkspace *workspace = get_workspace (self);
  g_autoptr (GMenuModel) menu = legio_compare_menu_new (
      workspace,
      legio_catalog_resolve_rules (legio_workspace_get_catalog (workspace), self->rules_id),
      button == self->before_button ? LEGIO_BEFORE : LEGIO_AFTER, self->of_rosters);

  gtk_menu_button_set_menu_model (button, menu);
}

LegioPage *
legio_compare_page_new (LegioWorkspace *workspace, const char *rules_id, gboolean of_rosters,
                        LegioCompared *before, LegioCompared *after)
{
  LegioComparePage *self = g_object_new (LEGIO_TYPE_COMPARE_PAGE, "workspace", workspace, NULL);

  self->rules_id = g_strdup (rules_id);
  self->of_rosters = of_rosters;
  self->both[LEGIO_BEFORE] = before;
  self->both[LEGIO_AFTER] = after;
  compare (self);
  legio_connect (workspace, "catalog-changed", on_changed, self);
  return LEGIO_PAGE (self);
}

static const LegioDocument *
legio_compare_page_get_document (LegioPage *page)
{
  return LEGIO_COMPARE_PAGE (page)->document;
}

/* As markup: what the page says while it has no rows. */
static char *
describe_status (LegioComparePage *self)
{
  const char *status = self->of_rosters
                           ? _ ("Choose two rosters above, to see them side by side.")
                           : _ ("Choose two rule sets or two lists above, to see every change.");

  if (self->error != NULL)
    return legio_error_to_markup (self->error);
  if (self->document != NULL)
    status = _ ("The two say the same.");
  else if (has_both (self))
    status = legio_job_is_running (self->job) ? _ ("Comparing…") : _ ("The work was stopped.");
  return g_markup_escape_text (status, -1);
}

static gboolean
has_rows (const LegioComparison *comparison)
{
  return comparison != NULL &&
         (comparison->differences->len > 0 ||
          (comparison->rosters != NULL && comparison->rosters->pairs->len > 0));
}

static void
legio_compare_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioComparePage *self = LEGIO_COMPARE_PAGE (object);

  if (id == PROP_BEFORE || id == PROP_AFTER)
    g_value_set_string (value, get_label (self, id == PROP_BEFORE ? LEGIO_BEFORE : LEGIO_AFTER));
  else if (id == PROP_HEADING)
    g_value_set_string (value, self->document != NULL ? _ ("No Differences") : get_name (self));
  else if (id == PROP_STATUS)
    g_value_take_string (value, describe_status (self));
  else if (id == PROP_WARNINGS)
    g_value_set_string (value, self->warnings);
  else
    g_value_set_boolean (value, has_rows (get_comparison (self)));
}

static void
legio_compare_page_dispose (GObject *object)
{
  LegioComparePage *self = LEGIO_COMPARE_PAGE (object);

  LEGIO_FOREACH_VERSION (version)
    {
      g_clear_object (&self->edits[version]);
      g_clear_pointer (&self->both[version], legio_compared_free);
    }
  g_clear_pointer (&self->document, legio_document_free);
  g_clear_pointer (&self->rules_id, g_free);
  g_clear_pointer (&self->warnings, g_free);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (legio_compare_page_parent_class)->dispose (object);
}

static void
legio_compare_page_class_init (LegioComparePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_compare_page_get_property;
  object_class->dispose = legio_compare_page_dispose;
  LEGIO_PAGE_CLASS (klass)->get_document = legio_compare_page_get_document;

  properties[PROP_BEFORE] = legio_derived_string ("before");
  properties[PROP_AFTER] = legio_derived_string ("after");
  properties[PROP_HEADING] = legio_derived_string ("heading");
  properties[PROP_STATUS] = legio_derived_string ("status");
  properties[PROP_WARNINGS] = legio_derived_string ("warnings");
  properties[PROP_HAS_ROWS] = legio_derived_boolean ("has-rows");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "compare.pick", LEGIO_PICK_TYPE, pick);
  gtk_widget_class_install_action (widget_class, "compare.pick-file", "u", pick_file);

  g_type_ensure (LEGIO_TYPE_COMPARISON_LIST);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_TOTALS_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("compare/compare-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioComparePage, before_button);
  gtk_widget_class_bind_template_child (widget_class, LegioComparePage, after_button);
  gtk_widget_class_bind_template_child (widget_class, LegioComparePage, list);
  gtk_widget_class_bind_template_child (widget_class, LegioComparePage, totals);
  gtk_widget_class_bind_template_child (widget_class, LegioComparePage, job);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_slow);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, set_result);
}

static void
legio_compare_page_init (LegioComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->before_button, create_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->after_button, create_menu, self, NULL);
  LEGIO_FOREACH_VERSION (version)
    {
      self->edits[version] = g_signal_group_new (LEGIO_TYPE_OPEN_DOCUMENT);
      g_signal_group_connect_object (self->edits[version], "changed", G_CALLBACK (on_changed), self,
                                     G_CONNECT_SWAPPED);
    }
}
