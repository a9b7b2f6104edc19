/* SPDX-License-Identifier: MIT */

#include "files/io/resources.h"

#include "data/legio-data.h"

GBytes *
legio_built_in_read (const char *path)
{
  return g_resource_lookup_data (legio_data_get_resource (), path, 0, NULL);
}

GStrv
legio_built_in_list (const char *folder)
{
  return g_resource_enumerate_children (legio_data_get_resource (), folder, 0, NULL);
}

char *
legio_built_in_rules_path (const char *id)
{
  return g_strdup_printf (LEGIO_BUILT_IN "/rules/%s.xml", id);
}

gboolean
legio_rules_id_is_built_in (const char *id)
{
  g_autofree char *path = legio_built_in_rules_path (id);

  return g_resource_get_info (legio_data_get_resource (), path, 0, NULL, NULL, NULL);
}

GStrv
legio_built_in_rules_list_ids (void)
{
  GStrv ids = legio_built_in_list (LEGIO_BUILT_IN "/rules");

  for (char **id = ids; *id != NULL; id++)
    (*id)[strcspn (*id, ".")] = '\0';
  return ids;
}
