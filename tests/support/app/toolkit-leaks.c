/* SPDX-License-Identifier: MIT */

#include "tests/support/app/toolkit-leaks.h"

static int checking;

void
legio_excuse_leaks (gboolean excused)
{
  g_atomic_int_set (&checking, !excused);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

/* The sanitizer calls this after every allocation, in any thread. */
void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (!g_atomic_int_get (&checking))
    __lsan_ignore_object ((const void *) block);
}
#endif
