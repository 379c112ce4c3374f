#include "players/mallette-search.h"
#include "tippy.h"

static const MalletteOption options[] = {
  { "winner", N_ ("Vainqueur"),
    N_ ("Le livret fait gagner celui à qui il reste le moins de billes."),
    MALLETTE_VALUES ({ "fewest", N_ ("Le moins de billes") },
                     { "most", N_ ("Le plus de billes") }) },
  { NULL },
};

/* There is nothing obvious for a child to do here, so the beginner errs widely. */
static MalletteMove
choose (MalletteThought *thought)
{
  return mallette_search_choose_with (thought, 650);
}

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "tippy",
  .name = N_ ("Tippy"),
  .summary = N_ ("Une bille encerclée doit être prise : tendez vos pièges sur l’étoile."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("étoile;billes;encerclement"),
  .family = &mallette_star_family,
  .order = 3,
  .kind = MALLETTE_KIND_STRATEGY,
  .minutes = 15,
  .age = 8,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (2, 3),
  .options = options,
  .rules = &tippy_rules,
  .get_view_type = tippy_view_get_type,
  .thumbnail = { 3, .random_steps = 33, .seed = 1 },
  .help = tippy_help,
  .lesson = &tippy_lesson,
  .choose = choose,
  .unit = MALLETTE_UNIT_RATING,
};

MALLETTE_EXPORT_GAME (game);
