/* SPDX-License-Identifier: MIT */

#include "files/document/document.h"

#include <glib/gi18n.h>

LegioContent *
legio_content_new (const LegioContentKind *kind, gpointer data, LegioCatalog *catalog)
{
  const LegioContent content = { kind, data, catalog, legio_catalog_get_edition (catalog) };

  return g_memdup2 (&content, sizeof content);
}

void
legio_content_free (LegioContent *content)
{
  content->kind->free_data (content->data);
  g_free (content);
}

LegioContent *
legio_content_renew (const LegioContent *content)
{
  gpointer data = NULL;

  if (content->kind->renew != NULL &&
      content->edition != legio_catalog_get_edition (content->catalog))
    data = content->kind->renew (content);
  return data != NULL ? legio_content_new (content->kind, data, content->catalog) : NULL;
}

const LegioLayout *
legio_content_find_layout (const LegioContent *content, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < content->kind->n_layouts; i++)
    {
      const LegioLayout *layout = &content->kind->layouts[i];

      if (id == NULL || g_ascii_strcasecmp (id, layout->id) == 0)
        return layout;
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", layout->id);
    }

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("There is no layout “%s” for this. Choose one of: %s."), id, known->str);
  return NULL;
}
