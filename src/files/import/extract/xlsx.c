/* SPDX-License-Identifier: MIT */

#include "files/import/extract/xlsx.h"

#include "files/import/extract/xlsx-cells.h"

#include <string.h>

/* Past the grid's limits. */
#define MAX_INDEX (1 << 24)

/* The member that a relationship points to. `folder` is that of its source, with a last slash. */
static char *
resolve_target (const xmlNode *relationship, const char *folder)
{
  const char *target = legio_node_get (relationship, "Target");

  if (target == NULL)
    return NULL;
  return *target == '/' ? g_strdup (target + 1) : g_strconcat (folder, target, NULL);
}

static gboolean
has_type (const xmlNode *relationship, const char *suffix)
{
  const char *type = legio_node_get (relationship, "Type");

  return type != NULL && g_str_has_suffix (type, suffix);
}

static char *
find_target (const xmlDoc *relationships, const char *type_suffix, const char *folder)
{
  LEGIO_FOREACH_NODE (relationship, xmlDocGetRootElement (relationships), "Relationship")
    if (has_type (relationship, type_suffix))
      return resolve_target (relationship, folder);
  return NULL;
}

/* Reads a reference such as "B3" into `address`, and returns what follows it. */
static const char *
read_address (const char *reference, LegioCellAddress *address)
{
  guint column = 0;
  guint64 row;
  char *end;

  for (; g_ascii_isalpha (*reference); reference++)
    column = MIN (column * 26 + g_ascii_toupper (*reference) - 'A' + 1, MAX_INDEX);
  row = g_ascii_strtoull (reference, &end, 10);
  if (column > 0 && row > 0)
    *address = (LegioCellAddress){ MIN (row, MAX_INDEX) - 1, column - 1 };
  return end;
}

/* A row or cell that does not give its place follows the one before. */
static void
read_rows (LegioPackage *package, const LegioXlsxCells *cells, const xmlNode *sheet,
           LegioCellGrid *grid)
{
  guint number = 0;

  LEGIO_FOREACH_NODE (row, legio_node_child (sheet, "sheetData"), "row")
    {
      LegioCellAddress address = { 0 };

      number = legio_node_get_number (row, "r", number + 1);
      address.row = number - 1;
      LEGIO_FOREACH_NODE (cell, row, "c")
        {
          g_autofree char *text = NULL;

          if (package->limits.error != NULL)
            return;
          if (legio_node_get (cell, "r") != NULL)
            read_address (legio_node_get (cell, "r"), &address);
          text = legio_xlsx_cells_read (cells, cell);
          if (text == NULL)
            legio_package_fail_damaged (package);
          if (!legio_cell_grid_set (grid, address, text) && legio_node_child (cell, "f") != NULL &&
              !legio_node_has (cell, "t", "str"))
            legio_cell_grid_note_formula (grid, address);
          address.column++;
        }
      if (legio_xlsx_is_set (row, "hidden"))
        legio_cell_grid_hide_row (grid, address.row);
    }
}

static void
read_merges (const xmlNode *sheet, LegioCellGrid *grid)
{
  LEGIO_FOREACH_NODE (merge, legio_node_child (sheet, "mergeCells"), "mergeCell")
    {
      const char *range = legio_node_get (merge, "ref");
      LegioCellAddress first = { 0 };
      LegioCellAddress last = { 0 };
      const char *rest = range != NULL ? read_address (range, &first) : "";

      if (*rest == ':')
        read_address (rest + 1, &last);
      if (last.row >= first.row && last.column >= first.column)
        legio_cell_grid_merge (grid, first, last);
    }
}

static void
read_sheet (LegioPackage *package, const LegioXlsxCells *cells, const xmlNode *entry,
            const char *path)
{
  g_autoptr (xmlDoc) document = legio_package_take (package, path);
  g_autoptr (LegioCellGrid) grid = legio_cell_grid_new (&package->limits);
  const xmlNode *sheet = xmlDocGetRootElement (document);
  const char *name = legio_node_get (entry, "name");

  read_rows (package, cells, sheet, grid);
  read_merges (sheet, grid);
  LEGIO_FOREACH_NODE (columns, legio_node_child (sheet, "cols"), "col")
    if (legio_xlsx_is_set (columns, "hidden"))
      {
        const guint first = legio_node_get_number (columns, "min", 1);

        legio_cell_grid_hide_columns (grid, first - 1,
                                      legio_node_get_number (columns, "max", first) + 1 - first);
      }
  legio_cell_grid_add_as_sheet (grid, package->extracts, name != NULL ? name : "",
                                legio_node_has (entry, "state", "hidden") ||
                                    legio_node_has (entry, "state", "veryHidden"));
}

static LegioXlsxCells *
read_shared_members (LegioPackage *package, const xmlNode *workbook, const xmlDoc *relationships,
                     const char *folder)
{
  g_autofree char *strings_path = find_target (relationships, "/sharedStrings", folder);
  g_autofree char *styles_path = find_target (relationships, "/styles", folder);
  /* Some writers list members that they leave out. */
  g_autoptr (xmlDoc) strings =
      legio_package_has (package, strings_path) ? legio_package_take (package, strings_path) : NULL;
  g_autoptr (xmlDoc) styles =
      legio_package_has (package, styles_path) ? legio_package_take (package, styles_path) : NULL;

  return legio_xlsx_cells_new (workbook, xmlDocGetRootElement (strings),
                               xmlDocGetRootElement (styles));
}

static void
read_workbook (LegioPackage *package, const char *path)
{
  const char *file = strrchr (path, '/') != NULL ? strrchr (path, '/') + 1 : path;
  g_autofree char *folder = g_strndup (path, file - path);
  g_autofree char *relationships_path = g_strconcat (folder, "_rels/", file, ".rels", NULL);
  g_autoptr (xmlDoc) document = legio_package_take (package, path);
  g_autoptr (xmlDoc) relationships = legio_package_take (package, relationships_path);
  const xmlNode *workbook = xmlDocGetRootElement (document);
  g_autoptr (LegioXlsxCells) cells = read_shared_members (package, workbook, relationships, folder);

  LEGIO_FOREACH_NODE (entry, legio_node_child (workbook, "sheets"), "sheet")
    {
      g_autofree char *sheet_path = NULL;

      if (package->limits.error != NULL)
        return;
      LEGIO_FOREACH_NODE (relationship, xmlDocGetRootElement (relationships), "Relationship")
        if (sheet_path == NULL &&
            g_strcmp0 (legio_node_get (relationship, "Id"), legio_node_get (entry, "id")) == 0)
          sheet_path = resolve_target (relationship, folder);
      read_sheet (package, cells, entry, sheet_path);
    }
}

void
legio_xlsx_read (LegioPackage *package)
{
  g_autoptr (xmlDoc) relationships = legio_package_take (package, "_rels/.rels");
  g_autofree char *path = find_target (relationships, "/officeDocument", "");

  if (path != NULL)
    read_workbook (package, path);
}
