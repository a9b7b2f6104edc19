/* SPDX-License-Identifier: MIT */

/* Rolling and serialising set-ups, against libxml2's parsing them. */

#include "core/battlefield/random-terrain.h"
#include "files/xml/battle-xml.h"
#include "tests/support/bench.h"

#include <libxml/parser.h>

#define SETUPS 1000

static void
generate (gpointer files)
{
  const LegioRules *rules = legio_test_rules ();
  const GPtrArray *types = rules->terrain->types;

  g_ptr_array_set_size (files, 0);
  for (guint32 seed = 0; seed < SETUPS; seed++)
    {
      g_autoptr (LegioBattle) battle = legio_battle_roll_table (
          rules, rules->terrain,
          &(LegioTableRoll){ types->pdata[seed / 2 % types->len], seed % 2, seed }, NULL);

      g_ptr_array_add (files, legio_battle_to_xml (battle));
    }
}

static void
parse (gpointer files)
{
  LEGIO_FOREACH (GBytes, file, (GPtrArray *) files)
    xmlFreeDoc (xmlReadMemory (g_bytes_get_data (file, NULL), (int) g_bytes_get_size (file), NULL,
                               NULL, 0));
}

int
main (void)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  return !legio_bench_compare (&(LegioBenchTask){ "1,000 set-ups", generate, files },
                               &(LegioBenchTask){ "parsing them", parse, files }, 9, 10);
}
