/* SPDX-License-Identifier: MIT */

#include "files/xml/resolver.h"

#include "files/io/resources.h"

#include <glib/gi18n.h>

const LegioTerrain *
legio_resolver_require_terrain (const LegioResolver *resolver, const LegioRules *rules,
                                GError **error)
{
  const LegioTerrain *terrain = rules->terrain;

  if (terrain == NULL && rules->based_on != NULL)
    terrain = resolver->find_rules (resolver->data, rules->based_on)->terrain;
  if (terrain == NULL)
    terrain = resolver->find_rules (resolver->data, LEGIO_DEFAULT_RULES)->terrain;
  if (terrain == NULL)
    g_set_error (
        error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
        _ ("“%s” has no terrain tables. Add some in the rules editor, or choose another rule set."),
        rules->name);
  return terrain;
}
