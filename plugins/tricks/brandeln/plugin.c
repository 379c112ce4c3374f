#include "players/mallette-fallible.h"
#include "players/mallette-playouts.h"
#include "tricks/common/game.h"

/* The usual errors of the weak levels grow with the gaps between moves, and would make them bid
 * Mord on nothing. In the auction they only imagine fewer deals. */
static MalletteMove
choose (MalletteThought *thought)
{
  double values[MALLETTE_MAX_MOVES];
  int best = 0;

  mallette_playouts_judge (thought, values);
  if (((const TricksDeal *) thought->state)->phase != TRICKS_TALKING)
    return thought->moves[mallette_fallible_pick (thought, values)];

  for (int i = 1; i < thought->n_moves; i++)
    best = values[i] > values[best] ? i : best;

  return thought->moves[best];
}

static const MalletteGame game = {
  TRICKS_GAME,
  .id = "brandeln",
  .name = N_ ("Brandeln"),
  .summary = N_ ("Annoncez vos plis, choisissez l’atout et tenez parole contre trois."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;enchères;Brandle;bettel"),
  .order = 3,
  .minutes = 20,
  .age = 12,
  .difficulty = 3,
  .lapses = 70,
  .seats = MALLETTE_SEATS (4, 4),
  .options = TRICKS_OPTIONS (
    TRICKS_DEALS_OPTION ({ "8" }, { "4" }, { "16" }),
    /* Translators: two lines, for the booklet's rules and then for the usual ones. */
    MALLETTE_RULES_OPTION (
      N_ ("Ne faire aucun pli gagne toujours, sans l’avoir annoncé.\n"
          "Ne faire aucun pli ou les faire tous s’annonce, et il faut monter si on le peut."))),
  .rules_version = 2,
  .usual_options = "rules=standard",
  .thumbnail = { .moves = "JS 7S AS 9S QS TS 9H 7H KS AH KD KH QH AD JH TH QD JD TD 7D 9C 7C TC 9D "
                          "AC KC QC JC pass pass bid:4 pass trump:S JS 9S TS 7H 7S AS QS 7D" },
  .judge = mallette_playouts_judge,
  .choose = choose,
  .unit = MALLETTE_UNIT_MARGIN,
  .mistake = 2,
};

MALLETTE_EXPORT_GAME (game);
