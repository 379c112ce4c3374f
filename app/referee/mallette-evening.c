#include "mallette-evening.h"

#define MAX_GAMES 12
#define COMPUTER "computer"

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
                              .usual_level = MALLETTE_LEVEL_CASUAL };

  for (int i = 0; i < company.n_players; i++)
    company.players[i] = read_contender (self->people[i], people, i + 1);
  mallette_company_dress (&company, people);

  return company;
}

/* Lower is better: a family that is not in the series yet, then the luck of the draw. */
static double
rate_candidate (const MalletteGame *game, GPtrArray *series, MalletteRandom *random)
{
  double cost = mallette_random_unit (random);

  for (guint i = 0; i < series->len; i++)
    cost += g_str_equal (((const MalletteGame *) series->pdata[i])->family->title,
                         game->family->title);

  return cost;
}

GPtrArray *
mallette_evening_propose (MalletteRegistry *registry,
                          int n_people,
                          int minutes,
                          MalletteRandom *random)
{
  GPtrArray *games = mallette_registry_get_games (registry);
  GPtrArray *series = g_ptr_array_new ();

  while (series->len < MAX_GAMES) {
    const MalletteGame *best = NULL;
    double best_cost = G_MAXDOUBLE;

    for (guint i = 0; i < games->len; i++) {
      const MalletteGame *game = games->pdata[i];
      double cost = rate_candidate (game, series, random);

      if (cost < best_cost && game->minutes <= minutes &&
          mallette_game_allows_seats (game, n_people) && !g_ptr_array_find (series, game, NULL)) {
        best = game;
        best_cost = cost;
      }
    }

    if (!best)
      break;
    g_ptr_array_add (series, (gpointer) best);
    minutes -= best->minutes;
  }

  return series;
}

void
mallette_evening_add_points (const MalletteEvening *self,
                             MalletteMatch *match,
                             int index,
                             int *points)
{
  int n_people = g_strv_length (self->people);
  static const int worth[] = { [MALLETTE_FATE_DRAWN] = 1, [MALLETTE_FATE_WON] = 2 };

  mallette_match_go_to_end (match);
  if (!mallette_match_is_finished (match))
    return;

  MALLETTE_FOR_EACH_BIT (seat, mallette_match_get_people (match))
    points[(index + seat) % n_people] += worth[mallette_match_get_fate (match, seat)];
}
