/* SPDX-License-Identifier: MIT */

#include "app/roster/collection-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/documents/file-reading.h"
#include "app/documents/saving.h"
#include "core/army/fit/collection.h"
#include "files/document/loading.h"

#include <glib/gi18n.h>

struct _LegioCollectionBar {
  LegioRosterPane parent_instance;

  GtkCheckButton *mine;

  LegioShortfall *shortfall; /* NULL unless there is a collection to compare the roster with */
  char *failure;             /* why the collection could not be read, or NULL */
};

G_DEFINE_FINAL_TYPE (LegioCollectionBar, legio_collection_bar, LEGIO_TYPE_ROSTER_PANE)

enum {
  PROP_IS_COLLECTION = 1,
  PROP_IS_MINE,
  PROP_HAS_SHORTFALL,
  PROP_SUMMARY,
  PROP_DETAILS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
legio_collection_bar_update (LegioRosterPane *pane)
{
  LegioCollectionBar *self = LEGIO_COLLECTION_BAR (pane);
  const LegioRoster *roster = legio_pane_roster (self);
  const LegioRoster *collection = legio_roster_model_get_collection (legio_pane_model (self));

  g_clear_pointer (&self->shortfall, legio_shortfall_free);
  if (collection != NULL && roster->limit != LEGIO_NO_LIMIT)
    self->shortfall = legio_shortfall_new (collection, roster);
  legio_notify_all (self, properties, N_PROPS);
}

static gpointer
load_collection (gpointer input, LegioProgress *progress, GError **error)
{
  const LegioFileRequest *request = input;

  return legio_collection_load (
      request->path, &(LegioReadOptions){ request->catalog, .progress = progress }, error);
}

/* The setting is read again, since it may have been cleared while the file was being read. */
static void
on_loaded (GtkWidget *owner, gpointer collection, const GError *error)
{
  LegioCollectionBar *self = LEGIO_COLLECTION_BAR (owner);
  g_autofree char *path = legio_settings_dup_collection ();

  g_free (self->failure);
  self->failure = path != NULL && error != NULL ? legio_error_describe (error) : NULL;
  legio_roster_model_set_collection (legio_pane_model (self), path != NULL ? collection : NULL);
  legio_pane_update (self);
}

static void
on_stopped (GtkWidget *owner)
{
  g_autoptr (GError) error =
      g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_CANCELLED, _ ("The work was stopped."));

  on_loaded (owner, NULL, error);
}

/* Reads the collection from its file, which may have been saved while another tab was shown. */
static void
reload (LegioCollectionBar *self)
{
  static const LegioErrandKind loading = {
    { load_collection, legio_file_request_free, (GDestroyNotify) legio_roster_unref },
    on_loaded,
    on_stopped,
    .replaces = TRUE,
  };
  g_autofree char *path = legio_settings_dup_collection ();

  if (path != NULL)
    legio_file_errand_start (GTK_WIDGET (self), &loading, path,
                             legio_roster_model_get_catalog (legio_pane_model (self)));
  else
    on_loaded (GTK_WIDGET (self), NULL, NULL);
}

static void
on_saved (LegioPage *page, gboolean saved)
{
  if (saved)
    legio_settings_set_collection (
        legio_open_document_get_path (legio_page_get_open_document (page)));
}

static void
on_toggled (LegioCollectionBar *self)
{
  if (legio_pane_is_updating (self))
    return;

  if (gtk_check_button_get_active (self->mine))
    legio_save (LEGIO_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), LEGIO_TYPE_PAGE)),
                on_saved);
  else
    legio_settings_set_collection (NULL);
  legio_pane_update (self);
}

static gboolean
is_mine (LegioCollectionBar *self)
{
  LegioOpenDocument *open_document = legio_roster_model_get_open_document (legio_pane_model (self));
  const char *path = legio_open_document_get_path (open_document);
  g_autofree char *chosen = legio_settings_dup_collection ();

  return chosen != NULL && g_strcmp0 (chosen, path) == 0;
}

static char *
describe_details (LegioCollectionBar *self)
{
  GString *lines;

  if (self->shortfall == NULL)
    return g_strdup (self->failure != NULL ? self->failure : "");

  lines = g_string_new (NULL);
  LEGIO_FOREACH (const LegioShortage, shortage, self->shortfall->shortages)
    {
      g_autofree char *line = legio_shortage_describe (shortage);

      legio_text_add_line (lines, "%s", line);
    }
  return g_string_free (lines, FALSE);
}

static void
legio_collection_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioCollectionBar *self = LEGIO_COLLECTION_BAR (object);

  switch (id)
    {
    case PROP_IS_COLLECTION:
      g_value_set_boolean (value, legio_pane_roster (self)->limit == LEGIO_NO_LIMIT);
      break;
    case PROP_IS_MINE:
      g_value_set_boolean (value, is_mine (self));
      break;
    case PROP_HAS_SHORTFALL:
      g_value_set_boolean (
          value, self->shortfall != NULL ||
                     (self->failure != NULL && legio_pane_roster (self)->limit != LEGIO_NO_LIMIT));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, self->shortfall != NULL
                                      ? legio_shortfall_summarize (self->shortfall)
                                      : g_strdup (_ ("Your collection cannot be read")));
      break;
    case PROP_DETAILS:
      g_value_take_string (value, describe_details (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_collection_bar_finalize (GObject *object)
{
  LegioCollectionBar *self = LEGIO_COLLECTION_BAR (object);

  g_clear_pointer (&self->shortfall, legio_shortfall_free);
  g_free (self->failure);
  G_OBJECT_CLASS (legio_collection_bar_parent_class)->finalize (object);
}

static void
legio_collection_bar_class_init (LegioCollectionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_collection_bar_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_collection_bar_finalize;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_collection_bar_update;

  properties[PROP_IS_COLLECTION] = legio_derived_boolean ("is-collection");
  properties[PROP_IS_MINE] = legio_derived_boolean ("is-mine");
  properties[PROP_HAS_SHORTFALL] = legio_derived_boolean ("has-shortfall");
  properties[PROP_SUMMARY] = legio_derived_string ("summary");
  properties[PROP_DETAILS] = legio_derived_string ("details");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/collection-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioCollectionBar, mine);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
legio_collection_bar_init (LegioCollectionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_connect (legio_settings (), "changed::collection", reload, self);
}
