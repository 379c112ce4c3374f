/* What the files of each game share. Every plugin defines these names for itself. */

#pragma once

#include "common/tricks/tricks.h"

extern const MalletteRules game_rules;
extern const MalletteHelpBlock game_help[];
extern const MalletteLesson game_lesson;

GType game_view_get_type (void);

/* The game's TricksVerdictFunc. */
char *game_verdict (const Tricks *self, const char *const *names);

static inline char *
game_describe (const MalletteTelling *telling)
{
  return mallette_tricks_describe (telling, game_verdict);
}

/* clang-format off */

/* The hooks that none of the small games changes. */
#define TRICKS_RULES                            \
  .state_size = sizeof (Tricks),                \
  .actor = mallette_tricks_actor,               \
  .write_move = mallette_tricks_write_move,     \
  .describe = game_describe,                    \
  .observe = mallette_tricks_observe,           \
  .observe_move = mallette_tricks_observe_move, \
  .sketch = mallette_tricks_sketch,             \
  .round = mallette_tricks_round,               \
  .is_pass = mallette_tricks_is_pass,           \
  .deal = mallette_tricks_round

#define TRICKS_GAME                                                     \
  MALLETTE_GAME_HEADER,                                                 \
  .family = &(const MalletteFamily) { "tricks", N_ ("Jeux de plis"), 111 }, \
  .kind = MALLETTE_KIND_MIXED,                                          \
  .n_levels = 3,                                                        \
  .flags = MALLETTE_GAME_REMEMBERING,                                   \
  .aid = N_ ("Pouvoir revoir le dernier pli"),                          \
  .rules = &game_rules,                                                 \
  .get_view_type = game_view_get_type,                                  \
  .help = game_help,                                                    \
  .lesson = &game_lesson

#define TRICKS_OPTIONS(...) ((const MalletteOption[]) { __VA_ARGS__, { NULL } })
#define TRICKS_DEALS_OPTION(...) \
  { "deals", N_ ("Nombre de donnes"), NULL, MALLETTE_VALUES (__VA_ARGS__) }
#define TRICKS_LIMIT_OPTION                                                            \
  { "limit", N_ ("Donnes au plus"), N_ ("La partie s’arrête là si personne n’atteint zéro."), \
    MALLETTE_VALUES ({ "20" }, { "10" }, { "40" }) }
#define TRICKS_LIMIT(setup) (((const int[]) { 20, 10, 40 })[(setup)->options[0]])

/* Paragraphs that several rules pages have. */
#define TRICKS_HELP_ACE_TEN MALLETTE_PARAGRAPH (N_ ("On joue avec 32 cartes. Dans chaque couleur, de la plus forte à la plus faible : as, dix, roi, dame, valet, neuf, huit, sept. Attention au dix, qui passe avant le roi."))
#define TRICKS_HELP_NATURAL MALLETTE_PARAGRAPH (N_ ("On joue avec 32 cartes. Dans chaque couleur, de la plus forte à la plus faible : as, roi, dame, valet, dix, neuf, huit, sept."))
#define TRICKS_HELP_FOLLOW TRICKS_HELP_FOLLOW_WHEN (NULL)
#define TRICKS_HELP_FOLLOW_WHEN(when) MALLETTE_PARAGRAPH (N_ ("Qui entame joue la carte de son choix ; les autres en ajoutent une chacun, dans le sens des aiguilles d’une montre. Il faut fournir la couleur demandée si on l’a. Sinon, on joue ce qu’on veut, et rien n’oblige jamais à monter."), when)
#define TRICKS_HELP_TRUMP_WINS MALLETTE_PARAGRAPH (N_ ("Le pli revient au plus fort atout ou, s’il n’y en a pas, à la plus forte carte de la couleur demandée. Qui le remporte entame le suivant."))
#define TRICKS_HELP_SUIT_WINS MALLETTE_PARAGRAPH (N_ ("Il n’y a pas d’atout : le pli revient à la plus forte carte de la couleur demandée. Qui le remporte entame le suivant."))
#define TRICKS_HELP_EXCHANGE MALLETTE_PARAGRAPH (N_ ("À tour de rôle, on peut écarter jusqu’à trois cartes, face cachée, et en recevoir autant du talon, tant qu’il en reste. Les cartes écartées ne resservent pas."))
#define TRICKS_HELP_COUNTS_END MALLETTE_PARAGRAPH (N_ ("La partie s’arrête après la donne où un compte atteint zéro ou passe en dessous, ou au bout du nombre de donnes convenu. Le compte le plus bas gagne."))
#define TRICKS_HELP_TOTALS_END MALLETTE_PARAGRAPH (N_ ("La donne tourne vers la gauche. Après la dernière, le meilleur total gagne ; si tous sont égaux, la partie est nulle."))
#define TRICKS_HELP_LIMIT_RULING MALLETTE_ITEM (N_ ("Les comptes ne changent qu’à la fin de la donne. Comme ils pourraient remonter sans fin, nous limitons le nombre de donnes."))
/* clang-format on */
