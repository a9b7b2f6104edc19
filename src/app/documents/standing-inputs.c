/* SPDX-License-Identifier: MIT */

#include "app/documents/standing-inputs.h"

#include "app/base/settings.h"
#include "files/io/inputs.h"

void
legio_standing_inputs_record (const LegioCatalog *catalog)
{
  g_autofree char *collection = legio_settings_dup_collection ();

  legio_catalog_record_own_files (catalog);
  if (collection != NULL)
    legio_inputs_add_if_new (collection, LEGIO_COLLECTION_FILE);
}
