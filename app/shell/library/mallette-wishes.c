#include "mallette-wishes.h"

#include "core/mallette-random.h"

/* What counts for a game and against it, beside a throw of up to WHIM. */
#define WHIM 15
#define HEADS_ITS_FAMILY 12
#define NEEDS_NO_COMPUTER 4
#define IS_OUTGROWN (-20)
#define IS_TAXING (-6)
#define REPEATS_A_SHELF (-100)

#define A_CHILDS_MINUTES 20
#define AGE_THAT_WANTS_CHOICES 9

typedef struct
{
  const MalletteGame *game;
  int merit;
} Candidate;

int
mallette_wishes_count (const MalletteWishes *self)
{
  return (self->seats || self->least_seats) + (self->age > 0) + (self->difficulty > 0) +
         (self->least_minutes || self->most_minutes) + (self->kinds > 0);
}

gboolean
mallette_wishes_are_met (const MalletteWishes *self, const MalletteGame *game)
{
  return (!self->seats || mallette_game_allows_seats (game, self->seats)) &&
         g_bit_nth_msf (game->seats, -1) >= self->least_seats &&
         (!self->age || (game->age > 0 && game->age <= self->age)) &&
         (!self->difficulty || game->difficulty == self->difficulty) &&
         game->minutes >= self->least_minutes &&
         (!self->most_minutes || game->minutes <= self->most_minutes) &&
         (!self->kinds || self->kinds >> game->kind & 1);
}

static int
weigh (const MalletteGame *game, gboolean heads_family, int n_people, int age, guint seed)
{
  MalletteRandom random = mallette_random_new (seed, g_str_hash (game->id));
  gboolean wants_choices = age == 0 || age >= AGE_THAT_WANTS_CHOICES;

  return mallette_random_below (&random, WHIM) + heads_family * HEADS_ITS_FAMILY +
         mallette_game_allows_seats (game, MAX (n_people, 2)) * NEEDS_NO_COMPUTER +
         (wants_choices && game->kind == MALLETTE_KIND_LUCK) * IS_OUTGROWN +
         (age > 0 && (game->minutes > A_CHILDS_MINUTES || game->difficulty == 3)) * IS_TAXING;
}

static int
compare_merits (gconstpointer one, gconstpointer other)
{
  return ((const Candidate *) other)->merit - ((const Candidate *) one)->merit;
}

/* A child too young for every game gets those for the youngest. */
static int
fit_age (GPtrArray *games, int age)
{
  int least = G_MAXINT;

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];

    if (game->age > 0)
      least = MIN (least, game->age);
  }

  return age > 0 ? MAX (age, least) : 0;
}

GPtrArray *
mallette_suggest_games (GPtrArray *games, int n_people, int age, guint seed)
{
  MalletteWishes wishes = { .least_seats = n_people, .age = fit_age (games, age) };
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GPtrArray *suggested = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i], *previous = i ? games->pdata[i - 1] : NULL;
    gboolean heads_family = !previous || !g_str_equal (previous->family->id, game->family->id);
    Candidate candidate = { game, weigh (game, heads_family, n_people, age, seed) };

    if (mallette_wishes_are_met (&wishes, game))
      g_array_append_val (candidates, candidate);
  }

  g_array_sort (candidates, compare_merits);
  for (guint i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index (candidates, Candidate, i);

    for (const Candidate *better = candidate - i; better < candidate; better++) {
      if (g_str_equal (better->game->family->title, candidate->game->family->title))
        candidate->merit += REPEATS_A_SHELF;
    }
  }

  g_array_sort (candidates, compare_merits);
  for (guint i = 0; i < candidates->len; i++)
    g_ptr_array_add (suggested, (gpointer) g_array_index (candidates, Candidate, i).game);

  return suggested;
}
