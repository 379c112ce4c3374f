/* Tierce, which the pushed game begins with a round of pushes. */

#pragma once

#include "common/tricks/scene.h"
#include "game.h"

#define TIERCE_STAKE 3
#define TIERCE_N_CARDS 3
#define TIERCE_PENALTY 3 /* in stakes */

/* Opens a deal whose pot is ready. With none, the eldest speaks before any card is dealt. */
typedef void (*TierceOpenFunc) (Tricks *self);

void mallette_tricks_tierce_setup (Tricks *self, const MalletteSetup *setup, TierceOpenFunc open);

void mallette_tricks_tierce_deal (Tricks *self);
void mallette_tricks_tierce_apply (Tricks *self, MalletteMove move, TierceOpenFunc open);
int mallette_tricks_tierce_list_moves (gconstpointer state, MalletteMove *moves);
void mallette_tricks_tierce_imagine (gpointer state, int seat, MalletteRandom *random);
MalletteMove mallette_tricks_tierce_instinct (gconstpointer state,
                                              const MalletteMove *moves,
                                              int n_moves,
                                              MalletteRandom *random);
char *mallette_tricks_tierce_reason (gconstpointer state, MalletteMove move);
char *mallette_tricks_tierce_explain_result (gconstpointer state, const char *const *names);
char *mallette_tricks_tierce_verdict (const Tricks *self, const char *const *names);

void mallette_tricks_tierce_notice (const TricksTable *table, TricksNotice *notice);
void mallette_tricks_tierce_draw (const TricksTable *table);

/* clang-format off */
#define TIERCE_RULES                                    \
  TRICKS_RULES,                                         \
  .score = mallette_tricks_score,                       \
  .explain_result = mallette_tricks_tierce_explain_result, \
  .standing = mallette_tricks_standing_in_chips,        \
  .imagine = mallette_tricks_tierce_imagine,            \
  .refusal = mallette_tricks_refusal,                   \
  .reason = mallette_tricks_tierce_reason,              \
  .instinct = mallette_tricks_tierce_instinct,          \
  .continues_turn = mallette_tricks_continues_turn

#define TIERCE_OPTIONS TRICKS_OPTIONS ({ "rounds", N_ ("Tours de table"), N_ ("À chaque tour, tout le monde donne une fois."), MALLETTE_VALUES ({ "3" }, { "1" }, { "6" }) })

#define TIERCE_HELP_PLAY \
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit trois cartes, puis on en retourne une, qui désigne l’atout. À partir de la gauche du donneur, chacun dit s’il joue ou s’il se couche. Si personne ne joue, le pot reste pour la donne suivante ; si une seule personne joue, elle le ramasse.")), \
  TRICKS_HELP_EXCHANGE, \
  MALLETTE_PARAGRAPH (N_ ("La première personne restée en jeu à gauche du donneur entame le premier des trois plis.")), \
  TRICKS_HELP_FOLLOW, \
  TRICKS_HELP_TRUMP_WINS, \
  MALLETTE_PARAGRAPH (N_ ("Chaque pli rapporte un tiers du pot. Qui a joué sans faire de pli verse trois fois la mise dans le pot suivant ; qui s’est couché ne perd que sa mise.")), \
  MALLETTE_SECTION (END), \
  TRICKS_HELP_TOTALS_END
#define TIERCE_HELP_POT_RULING MALLETTE_ITEM (N_ ("Ce qui reste dans le pot après la dernière donne ne revient à personne."), "version=1"), \
  MALLETTE_ITEM (N_ ("Après la dernière donne, le pot est partagé à parts égales."), "version!=1")
/* clang-format on */
