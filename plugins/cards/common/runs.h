/* Schnipp, Schnapp, Schnurr and Cinq en rang, which differ in their opener and their calls. */

#pragma once

#include "deal.h"

G_BEGIN_DECLS

#define MALLETTE_CARDS_ROW 5

typedef struct
{
  MalletteCardsTable table;
  guint8 played[MALLETTE_N_CARDS];
  guint8 n_played;
  guint8 last_player;
  guint8 wanted; /* MALLETTE_CARD_BACK when the run has stopped */

  guint8 opener; /* counted from the dealer's left; it outlasts a deal */
} MalletteCardsRuns;

void mallette_cards_runs_set_up (gpointer state, const MalletteSetup *setup, int opener);
int mallette_cards_runs_list_moves (gconstpointer state, MalletteMove *moves);
void mallette_cards_runs_apply (gpointer state, MalletteMove move);
int mallette_cards_runs_thrower (gconstpointer state);
/* @calls are five words marked for translation. */
char *mallette_cards_runs_describe (const MalletteTelling *telling, const char *const *calls);
char *mallette_cards_runs_explain_result (gconstpointer state, const char *const *names);
const char *mallette_cards_runs_refusal (gconstpointer state, MalletteMove move);
char *mallette_cards_runs_reason (gconstpointer state, MalletteMove move);
char *mallette_cards_runs_sketch (gconstpointer state);

/* The members of MalletteRules but setup and describe. */
#define MALLETTE_CARDS_RUNS_RULES                                                                  \
  .state_size = sizeof (MalletteCardsRuns), .actor = mallette_cards_actor,                         \
  .list_moves = mallette_cards_runs_list_moves, .apply = mallette_cards_runs_apply,                \
  .score = mallette_cards_score, .write_move = mallette_cards_write_move,                          \
  .explain_result = mallette_cards_runs_explain_result, .thrower = mallette_cards_runs_thrower,    \
  .observe = mallette_cards_observe, .observe_move = mallette_cards_observe_move,                  \
  .imagine = mallette_cards_imagine, .refusal = mallette_cards_runs_refusal,                       \
  .reason = mallette_cards_runs_reason, .sketch = mallette_cards_runs_sketch,                      \
  .round = mallette_cards_round, .deal = mallette_cards_round

/* The lesson, which starts after MALLETTE_CARDS_RUNS_DEAL. */
extern const MalletteLessonStop mallette_cards_runs_stops[];

/* What the two rules pages have in common. */
#define MALLETTE_CARDS_RUNS_GOAL                                                                   \
  N_ ("Soyez le premier à poser toutes vos cartes, en les plaçant dans l’ordre de leur couleur.")
#define MALLETTE_CARDS_RUNS_SETUP                                                                  \
  N_ ("Les 32 cartes sont partagées également. À trois, cinq ou six, il en reste deux, qui "    \
      "forment le talon.")
#define MALLETTE_CARDS_RUNS_PLAY                                                                     \
  N_ ("Qui détient la carte juste au-dessus, dans la même couleur, la pose à son tour, et ainsi " \
      "de suite : 7, 8, 9, 10, valet, dame, roi, as. Si elle dort dans le talon, on pioche "        \
      "chacun son tour jusqu’à la trouver.")
#define MALLETTE_CARDS_RUNS_STOP                                                                            \
  N_ ("La suite s’arrête à l’as, ou devant une carte déjà jouée. Celui qui vient de poser repart " \
      "alors d’une carte de son choix, dans une autre couleur s’il en a.")
#define MALLETTE_CARDS_RUNS_END                                                                    \
  N_ ("Le joueur qui pose sa dernière carte marque un point. Après la dernière donne, le plus " \
      "grand total gagne.")
#define MALLETTE_CARDS_RUNS_TIP                                                                    \
  N_ ("Ouvrez une suite que vous finirez vous-même, pour garder la main. Un sept ne sera jamais " \
      "appelé : il faut le jouer en ouverture.")
#define MALLETTE_CARDS_RUNS_RULING                                                                       \
  N_ ("Après l’as, on ne revient pas au sept. Le livret ne dit pas qui pioche : c’est chacun son " \
      "tour, à partir de la gauche du dernier à avoir joué.")

G_END_DECLS
