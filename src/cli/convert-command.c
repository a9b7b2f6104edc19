/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "files/document/sharing.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static char *layout;
static char *paper;
static char *encoding;
static char *sheet;
static gboolean carry;

/* clang-format off */
static const GOptionEntry options[] = {
  { "layout", 0, 0, G_OPTION_ARG_STRING, &layout,
    N_("For a roster: roster, cards, labels or reference. For a battle: battle or map"), N_("LAYOUT") },
  { "paper", 0, 0, G_OPTION_ARG_STRING, &paper,
    N_("The paper; the default follows the locale"), "a4|letter" },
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

static LegioExit
run (const LegioInvocation *invocation)
{
  const LegioFormat *format = legio_format_for_path (invocation->arguments[1]);
  LegioWriteOptions chosen = { .paper = legio_paper_default () };
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = NULL;

  if (paper != NULL && !legio_paper_parse (paper, &chosen.paper))
    return legio_fail_usage (_ ("--paper cannot be “%s”. Give a4 or letter."), paper);
  if (carry && format != legio_format_find ("xml"))
    return legio_fail_usage (
        _ ("Only Legio’s own files carry rules. Leave --carry out, or write .xml."));

  document = legio_invocation_load_document (invocation, invocation->arguments[0], encoding, sheet);
  if (document == NULL)
    return LEGIO_EXIT_TROUBLE;

  if (layout != NULL)
    {
      chosen.layout = legio_document_find_layout (document, layout, &error);
      if (chosen.layout == NULL)
        return legio_fail_option (error);
      if (chosen.layout != document->kind->layouts && format != NULL && format->write_sheet == NULL)
        return legio_fail_usage (_ ("A .%s file has no layouts. Leave --layout out, or write .pdf, "
                                    ".svg, .png or .html."),
                                 format->extension);
    }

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
  .usage = N_("IN OUT"),
  .summary = N_("Print or export a roster, battle, list or rule set, in the format of OUT’s extension"),
  .details = N_("A picture of several pages is written as NAME-1.png, NAME-2.png and so on."),
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
/* clang-format on */
