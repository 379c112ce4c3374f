/* A games evening: a company, and a series of games that fits their time and their youngest. Each
 * player starts a game in turn. The standings are worked out from the saves. */

#pragma once

#include "mallette-company.h"
#include "mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_MAX_ROUNDS 12

typedef struct
{
  GStrv people; /* each a person's id or name, or "computer:LEVEL:PORTRAIT" */
  GStrv saves;  /* the store's name for each game's match, played or not; empty for one given up */
} MalletteEvening;

MalletteEvening mallette_evening_new (const MalletteCompany *company, GPtrArray *series);
void mallette_evening_clear (MalletteEvening *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MalletteEvening, mallette_evening_clear)

/* Who plays. Somebody known only by name joins @people. */
MalletteCompany mallette_evening_get_company (const MalletteEvening *self, MallettePeople *people);

typedef struct
{
  int n_players;
  int minutes;
  int age; /* of the youngest child, or 0 */
} MalletteWish;

MalletteWish
mallette_wish_for_company (const MalletteCompany *company, MallettePeople *people, int minutes);

/* Games that together last at most the time wished, from as many families as can be. A child too
 * young for any gets those that come first in age. */
GPtrArray *mallette_evening_propose (MalletteRegistry *registry,
                                     const MalletteWish *wish,
                                     MalletteRandom *random);
/* Another game for the place @index of @series, within the time if one fits; else the same. */
const MalletteGame *mallette_evening_swap (MalletteRegistry *registry,
                                           const MalletteWish *wish,
                                           GPtrArray *series,
                                           guint index,
                                           MalletteRandom *random);

/* Adds what each player earns from game number @index: 2 points for a win, 1 for a draw, and
 * nothing at a seat that they left to the computer. Returns the winners, a bit each. It takes
 * @match to the end of its main line. */
guint mallette_evening_add_points (const MalletteEvening *self,
                                   MalletteMatch *match,
                                   int index,
                                   int *points);

typedef enum {
  MALLETTE_ROUND_TO_PLAY,
  MALLETTE_ROUND_BEGUN,
  MALLETTE_ROUND_PLAYED,
  MALLETTE_ROUND_UNREADABLE,
} MalletteRoundStage;

typedef struct
{
  const MalletteGame *game; /* NULL if it was given up, is gone, or does not suit the company */
  MalletteRoundStage stage;
  char *words;   /* who won, or why it cannot be read; else NULL */
  guint winners; /* players, a bit each */
} MalletteRound;

typedef struct
{
  MalletteCompany company;
  int points[MALLETTE_MAX_SEATS];
  int ranks[MALLETTE_MAX_SEATS]; /* from 1; equal points share one */
  int order[MALLETTE_MAX_SEATS]; /* the players, the leader first */

  MalletteRound rounds[MALLETTE_MAX_ROUNDS];
  int n_rounds;
  int n_games; /* the rounds that are played or can be */
  int n_played;
  int next; /* the round to play now, or -1 if none is left */
} MalletteStandings;

MalletteStandings mallette_evening_get_standings (const MalletteEvening *self,
                                                  MalletteStore *store,
                                                  MallettePeople *people);
void mallette_standings_clear (MalletteStandings *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MalletteStandings, mallette_standings_clear)

G_END_DECLS
