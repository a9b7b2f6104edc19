/* SPDX-License-Identifier: MIT */

#include "files/document/shopping-document.h"

#include "core/base/text.h"
#include "files/document/loading.h"
#include "print/sheet/shopping-sheet.h"

#include <glib/gi18n.h>

static LegioSheet *
make_sheet (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_shopping_sheet_new (document->data);
}

/* Takes `line`. */
static void
append_line (GString *text, const char *indent, char *line)
{
  g_autofree char *clean = legio_text_clean (line, FALSE);

  if (*clean != '\0')
    g_string_append_printf (text, "%s%s\n", indent, clean);
  g_free (line);
}

static char *
write_text (const LegioDocument *document)
{
  const LegioShoppingList *list = document->data;
  GString *text = g_string_new (NULL);

  append_line (text, "", legio_shopping_list_describe_title (list));
  append_line (text, "", legio_shopping_list_describe_scope (list));
  append_line (text, "", legio_shopping_list_describe_omissions (list));
  g_string_append_c (text, '\n');
  LEGIO_FOREACH (const LegioShortage, shortage, list->shortfall->shortages)
    append_line (text, "[ ] ", legio_shortage_describe_with_bases (shortage));
  append_line (text, list->shortfall->units > 0 ? "\n" : "", legio_shopping_list_summarize (list));
  return g_string_free (text, FALSE);
}

static const LegioLayout layouts[] = {
  { LEGIO_SHOPPING_LAYOUT, N_ ("Shopping List"), make_sheet },
};

static const LegioDocumentKind shopping_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_shopping_list_ref,
  .free_data = (GDestroyNotify) legio_shopping_list_unref,
  .write_text = write_text,
};

LegioDocument *
legio_document_new_shopping (const LegioShoppingList *list, LegioCatalog *catalog)
{
  return legio_document_new (&shopping_kind, legio_shopping_list_ref (list), catalog);
}

void
legio_shopping_list_add_file (LegioShoppingList *list, const char *path,
                              const LegioReadOptions *options)
{
  GError *error = NULL;
  g_autoptr (LegioRoster) roster = legio_roster_load (path, options, &error);

  if (roster != NULL)
    legio_shopping_list_add (list, roster, path);
  else
    g_ptr_array_add (list->omissions, error);
}
