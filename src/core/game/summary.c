/* SPDX-License-Identifier: MIT */

#include "core/game/summary.h"

#include "core/base/text.h"
#include "core/game/reckoning.h"
#include "core/game/story.h"
#include "core/game/turns.h"

#include <glib/gi18n.h>

/* More units than this are counted, and not named. */
#define MOST_NAMED 2
#define MOST_LOSSES_NAMED 5

/* What a summary notes of a body. */
typedef enum {
  DEED_DEPLOYED,
  DEED_MOVED,
  DEED_OPENED,
  DEED_ATTACKED,
  DEED_REFUSED,
  DEED_FELL_BACK,
  DEED_TRAMPLED,
  DEED_SURRENDERED,
  DEED_DESTROYED,
  DEED_KILLED,
  N_DEEDS,
} Deed;

typedef struct {
  char *name;
  GPtrArray *deeds[N_DEEDS]; /* of LegioEvent: the first of each unit, or of each lost body */
  int rows_gained;
  guint shooting_hits;
  guint melees_won;
} Army;

typedef struct {
  const LegioSetup *setup;
  Army armies[LEGIO_N_SIDES];
  LegioSide first;
  guint initiatives;
  guint shots;
  guint melees;
  GString *text;
} Summary;

/* Adds a sentence, as printf() would. */
#define say(summary, ...) legio_text_add ((summary)->text, " ", __VA_ARGS__)

static gboolean
has_done (const Army *army, Deed deed, int body)
{
  const gboolean by_stand = deed >= DEED_SURRENDERED;

  LEGIO_FOREACH (const LegioEvent, event, army->deeds[deed])
    if (event->unit.body == body || (!by_stand && event->unit.body == legio_body_twin (body)))
      return TRUE;
  return FALSE;
}

static void
note_deed (Summary *summary, Deed deed, const LegioEvent *event)
{
  Army *army = &summary->armies[event->side];

  if (!has_done (army, deed, event->unit.body))
    g_ptr_array_add (army->deeds[deed], (gpointer) event);
}

static gboolean
is_blow_on_enemy (const Summary *summary, const LegioEvent *event)
{
  return event->kind == LEGIO_EVENT_STRIKE &&
         summary->setup->units[event->target.body / 2].profile->side != event->side;
}

static gboolean
is_destroyed_among (const LegioEvent *events, const LegioEvent *end, int body)
{
  for (const LegioEvent *event = events; event < end; event++)
    if (event->kind == LEGIO_EVENT_DESTROYED && event->unit.body == body)
      return TRUE;
  return FALSE;
}

/* A melee's events are its blows, those whom they kill, and a resolution if both sides survive. */
static void
note_melee (Summary *summary, const LegioEvent *blows, const LegioEvent *end)
{
  gboolean holds[LEGIO_N_SIDES] = { FALSE };
  const LegioEvent *deaths = blows;
  const LegioEvent *next;

  while (deaths < end && is_blow_on_enemy (summary, deaths))
    deaths++;
  next = deaths;
  while (next < end && (next->kind == LEGIO_EVENT_GENERAL || next->kind == LEGIO_EVENT_DESTROYED))
    next++;

  if (next < end && next->kind == LEGIO_EVENT_RESOLVE)
    {
      const LegioMeleeResult result =
          legio_reckon_resolution (&summary->setup->book, next->side, next->factor, next->roll);

      for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
        holds[side] = !result.loses[side];
    }
  else
    for (const LegioEvent *blow = blows; blow < deaths; blow++)
      {
        holds[blow->side] |= !is_destroyed_among (deaths, next, blow->unit.body);
        holds[legio_side_other (blow->side)] |=
            !is_destroyed_among (deaths, next, blow->target.body);
      }

  summary->melees++;
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    summary->armies[side].melees_won += holds[side] && !holds[legio_side_other (side)];
}

static void
note_event (Summary *summary, const LegioEvent *event)
{
  const LegioBoard *board = &summary->setup->board;
  const int body = event->unit.body;
  const gboolean general =
      body != LEGIO_NO_BODY && summary->setup->units[body / 2].profile->commander;
  Army *army = &summary->armies[event->side];

  if (event->kind == LEGIO_EVENT_INITIATIVE)
    summary->initiatives += event->side == event->mover;
  else if (event->kind == LEGIO_EVENT_DEPLOY)
    note_deed (summary, DEED_DEPLOYED, event);
  else if (event->kind == LEGIO_EVENT_STEP || event->kind == LEGIO_EVENT_CLOSE ||
           (event->kind == LEGIO_EVENT_TURN && event->phase == LEGIO_PHASE_MOVE &&
            event->side == event->mover))
    note_deed (summary, DEED_MOVED, event);
  else if (event->kind == LEGIO_EVENT_OPEN)
    note_deed (summary, DEED_OPENED, event);
  else if (event->kind == LEGIO_EVENT_ATTACK)
    note_deed (summary, DEED_ATTACKED, event);
  else if (event->kind == LEGIO_EVENT_ATTACK_TEST && event->roll > event->factor)
    note_deed (summary, DEED_REFUSED, event);
  else if (event->kind == LEGIO_EVENT_FALL_BACK && !general)
    note_deed (summary, DEED_FELL_BACK, event);
  else if (event->kind == LEGIO_EVENT_STRIKE && !is_blow_on_enemy (summary, event))
    note_deed (summary, DEED_TRAMPLED, event);
  else if (event->kind == LEGIO_EVENT_SURRENDER)
    note_deed (summary, DEED_SURRENDERED, event);
  else if (event->kind == LEGIO_EVENT_DESTROYED && !has_done (army, DEED_SURRENDERED, body))
    note_deed (summary, general ? DEED_KILLED : DEED_DESTROYED, event);
  else if (event->kind == LEGIO_EVENT_SHOOT)
    {
      summary->shots++;
      army->shooting_hits += event->hits;
    }

  if (event->kind == LEGIO_EVENT_STEP)
    army->rows_gained += legio_board_rows_from_edge (board, event->to, event->side) -
                         legio_board_rows_from_edge (board, event->from, event->side);
}

/* `format` takes the unit's name. */
static void
say_each (const Summary *summary, const GPtrArray *events, const char *format)
{
  LEGIO_FOREACH (const LegioEvent, event, events)
    {
      g_autofree char *unit = legio_setup_describe_body (summary->setup, event->unit);

      say (summary, format, unit);
    }
}

/* Such as "S1 Hastati, S2 Hastati and S9 Velites". */
static char *
name_bodies (const Summary *summary, const GPtrArray *events)
{
  const guint named = events->len > MOST_LOSSES_NAMED ? MOST_LOSSES_NAMED - 1 : events->len;
  const guint others = events->len - named;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < named; i++)
    g_ptr_array_add (names, legio_setup_describe_body (
                                summary->setup, ((const LegioEvent *) events->pdata[i])->unit));
  if (others > 0)
    g_ptr_array_add (names, g_strdup_printf (ngettext ("%u other", "%u others", others), others));
  return legio_text_join_and (names);
}

static void
say_moves (const Summary *summary, const Army *army)
{
  const guint deployed = army->deeds[DEED_DEPLOYED]->len;
  const guint moved = army->deeds[DEED_MOVED]->len;
  const guint opened = army->deeds[DEED_OPENED]->len;
  const guint attacked = army->deeds[DEED_ATTACKED]->len;
  const guint refused = army->deeds[DEED_REFUSED]->len;

  if (deployed > 0)
    say (summary, ngettext ("%s deploys %u unit.", "%s deploys %u units.", deployed), army->name,
         deployed);

  if (moved > 0 && attacked > MOST_NAMED)
    say (summary,
         ngettext ("%s moves %u unit, and attacks with %u.",
                   "%s moves %u units, and attacks with %u.", moved),
         army->name, moved, attacked);
  else if (moved > 0)
    say (summary,
         army->rows_gained >= (int) moved
             ? ngettext ("%s advances with %u unit.", "%s advances with %u units.", moved)
             : ngettext ("%s moves %u unit.", "%s moves %u units.", moved),
         army->name, moved);
  else if (attacked > MOST_NAMED)
    say (summary, ngettext ("%s attacks with %u unit.", "%s attacks with %u units.", attacked),
         army->name, attacked);

  for (guint i = 0; attacked <= MOST_NAMED && i < attacked; i++)
    {
      const LegioEvent *event = army->deeds[DEED_ATTACKED]->pdata[i];
      g_autofree char *unit = legio_setup_describe_body (summary->setup, event->unit);
      g_autofree char *target = legio_setup_describe_body (summary->setup, event->target);

      say (summary, _ ("%s attacks %s."), unit, target);
    }

  if (opened > 0)
    say (summary,
         ngettext ("%s puts %u unit into skirmish order.", "%s puts %u units into skirmish order.",
                   opened),
         army->name, opened);
  if (refused > 1)
    say (summary,
         ngettext ("%s has %u unit that refuses to attack.",
                   "%s has %u units that refuse to attack.", refused),
         army->name, refused);
  else
    say_each (summary, army->deeds[DEED_REFUSED], _ ("%s refuses to attack."));
}

static void
say_shooting (const Summary *summary)
{
  const gboolean north_leads = summary->armies[LEGIO_SIDE_NORTH].shooting_hits >
                               summary->armies[LEGIO_SIDE_SOUTH].shooting_hits;
  const Army *better = &summary->armies[north_leads];
  const Army *worse = &summary->armies[!north_leads];
  const guint hits = better->shooting_hits;

  if (worse->shooting_hits > 0)
    say (summary,
         ngettext ("Shooting scores %u hit for %s, and %u for %s.",
                   "Shooting scores %u hits for %s, and %u for %s.", hits),
         hits, better->name, worse->shooting_hits, worse->name);
  else if (hits > 0)
    say (summary,
         ngettext ("Shooting scores %u hit for %s.", "Shooting scores %u hits for %s.", hits), hits,
         better->name);
  else if (summary->shots > 0)
    say (summary, "%s", _ ("Every shot misses."));
}

static void
say_melees (const Summary *summary)
{
  const gboolean north_leads =
      summary->armies[LEGIO_SIDE_NORTH].melees_won > summary->armies[LEGIO_SIDE_SOUTH].melees_won;
  const Army *better = &summary->armies[north_leads];
  const Army *worse = &summary->armies[!north_leads];
  const guint melees = summary->melees;

  if (melees == 0)
    return;

  if (better->melees_won == 0)
    say (summary, "%s", ngettext ("Neither side wins the melee.", "No melee is won.", melees));
  else if (melees == 1)
    say (summary, _ ("%s wins the melee."), better->name);
  else if (better->melees_won == melees)
    say (summary, melees == 2 ? _ ("%s wins both melees.") : _ ("%s wins every melee."),
         better->name);
  else if (worse->melees_won == 0)
    say (summary, _ ("%s wins %u of %u melees."), better->name, better->melees_won, melees);
  else
    say (summary, _ ("%s wins %u of %u melees, and %s wins %u."), better->name, better->melees_won,
         melees, worse->name, worse->melees_won);
}

static void
say_losses (const Summary *summary, const Army *army)
{
  const GPtrArray *destroyed = army->deeds[DEED_DESTROYED];
  const GPtrArray *surrendered = army->deeds[DEED_SURRENDERED];
  const guint fell_back = army->deeds[DEED_FELL_BACK]->len;
  g_autofree char *lost = destroyed->len > 0 ? name_bodies (summary, destroyed) : NULL;

  say_each (summary, army->deeds[DEED_TRAMPLED], _ ("%s stampedes through its own side."));
  if (fell_back == 1)
    say_each (summary, army->deeds[DEED_FELL_BACK], _ ("%s is driven back."));

  if (fell_back > 1 && lost != NULL)
    say (summary,
         ngettext ("%s has %u unit driven back, and loses %s.",
                   "%s has %u units driven back, and loses %s.", fell_back),
         army->name, fell_back, lost);
  else if (fell_back > 1)
    say (summary,
         ngettext ("%s has %u unit driven back.", "%s has %u units driven back.", fell_back),
         army->name, fell_back);
  else if (lost != NULL)
    say (summary, _ ("%s loses %s."), army->name, lost);

  if (surrendered->len > 0)
    {
      g_autofree char *names = name_bodies (summary, surrendered);

      say (summary,
           ngettext ("%s is surrounded, and surrenders.", "%s are surrounded, and surrender.",
                     surrendered->len),
           names);
    }
  say_each (summary, army->deeds[DEED_KILLED], _ ("%s is killed."));
}

static void
say_all (const Summary *summary)
{
  const Army *first = &summary->armies[summary->first];
  const Army *second = &summary->armies[legio_side_other (summary->first)];

  if (summary->initiatives == 1)
    say (summary, _ ("%s goes first."), first->name);
  say_shooting (summary);
  say_moves (summary, first);
  say_moves (summary, second);
  say_melees (summary);
  say_losses (summary, first);
  say_losses (summary, second);
  if (summary->text->len == 0)
    say (summary, "%s", _ ("Nothing happens."));
}

char *
legio_events_summarize (const LegioSetup *setup, const GArray *events)
{
  const LegioEvent *all = (const LegioEvent *) events->data;
  Summary summary = { setup, .first = events->len > 0 ? all->mover : LEGIO_SIDE_SOUTH,
                      .text = g_string_new (NULL) };

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      summary.armies[side].name = legio_setup_describe_side (setup, side);
      for (Deed deed = 0; deed < N_DEEDS; deed++)
        summary.armies[side].deeds[deed] = g_ptr_array_new ();
    }

  for (guint i = 0; i < events->len; i++)
    {
      note_event (&summary, &all[i]);
      if (all[i].kind == LEGIO_EVENT_INITIATIVE)
        summary.first = all[i].mover;
      if (is_blow_on_enemy (&summary, &all[i]) &&
          (i == 0 || !is_blow_on_enemy (&summary, &all[i - 1])))
        note_melee (&summary, &all[i], &all[events->len]);
    }
  say_all (&summary);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_free (summary.armies[side].name);
      for (Deed deed = 0; deed < N_DEEDS; deed++)
        g_ptr_array_unref (summary.armies[side].deeds[deed]);
    }
  return g_string_free (summary.text, FALSE);
}

char *
legio_game_summarize (const LegioGame *game, guint since)
{
  g_autoptr (GArray) events = legio_game_list_events (game, since);

  return legio_events_summarize (game->setup, events);
}
