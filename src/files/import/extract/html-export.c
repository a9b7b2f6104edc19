/* SPDX-License-Identifier: MIT */

#include "files/import/extract/html-export.h"

#include "core/rules/shorthand.h"
#include "files/import/pattern.h"
#include "print/sheet/house-marks.h"

#include <glib/gi18n.h>
#include <libxml/xpath.h>
#include <string.h>

#define MAIN_TABLE "/html/body/section/div/table[@class='main']"
#define ROWS MAIN_TABLE "/tbody/tr[not(@class)]"
#define TOTAL MAIN_TABLE "/tbody/tr[@class='total']"
#define NOTES                                                                                      \
  "/html/body//h2[not(ancestor::details)][bdi='Notes' or bdi='Notizen']/following-sibling::p"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathObject, xmlXPathFreeObject)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathContext, xmlXPathFreeContext)

/* The nodes that an XPath finds from `node`. */
static GPtrArray *
find_all (const xmlNode *node, const char *path)
{
  g_autoptr (xmlXPathContext) context = xmlXPathNewContext (node->doc);
  g_autoptr (xmlXPathObject) found = xmlXPathNodeEval ((xmlNode *) node, BAD_CAST path, context);
  GPtrArray *nodes = g_ptr_array_new ();

  for (int i = 0; found != NULL && i < xmlXPathNodeSetGetLength (found->nodesetval); i++)
    g_ptr_array_add (nodes, found->nodesetval->nodeTab[i]);
  return nodes;
}

static guint
count (const xmlNode *node, const char *path)
{
  g_autoptr (GPtrArray) nodes = find_all (node, path);

  return nodes->len;
}

/* The text of the first such node, on one line; empty if there is none. */
static char *
find_text (const xmlNode *node, const char *path)
{
  g_autoptr (GPtrArray) nodes = find_all (node, path);
  g_autofree char *text = legio_node_text (nodes->len > 0 ? nodes->pdata[0] : NULL);
  GString *line = g_string_new (NULL);

  legio_append_collapsed (line, text);
  return g_strchomp (g_string_free (line, FALSE));
}

gboolean
legio_html_is_export (const xmlDoc *page)
{
  const xmlNode *root = xmlDocGetRootElement (page);

  return root != NULL && count (root, "/html/body/header[div/h1/bdi]/div[@class='score'] | "
                                      "/html/body/div/article[b/@class='badge']/h2/bdi") > 0;
}

/* The subtitle is "List · Dates · Rule set". The longest name that ends it is the one. */
static const LegioRules *
find_rules (const char *subtitle, LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) known = legio_catalog_list_rules (catalog);
  const LegioRules *found = NULL;
  gsize longest = 0;

  LEGIO_FOREACH (const LegioRules, rules, known)
    {
      g_autofree char *description = legio_rules_describe (rules);

      if (g_str_has_suffix (subtitle, description) && strlen (description) > longest)
        {
          found = rules;
          longest = strlen (description);
        }
    }
  return found;
}

/* The subtitle leaves the list out if it is also the title. */
static const LegioArmy *
find_army (const char *title, const char *subtitle, const GPtrArray *lists)
{
  g_autoptr (GPtrArray) armies = legio_lists_armies (lists);
  const LegioArmy *found = NULL;

  LEGIO_FOREACH (const LegioArmy, army, armies)
    {
      g_autofree char *name = legio_army_describe (army);
      g_autofree char *prefix = g_strconcat (name, " · ", NULL);

      if (g_str_has_prefix (subtitle, prefix))
        return army;
      if (g_str_equal (title, name))
        found = army;
    }
  return found;
}

/* Without the mark of house rules. */
static char *
find_figure (const xmlNode *node, const char *path)
{
  char *text = find_text (node, path);

  if (g_str_has_suffix (text, LEGIO_HOUSE_MARK))
    text[strlen (text) - strlen (LEGIO_HOUSE_MARK)] = '\0';
  return text;
}

/* The unit in words is beneath its name, unless it is the name. */
static void
append_row (GString *out, const xmlNode *row, const LegioRules *rules)
{
  g_autofree char *number = find_text (row, "td[1]");
  g_autofree char *name = find_text (row, "td[2]/strong");
  g_autofree char *detail = find_text (row, "td[2]/small");
  g_autofree char *cost = find_figure (row, "td[3][@class='amount']");
  g_autofree char *subtotal = find_figure (row, "td[4][@class='amount']");
  g_autoptr (GString) words = g_string_new (*detail != '\0' ? detail : name);
  g_autoptr (LegioUnit) unit = NULL;
  g_autofree char *code = NULL;

  g_string_replace (words, " ·", ",", 0);
  unit = legio_shorthand_read (rules, words->str);
  code = unit->known ? legio_shorthand_write (unit) : g_strdup (words->str);
  g_string_append_printf (out, "%s %s (%s)", number, name, code);
  if (g_ascii_isdigit (*cost))
    g_string_append_printf (out, " @ %s = %s", cost, subtotal);
  g_string_append_c (out, '\n');
}

static void
append_head (GString *out, const xmlNode *root, const char *subtitle, const LegioRules *rules,
             LegioCatalog *catalog)
{
  g_autofree char *title = find_text (root, "body/header/div/h1");
  g_autofree char *headline = find_text (root, "body/header/div[@class='score']/strong");
  g_autoptr (GString) score = g_string_new (headline);
  g_autofree char *limit = g_strdup ("none");
  const LegioArmy *army = find_army (title, subtitle, legio_catalog_get_all_lists (catalog, rules));

  legio_pattern_cut ("/ ([0-9.,]+)", score, &limit, NULL);
  g_string_append_printf (out, "%s\n", title);
  if (army != NULL)
    g_string_append_printf (out, "List: %s\n", army->id);
  g_string_append_printf (out, "Rules: %s\nLimit: %s\n\n", rules->id, limit);
}

static void
append_foot (GString *out, const xmlNode *root)
{
  g_autofree char *points = find_figure (root, TOTAL "/td[4][@class='amount']");
  g_autofree char *units = find_text (root, TOTAL "/td[1]");
  g_autoptr (GPtrArray) notes = find_all (root, NOTES);

  g_string_append_printf (out, "\nTotal: %s%s\n%s", *points != '\0' ? points : units,
                          *points != '\0' ? "" : " units", notes->len > 0 ? "\nNotes:\n" : "");
  LEGIO_FOREACH (const xmlNode, paragraph, notes)
    {
      g_autofree char *text = legio_node_text (paragraph);
      g_autofree char *valid = g_utf8_make_valid (text, -1);

      g_string_append_printf (out, "%s\n", valid);
    }
}

char *
legio_html_export_to_text (const xmlDoc *page, const char *name, LegioCatalog *catalog,
                           GError **error)
{
  const xmlNode *root = xmlDocGetRootElement (page);
  g_autofree char *subtitle = find_text (root, "body/header/div[1]/p");
  const LegioRules *rules = find_rules (subtitle, catalog);
  g_autoptr (GPtrArray) rows = find_all (root, ROWS);
  GString *out;

  if (count (root, "body/header") != 1 || count (root, TOTAL) != 1 ||
      count (root, ROWS "[contains(td[1], '×')]") != rows->len)
    {
      legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 0,
                            _ ("Of its own pages, Legio reads only a roster. Open the file that "
                               "this was made from."));
      return NULL;
    }
  if (rules == NULL)
    {
      legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                            _ ("Legio does not have the rule set of “%s”. Open the roster that "
                               "this page was made from."),
                            subtitle);
      return NULL;
    }

  out = g_string_new (NULL);
  append_head (out, root, subtitle, rules, catalog);
  LEGIO_FOREACH (const xmlNode, row, rows)
    append_row (out, row, rules);
  append_foot (out, root);
  return g_string_free (out, FALSE);
}
