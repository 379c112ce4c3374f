/* What each game of the family defines, and what their descriptors share. */

#pragma once

#include "draughts/common/rules/board.h"

extern const MalletteRules draughts_rules;
extern const MalletteHelpBlock draughts_help[];
extern const MalletteLesson draughts_lesson;
/* Where the usual rules have another board, or number its squares. */
extern const MalletteLesson draughts_standard_lesson;

GType draughts_view_get_type (void);

extern const MalletteFamily mallette_draughts_family;
extern const MalletteSide mallette_draughts_sides[2];
/* For the five classic games. */
extern const MalletteEditor mallette_draughts_editor;

#define DRAUGHTS_GAME DRAUGHTS_GAME_WITH (0)
#define DRAUGHTS_GAME_WITH(more)                                                                   \
  MALLETTE_GAME_HEADER, .family = &mallette_draughts_family, .kind = MALLETTE_KIND_STRATEGY,       \
                        .flags = MALLETTE_GAME_CLOCKS | (more), .seats = MALLETTE_SEATS (2, 2),    \
                        .rules = &draughts_rules, .get_view_type = draughts_view_get_type,         \
                        .help = draughts_help

#define DRAUGHTS_HUFFING_OPTION                                                                    \
  {                                                                                                \
    "huffing", N_ ("Prise oubliée"),                                                               \
      N_ ("Avec le soufflage, on peut oublier une prise, et perdre la pièce fautive."),            \
      MALLETTE_VALUES ({ "off", N_ ("Impossible") }, { "on", N_ ("Soufflage") })                   \
  }

/* The view's target for a square, which a lesson names as (file, rank) from ('a', 1). */
#define DRAUGHTS_TARGET(square) (1 + (square))
#define DRAUGHTS_TARGET_AT(file, rank) DRAUGHTS_TARGET ((11 * ((rank) -1) + (file) - 'a') / 2)
