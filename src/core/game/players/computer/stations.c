/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/stations.h"

/* Facings are compared only in the body's own cell, and this many of the best others. */
#define N_FINALISTS 5

typedef struct {
  int cell;
  double score;
  double urges; /* the terms of it for advancing, and for staying put */
  double most;  /* that a facing can add, by the other half of the best shot */
} Finalist;

static Finalist
judge (const LegioSurvey *survey, int cell, double bar)
{
  LegioRating rating;
  const double score = legio_survey_judge (survey, cell, bar, &rating);

  if (score < bar)
    return (Finalist){ cell, score };
  return (Finalist){ cell, score,
                     rating.terms[LEGIO_REASON_ADVANCE] + rating.terms[LEGIO_REASON_NO_BETTER],
                     rating.terms[LEGIO_REASON_SHOOTING] };
}

/* The furthest cells come first, since a good one early saves judging the rest in full. Of two that
 * are equal, the nearer wins. Returns how many there are. */
static int
choose_finalists (const LegioSurvey *survey, const LegioScouting *scouting, Finalist *finalists)
{
  int n = 0;

  for (int i = scouting->n_cells - 1; i >= 0; i--)
    {
      const double bar = n == N_FINALISTS ? finalists[n - 1].score : -G_MAXDOUBLE;
      const Finalist finalist = judge (survey, scouting->cells[i], bar);
      int place;

      if (finalist.score < bar)
        continue;

      n = MIN (n + 1, N_FINALISTS);
      for (place = n - 1; place > 0 && finalists[place - 1].score <= finalist.score; place--)
        finalists[place] = finalists[place - 1];
      finalists[place] = finalist;
    }
  return n;
}

static void
try_facings (const LegioSurvey *survey, const LegioScouting *scouting, const Finalist *finalist,
             LegioStation *best)
{
  const LegioPosition *position = scouting->gait.position;
  const LegioBoard *board = &position->setup->board;
  LegioAspect aspects[LEGIO_N_ASPECTS];

  if (finalist->score + finalist->most < best->score)
    return;

  legio_survey_judge_aspects (survey, finalist->cell, aspects);
  for (int nth = 0; nth < board->n_facings; nth++)
    {
      const int facing = legio_board_fan (board, position->bodies[scouting->gait.body].facing, nth);
      double score = finalist->score;

      for (int i = 0; i < LEGIO_N_ASPECTS; i++)
        score += aspects[i].scores[facing];
      if ((scouting->facings[finalist->cell] >> facing & 1) != 0 && score > best->score)
        *best = (LegioStation){ finalist->cell, facing, score, score - finalist->urges };
    }
}

LegioStation
legio_find_station (const LegioSurvey *survey, const LegioScouting *scouting)
{
  const LegioBody *body = &scouting->gait.position->bodies[scouting->gait.body];
  Finalist finalists[N_FINALISTS];
  const int n_finalists = choose_finalists (survey, scouting, finalists);
  LegioStation best = { LEGIO_NO_CELL, .score = -G_MAXDOUBLE };

  for (int i = 0; i < n_finalists; i++)
    try_facings (survey, scouting, &finalists[i], &best);
  if (body->contacts == 0)
    {
      const Finalist here = judge (survey, body->cell, -G_MAXDOUBLE);

      try_facings (survey, scouting, &here, &best);
    }
  return best;
}

static LegioRating
judge_place (const LegioSurvey *survey, int cell, int facing)
{
  LegioAspect aspects[LEGIO_N_ASPECTS];
  LegioRating rating;

  legio_survey_judge (survey, cell, -G_MAXDOUBLE, &rating);
  legio_survey_judge_aspects (survey, cell, aspects);
  for (const LegioAspect *aspect = aspects; aspect < aspects + LEGIO_N_ASPECTS; aspect++)
    if (aspect->scores[facing] != 0)
      {
        rating.terms[aspect->term] += aspect->scores[facing];
        rating.causes[aspect->term] = aspect->causes[facing];
      }
  return rating;
}

/* The place that a station is measured against. */
static LegioRating
judge_rival (const LegioSurvey *survey, const LegioScouting *scouting, const LegioStation *station)
{
  const LegioBody *body = &scouting->gait.position->bodies[scouting->gait.body];
  const int *distances = legio_survey_distances (survey);
  int furthest = body->cell;

  for (int i = 0;
       i < scouting->n_cells && station->cell == body->cell && station->facing == body->facing; i++)
    if (distances[scouting->cells[i]] < distances[furthest])
      furthest = scouting->cells[i];
  return judge_place (survey, furthest, legio_scouting_nearest_facing (scouting, furthest));
}

void
legio_explain_station (const LegioSurvey *survey, const LegioScouting *scouting,
                       const LegioStation *station, LegioDecision *decision)
{
  const LegioRating chosen = judge_place (survey, station->cell, station->facing);
  const LegioRating passed = judge_rival (survey, scouting, station);
  double most = 0;

  for (LegioReason term = 0; term < LEGIO_N_TERMS; term++)
    if (chosen.terms[term] - passed.terms[term] > most)
      {
        most = chosen.terms[term] - passed.terms[term];
        decision->reason = term;
        decision->other = (chosen.terms[term] > 0 ? &chosen : &passed)->causes[term];
      }
}
