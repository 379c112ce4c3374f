#include "mallette-evening.h"

#define SHORTEST_MINUTES 3

#define COMPUTER "computer"
#define FEWEST_PLAYERS 2
#define MOST_PLAYERS 6

MalletteEvening
mallette_evening_new (const MalletteCompany *company, GPtrArray *series)
{
  MalletteEvening self = { g_new0 (char *, company->n_players + 1),
                           g_new0 (char *, series->len + 1) };

  for (int i = 0; i < company->n_players; i++) {
    const MalletteContender *player = &company->players[i];

    self.people[i] = player->level == MALLETTE_LEVEL_HUMAN
                       ? g_strdup (player->person)
                       : g_strjoin (":", COMPUTER, mallette_level_to_word (player->level),
                                    mallette_portrait_to_word (player->portrait), NULL);
  }
  for (guint i = 0; i < series->len; i++)
    self.saves[i] = mallette_store_make_name (series->pdata[i]);

  return self;
}

void
mallette_evening_clear (MalletteEvening *self)
{
  g_clear_pointer (&self->people, g_strfreev);
  g_clear_pointer (&self->saves, g_strfreev);
}

static MalletteContender
read_contender (const char *text, MallettePeople *people, int number)
{
  g_auto (GStrv) words = g_strsplit (text, ":", 3);
  const MallettePerson *person = mallette_people_find (people, text);
  MalletteContender player = { .level = MALLETTE_LEVEL_HUMAN };

  if (g_strv_length (words) == 3 && g_str_equal (words[0], COMPUTER) &&
      mallette_level_from_word (words[1], &player.level, NULL)) {
    player.portrait = mallette_portrait_from_word (words[2]);
  } else {
    person = person ? person : mallette_people_adopt_name (people, text, number);
    g_strlcpy (player.person, person->id, sizeof player.person);
  }

  return player;
}

MalletteCompany
mallette_evening_get_company (const MalletteEvening *self, MallettePeople *people)
{
  MalletteCompany company = { .n_players = MIN (g_strv_length (self->people), MALLETTE_MAX_SEATS),
                              .counts = MALLETTE_SEATS (FEWEST_PLAYERS, MOST_PLAYERS),
                              .usual_level = MALLETTE_LEVEL_CASUAL };

  for (int i = 0; i < company.n_players; i++)
    company.players[i] = read_contender (self->people[i], people, i + 1);
  mallette_company_dress (&company, people);

  return company;
}

MalletteWish
mallette_wish_for_company (const MalletteCompany *company, MallettePeople *people, int minutes)
{
  const MallettePerson *child = mallette_company_find_youngest (company, people);

  return (MalletteWish){ company->n_players, minutes, child ? mallette_person_get_age (child) : 0 };
}

/* Lower is better: a game that is worth sitting down to and a family that is not in the series yet,
 * then the luck of the draw. */
static double
rate_candidate (const MalletteGame *game, GPtrArray *series, MalletteRandom *random)
{
  double cost = mallette_random_unit (random) + (game->minutes < SHORTEST_MINUTES);

  for (guint i = 0; i < series->len; i++)
    cost += g_str_equal (((const MalletteGame *) series->pdata[i])->family->title,
                         game->family->title);

  return cost;
}

/* The greatest age that a game may ask for. */
static int
find_age_limit (GPtrArray *games, const MalletteWish *wish)
{
  int lowest = G_MAXINT;

  for (guint i = 0; i < games->len && wish->age; i++) {
    const MalletteGame *game = games->pdata[i];

    if (game->age && mallette_game_allows_seats (game, wish->n_players))
      lowest = MIN (lowest, game->age);
  }

  return MAX (lowest, wish->age);
}

/* The best game of at most @minutes that is not in @series, or NULL. */
static const MalletteGame *
pick (MalletteRegistry *registry,
      const MalletteWish *wish,
      GPtrArray *series,
      int minutes,
      MalletteRandom *random)
{
  GPtrArray *games = mallette_registry_get_games (registry);
  int age = find_age_limit (games, wish);
  const MalletteGame *best = NULL;
  double best_cost = G_MAXDOUBLE;

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];
    double cost = rate_candidate (game, series, random);

    /* A game that gives no age is not known to suit a child. */
    if (cost < best_cost && game->minutes <= minutes && (game->age ? game->age : G_MAXINT) <= age &&
        mallette_game_allows_seats (game, wish->n_players) &&
        !g_ptr_array_find (series, game, NULL)) {
      best = game;
      best_cost = cost;
    }
  }

  return best;
}

static int
count_minutes (GPtrArray *series)
{
  int minutes = 0;

  for (guint i = 0; i < series->len; i++)
    minutes += ((const MalletteGame *) series->pdata[i])->minutes;

  return minutes;
}

GPtrArray *
mallette_evening_propose (MalletteRegistry *registry,
                          const MalletteWish *wish,
                          MalletteRandom *random)
{
  GPtrArray *series = g_ptr_array_new ();
  const MalletteGame *game;

  while (series->len < MALLETTE_MAX_ROUNDS &&
         (game = pick (registry, wish, series, wish->minutes - count_minutes (series), random)))
    g_ptr_array_add (series, (gpointer) game);

  return series;
}

const MalletteGame *
mallette_evening_swap (MalletteRegistry *registry,
                       const MalletteWish *wish,
                       GPtrArray *series,
                       guint index,
                       MalletteRandom *random)
{
  const MalletteGame *old = series->pdata[index];
  const MalletteGame *game = pick (registry, wish, series,
                                   wish->minutes - count_minutes (series) + old->minutes, random);

  if (!game)
    game = pick (registry, wish, series, G_MAXINT, random);

  return game ? game : old;
}

guint
mallette_evening_add_points (const MalletteEvening *self,
                             MalletteMatch *match,
                             int index,
                             int *points)
{
  static const int worth[] = { [MALLETTE_FATE_DRAWN] = 1, [MALLETTE_FATE_WON] = 2 };
  int n_players = MIN (g_strv_length (self->people), MALLETTE_MAX_SEATS);
  guint winners = 0;

  mallette_match_go_to_end (match);
  if (!mallette_match_is_finished (match) || n_players == 0)
    return 0;

  for (int seat = 0; seat < mallette_match_get_setup (match)->n_seats; seat++) {
    MalletteFate fate = mallette_match_get_fate (match, seat);
    int player = (index + seat) % n_players;

    if (!mallette_match_get_seat (match, seat)->left) {
      points[player] += worth[fate];
      winners |= (guint) (fate == MALLETTE_FATE_WON) << player;
    }
  }

  return winners;
}

static MalletteRound
read_round (const MalletteEvening *self,
            MalletteStore *store,
            MallettePeople *people,
            int index,
            int *points)
{
  const char *name = self->saves[index];
  g_autofree char *id = mallette_store_get_game_id (name);
  const MalletteGame *game = mallette_registry_find (mallette_store_get_registry (store), id, NULL);
  guint n_players = g_strv_length (self->people);
  g_autoptr (MalletteMatch) match = NULL;
  g_autoptr (GError) error = NULL;
  guint winners;

  if (!game || n_players < FEWEST_PLAYERS || !mallette_game_allows_seats (game, n_players))
    return (MalletteRound){ NULL };
  if (mallette_store_locate (store, name) == MALLETTE_STORED_NOWHERE)
    return (MalletteRound){ game, MALLETTE_ROUND_TO_PLAY };

  match = mallette_store_load (store, name, &error);
  if (!match)
    return (MalletteRound){ game, MALLETTE_ROUND_UNREADABLE, g_strdup (error->message) };
  if (!mallette_match_is_finished (match))
    return (MalletteRound){ game, MALLETTE_ROUND_BEGUN };

  mallette_people_dress (people, match);
  winners = mallette_evening_add_points (self, match, index, points);

  return (MalletteRound){ game, MALLETTE_ROUND_PLAYED, mallette_match_describe_result (match),
                          winners };
}

static void
rank_players (MalletteStandings *self)
{
  for (int i = 0; i < self->company.n_players; i++) {
    int n_ahead = 0, n_level_before = 0;

    for (int other = 0; other < self->company.n_players; other++) {
      n_ahead += self->points[other] > self->points[i];
      n_level_before += other < i && self->points[other] == self->points[i];
    }
    self->ranks[i] = n_ahead + 1;
    self->order[n_ahead + n_level_before] = i;
  }
}

MalletteStandings
mallette_evening_get_standings (const MalletteEvening *self,
                                MalletteStore *store,
                                MallettePeople *people)
{
  MalletteStandings standings = { mallette_evening_get_company (self, people), .next = -1 };

  standings.n_rounds = MIN (g_strv_length (self->saves), MALLETTE_MAX_ROUNDS);
  for (int i = 0; i < standings.n_rounds; i++) {
    MalletteRound round = read_round (self, store, people, i, standings.points);

    standings.rounds[i] = round;
    if (!round.game || round.stage == MALLETTE_ROUND_UNREADABLE)
      continue;

    standings.n_games++;
    if (round.stage == MALLETTE_ROUND_PLAYED)
      standings.n_played++;
    else if (standings.next < 0)
      standings.next = i;
  }
  rank_players (&standings);

  return standings;
}

void
mallette_standings_clear (MalletteStandings *self)
{
  for (int i = 0; i < self->n_rounds; i++)
    g_clear_pointer (&self->rounds[i].words, g_free);
}
