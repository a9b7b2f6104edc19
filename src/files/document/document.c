/* SPDX-License-Identifier: MIT */

#include "files/document/document.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new (const LegioDocumentKind *kind, gpointer data, LegioCatalog *catalog)
{
  const LegioDocument document = { kind, data, catalog, legio_catalog_get_generation (catalog) };

  return g_memdup2 (&document, sizeof document);
}

LegioDocument *
legio_document_copy (const LegioDocument *document)
{
  LegioDocument *copy = g_memdup2 (document, sizeof *document);

  copy->data = document->kind->copy_data (document->data);
  return copy;
}

void
legio_document_free (LegioDocument *document)
{
  document->kind->free_data (document->data);
  g_free (document);
}

LegioDocument *
legio_document_refresh (const LegioDocument *document)
{
  gpointer data = NULL;

  if (document->kind->refresh != NULL &&
      document->generation != legio_catalog_get_generation (document->catalog))
    data = document->kind->refresh (document);
  return data != NULL ? legio_document_new (document->kind, data, document->catalog) : NULL;
}

LegioDocument *
legio_document_copy_into (const LegioDocument *document, LegioCatalog *catalog)
{
  const LegioDocumentKind *kind = document->kind;
  gpointer data = kind->refresh != NULL
                      ? kind->refresh (&(LegioDocument){ kind, document->data, catalog })
                      : kind->copy_data (document->data);

  return data != NULL ? legio_document_new (kind, data, catalog) : NULL;
}

LegioFileKind
legio_file_kind (const LegioDocumentKind *kind, const char *extension)
{
  return (LegioFileKind){ kind->element_name != NULL ? kind->element_name : "sheet", extension };
}

const LegioLayout *
legio_document_find_layout (const LegioDocument *document, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < document->kind->n_layouts; i++)
    {
      const LegioLayout *layout = &document->kind->layouts[i];

      if (id == NULL || g_ascii_strcasecmp (id, layout->id) == 0)
        return layout;
      legio_text_add (known, ", ", "%s", layout->id);
    }

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("There is no layout “%s” for this. Choose one of: %s."), id, known->str);
  return NULL;
}
