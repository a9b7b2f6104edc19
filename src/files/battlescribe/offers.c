/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/offers.h"

#include "core/army/briefing.h"
#include "core/rules/shorthand.h"

static void
offer_free (gpointer data)
{
  LegioOffer *offer = data;

  g_free (offer->name);
  g_free (offer);
}

static char *
describe_offer (const LegioRoster *roster, const LegioRow *row, const LegioTroop *troop)
{
  g_autoptr (GString) name = g_string_new (troop->name);
  LegioRow named = *row;
  guint taken = 0;

  LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
    if (legio_troop_unit_takes (troop, row->unit, upgrade))
      g_string_append_printf (name, taken++ == 0 ? " (%s" : ", %s",
                              legio_unit_option_name (row->unit, upgrade->option));
  named.name = g_string_append (name, taken > 0 ? ")" : "")->str;
  return legio_roster_describe_row (roster, &named);
}

static void
add_offer (LegioOffers *offers, const LegioAlly *ally, const LegioTroop *troop,
           const LegioUnit *unit)
{
  const LegioArmy *army = offers->roster->army;
  LegioRow *row = legio_roster_append_allied_troop (offers->roster, ally, troop);
  LegioOffer *offer = g_new0 (LegioOffer, 1);
  g_autofree char *code = unit != troop->unit ? legio_shorthand_write (unit) : g_strdup ("");

  legio_row_set_unit (row, unit);
  *offer = (LegioOffer){ .name = describe_offer (offers->roster, row, troop), troop, ally, row };
  g_strlcpy (offer->id.text,
             ally == NULL && unit == troop->unit
                 ? legio_battlescribe_troop_id (army, troop)
                 : legio_battlescribe_offer_id (army, ally, troop, code),
             sizeof offer->id.text);
  g_ptr_array_add (offers->offers, offer);
}

static gboolean
are_equal (gconstpointer a, gconstpointer b)
{
  return legio_unit_equal (a, b);
}

/* Each unit found is upgraded in turn, so those with fewer upgrades come first. */
static void
add_troop (LegioOffers *offers, const LegioAlly *ally, const LegioTroop *troop)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_unit_unref);

  g_ptr_array_add (units, legio_unit_ref (troop->unit));
  for (guint i = 0; i < units->len; i++)
    LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
      {
        g_autoptr (LegioUnit) unit =
            legio_troop_upgrade_unit (&(LegioTroop){ .unit = units->pdata[i] }, upgrade);

        if (unit->fault != NULL || !legio_troop_allows_unit (troop, unit) ||
            g_ptr_array_find_with_equal_func (units, unit, are_equal, NULL))
          continue;
        if (units->len < LEGIO_MAX_OFFERS_A_TROOP)
          g_ptr_array_add (units, g_steal_pointer (&unit));
        else
          offers->complete = FALSE;
      }

  LEGIO_FOREACH (const LegioUnit, unit, units)
    add_offer (offers, ally, troop, unit);
}

LegioOffers *
legio_offers_new (const LegioRules *rules, const LegioArmy *army)
{
  LegioOffers *offers = g_new (LegioOffers, 1);
  g_autoptr (GPtrArray) troops = army != NULL ? legio_army_list_troops (army) : NULL;

  *offers =
      (LegioOffers){ g_ptr_array_new_with_free_func (offer_free), legio_roster_new (rules), TRUE };
  if (army == NULL)
    return offers;

  legio_roster_set_army (offers->roster, army);
  LEGIO_FOREACH (const LegioTroop, troop, troops)
    add_troop (offers, NULL, troop);
  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (ally->army != NULL)
      LEGIO_FOREACH (const LegioTroop, troop, ally->army->troops)
        add_troop (offers, ally, troop);
  return offers;
}

void
legio_offers_free (LegioOffers *offers)
{
  g_ptr_array_unref (offers->offers);
  legio_roster_unref (offers->roster);
  g_free (offers);
}
