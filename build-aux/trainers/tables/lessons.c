/* Games of the critic against itself, and what each of their positions turns out to be worth: the
 * mean of its 21 throws, plus a share of the error that was found at the next position. */

#include <math.h>

#include "critic-trainer.h"

#define LONGEST_GAME 200 /* plays; a longer one is left as it stands */
#define ONE_RACE_IN 3    /* is played out: races are soon learnt */
#define ONE_PLAIN_IN 3   /* is played as if gammons did not count, as at the end of a match */
#define ONE_OPENING_IN 2 /* the other games begin where the critic was last surprised... */
#define N_DRAWS 12       /* ...at the worst of so many lessons */

/* The errors that a seat may make on its plays, so that the critic also meets those that it
 * underrates, and those of people. */
static const double noises[] = { 0.005, 0.01, 0.02, 0.02, 0.04, 0.1 };

void
lesson_set_out (const Lesson *lesson, Tables *state)
{
  mallette_tables_clear (state);
  for (int seat = 0; seat < 2; seat++) {
    guint32 held = 0;

    for (int place = TABLES_OFF; place <= TABLES_BAR; place++)
      held |= (guint32) (lesson->men[seat][place] > 0) << place;
    MALLETTE_FOR_EACH_BIT (place, held)
      mallette_tables_add_men (state, seat, place, lesson->men[seat][place]);
  }
  state->mover = 0;
  state->phase = TABLES_THROWING;
}

static const Lesson *
draw_surprise (const Lesson *lessons, int n_lessons, MalletteRandom *random)
{
  const Lesson *worst = NULL;

  for (int i = 0; i < N_DRAWS; i++) {
    const Lesson *lesson = &lessons[mallette_random_below (random, n_lessons)];

    if (!worst || lesson->surprise > worst->surprise)
      worst = lesson;
  }

  return worst;
}

/* Plays on from @state, and counts the plays. */
static int
play_game (TablesSearch *search, Tables state, MalletteRandom *random, TablesPlay *game)
{
  const MalletteRules *rules = search->rules;
  const TablesOdds worth = search->worth;
  gboolean skips_race = mallette_random_below (random, ONE_RACE_IN) > 0;
  double errors[2];
  int length = 0;

  for (int seat = 0; seat < 2; seat++)
    errors[seat] = noises[mallette_random_below (random, G_N_ELEMENTS (noises))];
  if (mallette_random_below (random, ONE_PLAIN_IN) == 0)
    search->worth = (TablesOdds){ { { 1, 0.05f }, { 1, 0.05f } } };
  search->mood = mallette_random_next (random);

  while (state.phase != TABLES_OVER && length < LONGEST_GAME) {
    if (state.phase != TABLES_PLAYING) {
      rules->apply (&state, mallette_rules_random_move (rules, &state, random));
    } else if (skips_race && length > 0 && mallette_tables_is_race (&state)) {
      break;
    } else {
      search->noise = errors[state.mover];
      mallette_tables_find_plays (search, &state, 0, &game[length], 1);
      state = game[length++].state;
    }
  }
  search->noise = 0;
  search->worth = worth;

  return length;
}

/* Writes the lessons of a game, the last first, and counts them: at most @room. */
static int
draw_lessons (TablesSearch *search,
              const TablesPlay *game,
              int length,
              float lambda,
              Lesson *lessons,
              int room)
{
  TablesOdds error = { 0 };
  int count = 0;

  for (int i = length - 1; i >= 0 && count < room; i--) {
    const Tables *state = &game[i].state;
    Lesson *lesson = &lessons[count];
    TablesOdds ahead;

    if (state->phase == TABLES_OVER)
      continue;

    mallette_tables_look_ahead (search, state, 1, &ahead);
    for (int side = 0; side < 2; side++) {
      int seat = side ^ state->mover;

      memcpy (lesson->men[side], state->men[seat], sizeof lesson->men[side]);
      for (int k = 0; k < TABLES_N_DEGREES; k++) {
        float target = ahead.wins[seat][k] + lambda * error.wins[seat][k];

        lesson->target.wins[side][k] = CLAMP (target, 0, 1);
        error.wins[seat][k] = target - game[i].odds.wins[seat][k];
      }
    }
    lesson->surprise = (float) fabs (mallette_tables_weigh (search, &error, 0));
    count++;
  }

  return count;
}

void
play_lessons (TablesSearch *search,
              const Tables *start,
              const Lesson *earlier,
              float lambda,
              MalletteRandom *random,
              Lesson *lessons,
              int n_lessons)
{
  g_autofree TablesPlay *game = g_new (TablesPlay, LONGEST_GAME);

  for (int count = 0; count < n_lessons;) {
    Tables state = *start;
    int length;

    if (earlier && mallette_random_below (random, ONE_OPENING_IN) > 0)
      lesson_set_out (draw_surprise (earlier, n_lessons, random), &state);
    length = play_game (search, state, random, game);
    count += draw_lessons (search, game, length, lambda, lessons + count, n_lessons - count);
  }
}
