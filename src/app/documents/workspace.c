/* SPDX-License-Identifier: MIT */

#include "app/documents/workspace.h"

#include "app/base/settings.h"
#include "app/base/signals.h"

struct _LegioWorkspace {
  GObject parent_instance;

  LegioCatalog *catalog;
  GPtrArray *open_documents;
};

G_DEFINE_FINAL_TYPE (LegioWorkspace, legio_workspace, G_TYPE_OBJECT)

static guint catalog_changed_signal;

LegioCatalog *
legio_workspace_get_catalog (LegioWorkspace *self)
{
  return self->catalog;
}

const LegioRules *
legio_workspace_get_rules (LegioWorkspace *self)
{
  return legio_catalog_resolve_rules (self->catalog, NULL);
}

/* The setting stays while its rule set is faulty or gone, and the default is used meanwhile. */
static void
follow_setting (LegioWorkspace *self)
{
  g_autofree char *id = g_settings_get_string (legio_settings (), "rules");
  const LegioRules *rules = legio_catalog_resolve_rules (self->catalog, id);

  legio_catalog_prefer_rules (self->catalog, rules->missing ? NULL : rules->id);
  g_signal_emit (self, catalog_changed_signal, 0);
}

void
legio_workspace_set_rules (LegioWorkspace *self, const char *id)
{
  g_settings_set_string (legio_settings (), "rules", id);
}

void
legio_workspace_reload (LegioWorkspace *self)
{
  legio_catalog_reload (self->catalog);
  follow_setting (self);
  LEGIO_FOREACH (LegioOpenDocument, open_document, self->open_documents)
    legio_open_document_renew (open_document);
}

const GPtrArray *
legio_workspace_get_open_documents (LegioWorkspace *self)
{
  return self->open_documents;
}

void
legio_workspace_add (LegioWorkspace *self, LegioOpenDocument *open_document)
{
  g_ptr_array_add (self->open_documents, g_object_ref (open_document));
}

void
legio_workspace_remove (LegioWorkspace *self, LegioOpenDocument *open_document)
{
  g_ptr_array_remove (self->open_documents, open_document);
}

static void
legio_workspace_finalize (GObject *object)
{
  LegioWorkspace *self = LEGIO_WORKSPACE (object);

  g_ptr_array_unref (self->open_documents);
  legio_catalog_free (self->catalog);
  G_OBJECT_CLASS (legio_workspace_parent_class)->finalize (object);
}

static void
legio_workspace_class_init (LegioWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_workspace_finalize;
  catalog_changed_signal = legio_signal_new (klass, "catalog-changed");
}

static void
legio_workspace_init (LegioWorkspace *self)
{
  self->catalog = legio_catalog_new (NULL);
  self->open_documents = g_ptr_array_new_with_free_func (g_object_unref);
  legio_connect (legio_settings (), "changed::rules", follow_setting, self);
  follow_setting (self);
}

LegioWorkspace *
legio_workspace_new (void)
{
  return g_object_new (LEGIO_TYPE_WORKSPACE, NULL);
}
