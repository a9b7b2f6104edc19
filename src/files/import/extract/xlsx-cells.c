/* SPDX-License-Identifier: MIT */

#include "files/import/extract/xlsx-cells.h"

#include "files/import/extract/grid.h"

#include <string.h>

/* The days from the start of year 1 to each date system's day 0, and to the end of 9999. */
#define EPOCH_1900 693594
#define EPOCH_1904 695056
#define LAST_DAY 3652059

#define MINUTES_IN_DAY (24 * 60)

typedef enum { SHOW_NUMBER, SHOW_PERCENT, SHOW_DATE } Show;

typedef struct {
  Show show;
  gboolean struck_out;
} Style;

struct LegioXlsxCells {
  GPtrArray *strings;
  GArray *styles;
  guint epoch;
};

gboolean
legio_xlsx_is_set (const xmlNode *node, const char *attribute)
{
  return legio_node_has (node, attribute, "1") || legio_node_has (node, attribute, "true");
}

static gboolean
is_struck_out (const xmlNode *font)
{
  const xmlNode *strike = legio_node_child (font, "strike");

  return strike != NULL &&
         (legio_node_get (strike, "val") == NULL || legio_xlsx_is_set (strike, "val"));
}

/* Plain or rich text, without its phonetic guides. "_x000D_" is how Excel escapes a return. */
static char *
read_string (const xmlNode *parent)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH_NODE (node, parent, "t r")
    {
      g_autofree char *run =
          legio_node_text (legio_node_is (node, "t") ? node : legio_node_child (node, "t"));
      g_auto (GStrv) lines = g_strsplit (run, "_x000D_", -1);
      g_autofree char *joined = g_strjoinv (" ", lines);
      const gsize start = text->len;

      g_string_append (text, joined);
      if (is_struck_out (legio_node_child (node, "rPr")))
        legio_strike_out (text, start);
    }
  return g_string_free (text, FALSE);
}

/* Quoted and escaped text, and colours or locales in brackets, say nothing of the kind. */
static Show
read_format_code (const char *code)
{
  for (const char *next = code != NULL ? code : ""; *next != '\0'; next++)
    if (*next == '"' || *next == '[')
      {
        next = strchr (next + 1, *next == '"' ? '"' : ']');
        if (next == NULL)
          break;
      }
    else if (strchr ("\\_*", *next) != NULL && next[1] != '\0')
      next++;
    else if (strchr ("dmyhs", g_ascii_tolower (*next)) != NULL)
      return g_ascii_strncasecmp (next, "standard", strlen ("standard")) == 0 ? SHOW_NUMBER
                                                                              : SHOW_DATE;
    else if (*next == '%')
      return SHOW_PERCENT;
  return SHOW_NUMBER;
}

/* ECMA-376, part 1, 18.8.30, with the East Asian dates. */
static Show
read_built_in_format (guint id)
{
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
      (id >= 50 && id <= 58))
    return SHOW_DATE;
  return id == 9 || id == 10 ? SHOW_PERCENT : SHOW_NUMBER;
}

static void
read_styles (GArray *styles, const xmlNode *root)
{
  g_autoptr (GHashTable) formats = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) struck_fonts = g_array_new (FALSE, FALSE, sizeof (gboolean));

  LEGIO_FOREACH_NODE (format, legio_node_child (root, "numFmts"), "numFmt")
    g_hash_table_insert (
        formats, GUINT_TO_POINTER (legio_node_get_number (format, "numFmtId", 0)),
        GUINT_TO_POINTER (read_format_code (legio_node_get (format, "formatCode"))));
  LEGIO_FOREACH_NODE (font, legio_node_child (root, "fonts"), "font")
    g_array_append_vals (struck_fonts, &(gboolean){ is_struck_out (font) }, 1);

  LEGIO_FOREACH_NODE (node, legio_node_child (root, "cellXfs"), "xf")
    {
      const guint format = legio_node_get_number (node, "numFmtId", 0);
      const guint font = legio_node_get_number (node, "fontId", 0);
      Style style = { read_built_in_format (format),
                      font < struck_fonts->len && g_array_index (struck_fonts, gboolean, font) };
      gpointer show;

      if (g_hash_table_lookup_extended (formats, GUINT_TO_POINTER (format), NULL, &show))
        style.show = GPOINTER_TO_UINT (show);
      g_array_append_val (styles, style);
    }
}

LegioXlsxCells *
legio_xlsx_cells_new (const xmlNode *workbook, const xmlNode *strings, const xmlNode *styles)
{
  LegioXlsxCells *cells = g_new0 (LegioXlsxCells, 1);

  cells->epoch = legio_xlsx_is_set (legio_node_child (workbook, "workbookPr"), "date1904")
                     ? EPOCH_1904
                     : EPOCH_1900;
  cells->strings = g_ptr_array_new_with_free_func (g_free);
  LEGIO_FOREACH_NODE (item, strings, "si")
    g_ptr_array_add (cells->strings, read_string (item));
  cells->styles = g_array_new (FALSE, FALSE, sizeof (Style));
  read_styles (cells->styles, styles);
  return cells;
}

void
legio_xlsx_cells_free (LegioXlsxCells *cells)
{
  g_ptr_array_unref (cells->strings);
  g_array_unref (cells->styles);
  g_free (cells);
}

/* A spreadsheet turns a typed "2-4" into a date, and stores it as a number of days. */
static char *
describe_date (double days, guint epoch)
{
  GDate date = { 0 };

  if (!(days >= 0 && days <= LAST_DAY - epoch))
    return g_strdup ("#####");
  if (days < 1)
    {
      const guint minutes = (guint) (days * MINUTES_IN_DAY + 0.001);

      return g_strdup_printf ("%02u:%02u", minutes / 60, minutes % 60);
    }
  g_date_set_julian (&date, epoch + (guint) days);
  return g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

static char *
read_value (const LegioXlsxCells *cells, const xmlNode *cell, Show show)
{
  const char *type = legio_node_get (cell, "t");
  g_autofree char *value = legio_node_text (legio_node_child (cell, "v"));
  g_autofree char *percent = NULL;
  char *end;
  const double number = g_ascii_strtod (value, &end);

  if (legio_node_child (cell, "is") != NULL)
    return read_string (legio_node_child (cell, "is"));
  if (*value != '\0' && g_strcmp0 (type, "s") == 0)
    return number >= 0 && number < cells->strings->len
               ? g_strdup (cells->strings->pdata[(guint) number])
               : NULL;
  if (g_strcmp0 (type, "d") == 0)
    return g_strndup (value, strcspn (value, "T"));
  if (end == value || *end != '\0')
    return g_steal_pointer (&value);
  if (g_strcmp0 (type, "b") == 0)
    return g_strdup (number != 0 ? "TRUE" : "FALSE");
  if (type != NULL && !g_str_equal (type, "n"))
    return g_steal_pointer (&value);
  if (show == SHOW_DATE)
    return describe_date (number, cells->epoch);
  if (show == SHOW_NUMBER)
    return legio_cell_number_text (number);

  percent = legio_cell_number_text (number * 100);
  return g_strconcat (percent, "%", NULL);
}

char *
legio_xlsx_cells_read (const LegioXlsxCells *cells, const xmlNode *cell)
{
  const guint index = legio_node_get_number (cell, "s", 0);
  const Style style =
      index < cells->styles->len ? g_array_index (cells->styles, Style, index) : (Style){ 0 };
  g_autofree char *value = read_value (cells, cell, style.show);
  GString *text;

  if (value == NULL || !style.struck_out)
    return g_steal_pointer (&value);
  text = g_string_new (value);
  legio_strike_out (text, 0);
  return g_string_free (text, FALSE);
}
