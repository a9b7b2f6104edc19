/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "files/catalog/armies-folder.h"
#include "files/document/army-listing.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

static char *search_text;
static char *order_id;

/* A filename is taken as it is, so that the search works in a locale that cannot spell it. */
static const GOptionEntry options[] = {
  { "search", 0, 0, G_OPTION_ARG_FILENAME, &search_text,
    N_ ("Only those with these words in their name, list or troops"), N_ ("TEXT") },
  { "sort", 0, 0, G_OPTION_ARG_STRING, &order_id, N_ ("The order: name, list, points or date"),
    N_ ("ORDER") },
  G_OPTION_ENTRY_NULL,
};

static void
print_record (const LegioArmyFile *file)
{
  static const char *const statuses[] = {
    [LEGIO_ARMY_FILE_NO_ARMY] = "",
    [LEGIO_ARMY_FILE_LEGAL] = "legal",
    [LEGIO_ARMY_FILE_ILLEGAL] = "illegal",
    [LEGIO_ARMY_FILE_UNREADABLE] = "unreadable",
  };
  const gboolean priced = file->kind == &legio_roster_kind && file->points != LEGIO_NOT_PRICED;

  legio_print_record (file->path, file->name, file->rules_id, file->list_id,
                      priced ? legio_points_plain (file->points) : NULL,
                      priced && file->limit != LEGIO_NO_LIMIT ? legio_points_plain (file->limit)
                                                              : NULL,
                      statuses[file->status]);
}

static void
print_records (const GPtrArray *files)
{
  legio_print_record ("file", "name", "rules", "list", "points", "limit", "status");
  LEGIO_FOREACH (const LegioArmyFile, file, files)
    print_record (file);
}

static void
print_table (const GPtrArray *files, const char *folder)
{
  g_autoptr (LegioColumns) columns = legio_columns_new ("", "llrlll");

  if (files->len == 0)
    {
      legio_print_line (search_text != NULL ? _ ("Nothing in %s matches the search.")
                                            : _ ("There are no armies in %s yet."),
                        folder);
      return;
    }

  legio_columns_add (columns, _ ("Name"), _ ("List"), _ ("Size"), _ ("Verdict"), _ ("Date"),
                     _ ("File"));
  LEGIO_FOREACH (const LegioArmyFile, file, files)
    {
      g_autoptr (GDateTime) time =
          g_date_time_new_from_unix_local (file->modified / G_USEC_PER_SEC);
      g_autofree char *date = time != NULL ? g_date_time_format (time, "%F") : NULL;

      legio_columns_add (columns, file->name, file->list_name, file->size, file->verdict, date,
                         file->place);
    }
  legio_columns_print (columns);
  g_print ("\n");
  legio_print_line (_ ("These files are in %s."), folder);
}

static int
compare_files (gconstpointer a, gconstpointer b, gpointer order)
{
  return legio_army_file_compare (*(LegioArmyFile *const *) a, *(LegioArmyFile *const *) b,
                                  *(const LegioArmyOrder *) order);
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autofree char *folder = legio_armies_folder_get ();
  g_auto (GStrv) words = legio_army_search_parse (search_text != NULL ? search_text : "");
  g_autoptr (LegioArmyListing) listing = NULL;
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  LegioArmyOrder order = LEGIO_ARMY_ORDER_NAME;
  LegioExit status;

  if (order_id != NULL && !legio_army_order_parse (order_id, &order))
    return legio_fail_usage (_ ("--sort cannot be “%s”. Give name, list, points or date."),
                             order_id);

  listing = legio_army_listing_read (folder, invocation->catalog, NULL, NULL);
  LEGIO_FOREACH (LegioArmyFile, file, listing->files)
    if (legio_army_file_matches (file, (const char *const *) words))
      g_ptr_array_add (files, file);
  g_ptr_array_sort_with_data (files, compare_files, &order);

  if (invocation->tsv)
    print_records (files);
  else
    print_table (files, folder);

  status = files->len == 0 && search_text != NULL ? LEGIO_EXIT_NO : LEGIO_EXIT_OK;
  LEGIO_FOREACH (const GError, fault, listing->faults)
    status = legio_fail (fault);
  LEGIO_FOREACH (const LegioArmyFile, file, files)
    if (file->fault != NULL)
      status = legio_fail (file->fault);
  return status;
}

const LegioCommand legio_armies_command = {
  .name = "armies",
  .summary = N_ ("Name your own rosters, battles and games, each with its verdict"),
  .details =
      N_ ("They are the files in the folder of My Armies, which is Legio in your Documents\n"
          "unless you have chosen another in the app. The exit status is 1 if a search finds\n"
          "nothing, and 2 if one of them cannot be read."),
  .options = options,
  .run = run,
};
