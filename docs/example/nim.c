/* Nim: a whole game in one file. A move is the number of counters taken. */

#include <kit/mallette-view.h>

#define N_COUNTERS 12
#define MOST_TAKEN 3

typedef struct
{
  int left;
  int mover;
} Nim;

static void
setup (gpointer state, const MalletteSetup *options)
{
  ((Nim *) state)->left = N_COUNTERS;
}

static int
actor (gconstpointer state)
{
  const Nim *self = state;

  return self->left > 0 ? self->mover : MALLETTE_NOBODY;
}

static int
list_moves (gconstpointer state, MalletteMove *moves)
{
  int count = MIN (((const Nim *) state)->left, MOST_TAKEN);

  for (int i = 0; i < count; i++)
    moves[i] = i + 1;

  return count;
}

static void
apply (gpointer state, MalletteMove move)
{
  Nim *self = state;

  self->left -= move;
  self->mover = !self->mover;
}

static int
score (gconstpointer state, int seat)
{
  const Nim *self = state;

  return self->left == 0 && seat != self->mover;
}

static void
write_move (gconstpointer state, MalletteMove move, char *text)
{
  mallette_write_word (text, "take:%d", (int) move);
}

static char *
describe (const MalletteTelling *telling)
{
  /* Translators: a player, then a number of counters. */
  return g_strdup_printf (_ ("%s en prend %d."), telling->names[telling->actor],
                          (int) telling->move);
}

static const MalletteRules rules = {
  .state_size = sizeof (Nim),
  .setup = setup,
  .actor = actor,
  .list_moves = list_moves,
  .apply = apply,
  .score = score,
  .write_move = write_move,
  .describe = describe,
};

/* A click on a counter takes it, with those after it. */
static void
draw (MalletteScene *scene)
{
  const Nim *self = scene->state;
  MalletteRect area = mallette_rect_around (MALLETTE_POINT (scene->width / 2, scene->height / 2),
                                            340, 255);

  for (int i = 0; i < self->left; i++) {
    MalletteRect cell = mallette_rect_cell (area, 4, 3, i % 4, i / 4);

    mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_disc, MALLETTE_YELLOW, i + 1,
                                                   mallette_rect_centre (cell), 70 });
    /* Translators: %d is the counter's number. */
    mallette_scene_target (scene, i + 1, cell, MALLETTE_GLOW_RING, _ ("Jeton %d"), i + 1);
    mallette_scene_offer (scene, self->left - i, i + 1);
  }

  mallette_scene_prompt (scene, "%s", _ ("Prenez un, deux ou trois jetons."));
}

GType nim_view_get_type (void);

MALLETTE_DEFINE_VIEW (NimView, nim_view, .draw = draw, .buttonless = TRUE);

static const MalletteHelpBlock help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun son tour prend un, deux ou trois jetons. Qui prend le dernier gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Laissez toujours un multiple de quatre."), .moves = "take:1 take:3"),
  { 0 },
};

/* The sentences of nim.challenges, for xgettext. */
G_GNUC_UNUSED static const char *const challenge_sentences[] = {
  N_ ("Prenez le dernier jeton."),
  N_ ("Votre adversaire peut maintenant gagner."),
};

static const MalletteFamily family = { "examples", N_ ("Exemples"), 1000 };

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "nim",
  .name = N_ ("Le dernier jeton"),
  .summary = N_ ("Prenez le dernier jeton."),
  .family = &family,
  .kind = MALLETTE_KIND_STRATEGY,
  .minutes = 1,
  .age = 6,
  .difficulty = 1,
  .seats = MALLETTE_SEATS (2, 2),
  .rules = &rules,
  .get_view_type = nim_view_get_type,
  .help = help,
};

MALLETTE_EXPORT_GAME (game);
