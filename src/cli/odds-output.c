/* SPDX-License-Identifier: MIT */

#include "odds-output.h"

#include "output.h"
#include "shorthand.h"

/* Lasts to the end of the enclosing block. */
#define DECIMAL(number)                                                                            \
  g_ascii_formatd ((char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 }, G_ASCII_DTOSTR_BUF_SIZE, "%.9f", (number))

void
legio_print_odds_header (void)
{
  legio_print_record ("attacker", "defender", "attacker_factor", "defender_factor",
                      "attacker_holds", "defender_holds", "neither", "attacker_losses",
                      "defender_losses", "rounds", "attacks", "falls_back", "destroyed", "hits");
}

void
legio_print_duel_record (const LegioFight *fight, const LegioDuel *duel)
{
  g_autofree char *attacker = legio_shorthand_write (fight->fighters[LEGIO_ATTACKER].side.unit);
  g_autofree char *defender = legio_shorthand_write (fight->fighters[LEGIO_DEFENDER].side.unit);

  legio_print_record (attacker, defender, legio_value_field (duel->first_factor[LEGIO_ATTACKER]),
                      legio_value_field (duel->first_factor[LEGIO_DEFENDER]),
                      DECIMAL (duel->holds[LEGIO_ATTACKER]), DECIMAL (duel->holds[LEGIO_DEFENDER]),
                      DECIMAL (duel->neither), DECIMAL (duel->losses[LEGIO_ATTACKER]),
                      DECIMAL (duel->losses[LEGIO_DEFENDER]), DECIMAL (duel->rounds),
                      duel->has_attack_test ? DECIMAL (duel->attacks) : NULL, NULL, NULL, NULL);
}

void
legio_print_volley_record (const LegioFight *fight, const LegioVolley *volley)
{
  g_autofree char *attacker = legio_shorthand_write (fight->fighters[LEGIO_ATTACKER].side.unit);
  g_autofree char *defender = legio_shorthand_write (fight->fighters[LEGIO_DEFENDER].side.unit);
  g_autoptr (GString) hits = g_string_new (NULL);

  for (guint i = 0; i <= volley->most_hits; i++)
    g_string_append_printf (hits, "%s%s", i > 0 ? " " : "", DECIMAL (volley->hits[i]));
  legio_print_record (attacker, defender, legio_value_field (volley->factor), NULL, NULL, NULL,
                      NULL, NULL, DECIMAL (volley->losses), NULL, NULL,
                      DECIMAL (volley->falls_back), DECIMAL (volley->destroyed), hits->str);
}
