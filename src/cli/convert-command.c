/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/paper-option.h"
#include "files/document/battle-armies.h"
#include "files/document/battle-document.h"
#include "files/document/sharing.h"
#include "files/document/shopping-document.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static char *layout;
static char *paper;
static char *measure;
static char *base;
static char *encoding;
static char *sheet;
static char *collection_path;
static gboolean carry;

/* clang-format off */
static const GOptionEntry options[] = {
  { "layout", 0, 0, G_OPTION_ARG_STRING, &layout,
    N_("For a roster: roster, cards, labels, reference, prices or shopping. For a battle: battle, map, pack, pack-south, pack-north or labels. For a game: report or map"), N_("LAYOUT") },
  { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_path,
    N_("The figures that you own, for --layout shopping"), N_("FILE") },
  LEGIO_PAPER_OPTION (paper),
  { "measure", 0, 0, G_OPTION_ARG_STRING, &measure,
    N_("Give distances for a table with no grid, where a square or hex is this long"), "3in|5cm" },
  { "base", 0, 0, G_OPTION_ARG_STRING, &base,
    N_("The width of your bases, for labels; 60mm by default"), N_("WIDTH") },
  { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
    N_("The encoding of a text or CSV file that is not UTF-8"), N_("NAME") },
  { "sheet", 0, 0, G_OPTION_ARG_STRING, &sheet,
    N_("The sheet to read, in a workbook where several hold units"), N_("NAME") },
  { "carry", 0, 0, G_OPTION_ARG_NONE, &carry,
    N_("Put the house rules and lists that it needs into OUT.xml, for a friend"), NULL },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

static void
print_paths (const LegioInvocation *invocation, GStrv paths)
{
  if (invocation->tsv)
    legio_print_record ("file");

  for (char **path = paths; *path != NULL; path++)
    if (invocation->tsv)
      legio_print_record (*path);
    /* Numbered pages are listed, since the caller did not choose their names. */
    else if (paths[1] != NULL)
      legio_print_line ("%s", *path);
}

static GStrv
share (const LegioDocument *document, const char *path, GPtrArray *warnings, GError **error)
{
  return legio_document_share_to (document, path, warnings, error) ? legio_export_paths (path, 1)
                                                                   : NULL;
}

/* Refuses an option that the layout would ignore. */
static LegioExit
check_sheet_options (gboolean has_labels, gboolean takes_cell)
{
  if (base != NULL && !has_labels)
    return legio_fail_usage (_ ("--base is for labels. Add --layout labels, or --layout pack."));
  if (measure != NULL && !takes_cell)
    return legio_fail_usage (_ ("--measure is for the pages of a roster, its cards and the "
                                "reference. A battle goes by its own table."));
  return LEGIO_EXIT_OK;
}

/* Every argument but the last is a roster. One that cannot be used is left out, and named. */
static LegioExit
write_shopping_list (const LegioInvocation *invocation, const LegioWriteOptions *chosen)
{
  const LegioReadOptions reading = { invocation->catalog, encoding, invocation->warnings, sheet };
  const guint n_rosters = invocation->n_arguments - 1;
  g_autoptr (LegioRoster) collection = NULL;
  g_autoptr (LegioShoppingList) list = NULL;
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = NULL;

  if (check_sheet_options (FALSE, FALSE) != LEGIO_EXIT_OK)
    return LEGIO_EXIT_TROUBLE;
  if (carry)
    return legio_fail_usage (_ ("A shopping list carries no rules. Leave --carry out."));
  if (collection_path == NULL)
    return legio_fail_usage (
        _ ("A shopping list needs the figures that you own. Give --collection FILE."));
  collection = legio_invocation_load_collection (invocation, collection_path);
  if (collection == NULL)
    return LEGIO_EXIT_TROUBLE;

  list = legio_shopping_list_new (collection);
  for (guint i = 0; i < n_rosters; i++)
    legio_shopping_list_add_file (list, invocation->arguments[i], &reading);
  legio_print_errors (list->omissions);
  if (list->rosters->len == 0)
    return LEGIO_EXIT_TROUBLE;

  document = legio_document_new_shopping (list, invocation->catalog);
  paths = legio_document_save (document, invocation->arguments[n_rosters], chosen,
                               invocation->warnings, &error);
  if (paths == NULL)
    return legio_fail (error);

  print_paths (invocation, paths);
  return list->omissions->len > 0 ? LEGIO_EXIT_TROUBLE : LEGIO_EXIT_OK;
}

static LegioExit
read_print_options (LegioWriteOptions *chosen)
{
  if (legio_paper_option_read (paper, chosen) != LEGIO_EXIT_OK)
    return LEGIO_EXIT_TROUBLE;
  if (measure != NULL && !legio_sheet_options_parse_cell (&chosen->sheet, measure))
    return legio_fail_usage (_ ("--measure cannot be “%s”. Give a length such as 3in or 5cm."),
                             measure);
  if (base != NULL && !legio_sheet_options_parse_base (&chosen->sheet, base))
    return legio_fail_usage (_ ("--base cannot be “%s”. Give a width from %dmm to %dmm."), base,
                             LEGIO_NARROWEST_BASE, LEGIO_WIDEST_BASE);
  return LEGIO_EXIT_OK;
}

static LegioExit
choose_layout (const LegioDocument *document, const LegioFormat *format, LegioWriteOptions *chosen)
{
  const gboolean has_layouts = format == NULL || format->write_sheet != NULL;
  g_autoptr (GError) error = NULL;
  const LegioLayout *found = legio_document_find_layout (document, layout, &error);

  if (found == NULL)
    return legio_fail_option (error);
  if (found != document->kind->layouts && !has_layouts)
    return legio_fail_usage (_ ("A .%s file has no layouts. Leave --layout out, or write .pdf, "
                                ".svg, .png or .html."),
                             format->extension);
  chosen->layout = layout != NULL ? found : NULL;
  return check_sheet_options (found->has_labels, found->takes_cell && has_layouts);
}

static LegioExit
run (const LegioInvocation *invocation)
{
  const LegioFormat *format = legio_format_for_path (invocation->arguments[1]);
  LegioWriteOptions chosen = { 0 };
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = NULL;

  if (read_print_options (&chosen) != LEGIO_EXIT_OK)
    return LEGIO_EXIT_TROUBLE;
  if (layout != NULL && g_ascii_strcasecmp (layout, LEGIO_SHOPPING_LAYOUT) == 0)
    return write_shopping_list (invocation, &chosen);
  if (invocation->n_arguments > 2)
    return legio_fail_usage (
        _ ("“%s” is one argument too many. Only --layout shopping takes several rosters."),
        invocation->arguments[2]);
  if (carry && format != legio_format_find ("xml"))
    return legio_fail_usage (
        _ ("Only Legio’s own files carry rules. Leave --carry out, or write .xml."));
  if (collection_path != NULL)
    return legio_fail_usage (_ ("--collection is for a shopping list. Add --layout shopping."));

  document = legio_invocation_load_document (invocation, invocation->arguments[0], encoding, sheet);
  if (document == NULL)
    return LEGIO_EXIT_TROUBLE;

  if (choose_layout (document, format, &chosen) != LEGIO_EXIT_OK)
    return LEGIO_EXIT_TROUBLE;

  if (document->kind == &legio_battle_kind)
    legio_battle_warn_of_changed_rosters (document->data, document->catalog, invocation->warnings);
  if (carry)
    paths = share (document, invocation->arguments[1], invocation->warnings, &error);
  else
    paths = legio_document_save (document, invocation->arguments[1], &chosen, invocation->warnings,
                                 &error);
  if (paths == NULL)
    return legio_fail (error);

  print_paths (invocation, paths);
  return LEGIO_EXIT_OK;
}

/* clang-format off */
const LegioCommand legio_convert_command = {
  .name = "convert",
  .usage = N_("IN... OUT"),
  .summary = N_("Print or export a roster, battle, list or rule set, in the format of OUT’s extension"),
  .details = N_("A picture of several pages is written as NAME-1.png, NAME-2.png and so on."),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
/* clang-format on */
