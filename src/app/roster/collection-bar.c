/* SPDX-License-Identifier: MIT */

#include "app/roster/collection-bar.h"

#include "app/base/settings.h"
#include "app/documents/saving.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "core/army/fit/collection.h"
#include "files/document/loading.h"

#include <glib/gi18n.h>

struct _LegioCollectionBar {
  GtkBox parent_instance;

  GtkCheckButton *mine;
  GtkWidget *shortfall;
  GtkLabel *summary;
  GtkLabel *lines;

  LegioRosterModel *model; /* the page's */
  char *failure;           /* why the collection could not be read */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioCollectionBar, legio_collection_bar, GTK_TYPE_BOX)

static const char *
path_of (LegioCollectionBar *self)
{
  return legio_open_document_get_path (legio_roster_model_get_open_document (self->model));
}

static void
show_shortfall (LegioCollectionBar *self, const LegioRoster *collection, const LegioRoster *roster)
{
  g_autoptr (LegioShortfall) shortfall = legio_shortfall_new (collection, roster);
  g_autofree char *summary = legio_shortfall_summarize (shortfall);
  g_autoptr (GString) lines = g_string_new (NULL);

  LEGIO_FOREACH (const LegioShortage, shortage, shortfall->shortages)
    {
      g_autofree char *line = legio_shortage_describe (shortage);

      g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", line);
    }
  legio_label_sync (self->summary, summary);
  legio_label_sync (self->lines, lines->str);
}

static void
update (LegioCollectionBar *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const LegioRoster *collection = legio_roster_model_get_collection (self->model);
  const gboolean is_collection = roster->limit == LEGIO_NO_LIMIT;

  gtk_widget_set_visible (GTK_WIDGET (self->mine), is_collection);
  gtk_widget_set_visible (self->shortfall,
                          !is_collection && (collection != NULL || self->failure != NULL));
  if (is_collection)
    {
      g_autofree char *chosen = legio_settings_dup_collection ();

      self->updating = TRUE;
      gtk_check_button_set_active (self->mine,
                                   chosen != NULL && g_strcmp0 (chosen, path_of (self)) == 0);
      self->updating = FALSE;
    }
  else if (collection != NULL)
    show_shortfall (self, collection, roster);
  else if (self->failure != NULL)
    {
      legio_label_sync (self->summary, _ ("Your collection cannot be read"));
      legio_label_sync (self->lines, self->failure);
    }
}

/* As last saved, which may have been while another tab was shown. */
static void
reload (LegioCollectionBar *self)
{
  g_autofree char *path = legio_settings_dup_collection ();
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) collection =
      path != NULL ? legio_roster_load (path, &(LegioReadOptions){ legio_app_catalog () }, &error)
                   : NULL;

  g_free (self->failure);
  self->failure = error != NULL ? legio_error_describe (error) : NULL;
  if (path != NULL || legio_roster_model_get_collection (self->model) != NULL)
    legio_roster_model_set_collection (self->model, collection);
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
  if (self->updating)
    return;

  if (gtk_check_button_get_active (self->mine))
    legio_save (LEGIO_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), LEGIO_TYPE_PAGE)),
                on_saved);
  else
    legio_settings_set_collection (NULL);
  update (self);
}

void
legio_collection_bar_set_model (LegioCollectionBar *self, LegioRosterModel *model)
{
  self->model = model;
  legio_connect (legio_settings (), "changed::collection", reload, self);
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_collection_bar_finalize (GObject *object)
{
  g_free (LEGIO_COLLECTION_BAR (object)->failure);
  G_OBJECT_CLASS (legio_collection_bar_parent_class)->finalize (object);
}

static void
legio_collection_bar_class_init (LegioCollectionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_collection_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/collection-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioCollectionBar, mine);
  gtk_widget_class_bind_template_child (widget_class, LegioCollectionBar, shortfall);
  gtk_widget_class_bind_template_child (widget_class, LegioCollectionBar, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioCollectionBar, lines);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
legio_collection_bar_init (LegioCollectionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
