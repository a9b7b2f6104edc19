/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/ids.h"

const char *
legio_battlescribe_id_print (LegioBattleScribeId *id, const LegioRules *rules,
                             const char *const *key)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const char *hex;

  /* Each string is hashed with its NUL, so that ("ab", "c") differs from ("a", "bc"). */
  g_checksum_update (checksum, (const guchar *) rules->id, (gssize) strlen (rules->id) + 1);
  for (; *key != NULL; key++)
    g_checksum_update (checksum, (const guchar *) *key, (gssize) strlen (*key) + 1);
  hex = g_checksum_get_string (checksum);

  /* It starts with a letter, because some readers take an id of digits for a number. */
  g_snprintf (id->text, sizeof id->text, "%c%.3s-%.4s-%.4s-%.4s",
              'a' + g_ascii_xdigit_value (hex[0]) % 6, hex + 1, hex + 4, hex + 8, hex + 12);
  return id->text;
}
