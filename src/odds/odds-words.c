/* SPDX-License-Identifier: MIT */

#include "odds-words.h"

#include <glib/gi18n.h>

#define NEGLIGIBLE 1e-12

int
legio_percent (double chance)
{
  const int rounded = (int) (chance * 100 + 0.5);

  return chance < NEGLIGIBLE || chance > 1 - NEGLIGIBLE ? rounded : CLAMP (rounded, 1, 99);
}

G_GNUC_PRINTF (2, 3)
static void
add_line (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append_c (text, '\n');
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

char *
legio_duel_describe (const LegioDuel *duel)
{
  GString *text = g_string_new (NULL);

  add_line (text, _ ("The attacker holds the ground: %.1f%%"), 100 * duel->holds[LEGIO_ATTACKER]);
  add_line (text, _ ("Neither does: %.1f%%"), 100 * duel->neither);
  add_line (text, _ ("The defender holds the ground: %.1f%%"), 100 * duel->holds[LEGIO_DEFENDER]);
  add_line (text, _ ("Hits that the attacker can expect to lose: %.2f"),
            duel->losses[LEGIO_ATTACKER]);
  add_line (text, _ ("Hits that the defender can expect to lose: %.2f"),
            duel->losses[LEGIO_DEFENDER]);
  if (duel->first_factor[LEGIO_DEFENDER].kind == LEGIO_VALUE_NONE)
    add_line (text, _ ("The defender cannot fight, and is destroyed if the attacker reaches it."));
  else
    add_line (text, _ ("Rounds to expect: %.2f"), duel->rounds);
  if (duel->has_attack_test)
    add_line (text, _ ("The attacker must first pass a morale test: %.0f%%"), 100 * duel->attacks);
  return g_string_free (text, FALSE);
}

char *
legio_volley_describe (const LegioVolley *volley)
{
  GString *text = g_string_new (NULL);

  for (guint hits = 0; hits <= volley->most_hits; hits++)
    add_line (text, ngettext ("%u hit: %.1f%%", "%u hits: %.1f%%", hits), hits,
              100 * volley->hits[hits]);
  add_line (text, _ ("The target falls back: %.1f%%"), 100 * volley->falls_back);
  if (volley->destroyed > 0)
    add_line (text, _ ("The target is destroyed: %.1f%%"), 100 * volley->destroyed);
  add_line (text, _ ("Hits that the target can expect to lose: %.2f"), volley->losses);
  return g_string_free (text, FALSE);
}

const char *
legio_role_name (LegioContest contest, LegioRole role)
{
  if (contest == LEGIO_VOLLEY)
    return role == LEGIO_ATTACKER ? _ ("Shooter") : _ ("Target");
  return role == LEGIO_ATTACKER ? _ ("Attacker") : _ ("Defender");
}

const char *
legio_stance_explain (LegioStance stance)
{
  if (stance == LEGIO_SHOOTING)
    return _ ("The percentage chance that one volley drives the enemy back or destroys it.");
  return stance == LEGIO_ATTACKING
             ? _ ("The percentage chance that your unit attacks and is left holding the ground.")
             : _ ("The percentage chance that your unit is attacked and is left holding the "
                  "ground.");
}

char *
legio_matchup_describe_extremes (const LegioMatchup *matchup, LegioStance stance, guint ours)
{
  g_autoptr (GArray) rivals = legio_matchup_rank_rivals (matchup, stance, ours);
  const LegioRival *best = (const LegioRival *) rivals->data;
  const LegioRival *worst;

  if (rivals->len == 0)
    return NULL;

  worst = &best[rivals->len - 1];
  if (rivals->len < 3)
    return g_strdup_printf (_ ("Best against %s (%d%%), worst against %s (%d%%)"), best->kind->name,
                            legio_percent (best->chance), worst->kind->name,
                            legio_percent (worst->chance));

  /* Nearly everything does best against an engine's crew, so the next best says more. */
  return g_strdup_printf (_ ("Best against %s (%d%%) and %s (%d%%), worst against %s (%d%%)"),
                          best[0].kind->name, legio_percent (best[0].chance), best[1].kind->name,
                          legio_percent (best[1].chance), worst->kind->name,
                          legio_percent (worst->chance));
}

char *
legio_matchup_describe_unanswered (const LegioMatchup *matchup)
{
  const LegioLineup *foes = matchup->armies[LEGIO_THEIRS];
  GString *text = g_string_new (NULL);
  LegioRival nearest;

  for (guint theirs = 0; theirs < foes->kinds->len; theirs++)
    if (legio_matchup_is_unanswered (matchup, theirs, &nearest))
      add_line (text, _ ("No answer to %s in melee. The nearest is %s (%d%% at best)."),
                legio_lineup_kind (foes, theirs)->name, nearest.kind->name,
                legio_percent (nearest.chance));
  if (text->len == 0)
    add_line (text, _ ("In melee, the army has a match for each of the enemy’s units."));
  return g_string_free (text, FALSE);
}

char *
legio_matchup_describe_title (const LegioMatchup *matchup)
{
  return g_strdup_printf (_ ("%s against %s"),
                          legio_roster_title (matchup->armies[LEGIO_OURS]->roster),
                          legio_roster_title (matchup->armies[LEGIO_THEIRS]->roster));
}

const char *
legio_odds_caveat (void)
{
  return _ ("These are single combats in the open, front to front. They predict no battle.");
}
