/* SPDX-License-Identifier: MIT */

/* libFuzzer's entry points, which run the target that $LEGIO_FUZZ_TARGET names. tests/fuzz/run
 * starts it. */

#include "tests/fuzz/targets.h"
#include "tests/fuzz/xml-mutator.h"

#include <locale.h>
#include <stdlib.h>

int LLVMFuzzerInitialize (const int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t room);

static const LegioFuzzTarget *target;
static LegioCatalog *catalog;

int
LLVMFuzzerInitialize (const int *argc, char ***argv)
{
  for (target = legio_fuzz_targets; target->name != NULL; target++)
    if (g_strcmp0 (target->name, g_getenv ("LEGIO_FUZZ_TARGET")) == 0)
      break;
  if (target->name == NULL)
    {
      g_printerr ("LEGIO_FUZZ_TARGET names no target. Use tests/fuzz/run.\n");
      exit (2);
    }

  setlocale (LC_CTYPE, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  catalog = legio_catalog_new ("no-such-folder");
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input, catalog);
  return 0;
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  const size_t changed = target->is_xml && g_rand_int_range (dice, 0, 10) > 0
                             ? legio_fuzz_mutate_xml (data, size, room, dice, LLVMFuzzerMutate)
                             : 0;

  return changed > 0 ? changed : LLVMFuzzerMutate (data, size, room);
}
