#pragma once

#include "core/mallette-format.h"
#include "skat/common/contract.h"

/* The deal of the rules page and the lesson, by the booklet: forehand has spades, with two. */
#define SKAT_EXAMPLE_DEAL                                                                          \
  "JD 8S KH JH QS 7S JC JS AS TD QC QH 8H QD 9D TH 9H AD KD TS KS 9S AH AC TC 7C 7D KC 8C 7H 8D "  \
  "9C "
#define SKAT_EXAMPLE_AUCTION SKAT_EXAMPLE_DEAL "bid:18 bid:20 hold pass pass "
#define SKAT_EXAMPLE_DISCARD SKAT_EXAMPLE_AUCTION "take discard:TD discard:8D "
#define SKAT_EXAMPLE_DECLARED SKAT_EXAMPLE_DISCARD "game:S "

extern const MalletteRules game_rules;
extern const MalletteHelpBlock game_help[];
extern const MalletteLesson game_lesson;
extern const MalletteLesson game_standard_lesson;

GType game_view_get_type (void);

/* talk.c: Kontra, claims and concessions. */

/* Lists what the seat to act may say during the tricks, and returns their number. */
int skat_list_talk (const Skat *self, MalletteMove *moves);
/* Returns whether the side of the seat that spoke has now conceded. */
gboolean skat_talk (Skat *self, int verb);
/* The SKAT_CONCEDE move by which the side of the seat to act would end the deal. */
MalletteMove skat_get_concession (const Skat *self);
/* Whether the seat to act can tell from its own cards that its claim holds however they lie. */
gboolean skat_is_sure_of_rest (const Skat *self);
/* Whether it can tell that its side has lost on card points, and that no trick can change the
 * entry. */
gboolean skat_is_beaten (const Skat *self);

/* words.c and verdict.c */

const char *skat_get_game_name (int game);
const char *skat_get_announcement_name (int announcement);
/* "Kontra", "Kontra et re" or NULL. */
const char *skat_get_doubling_name (SkatContract contract);
/* "Pique à la main, schneider annoncé". */
char *skat_describe_contract (SkatContract contract);
/* "avec 2", "sans 1". */
char *skat_describe_matadors (int matadors);
/* "Avec 2, jeu 3, fois 11 : 33." */
char *skat_spell_out (const SkatResult *result);
/* Who won the deal and how, without its value. */
char *skat_describe_outcome (const SkatResult *result, const char *const *names);
char *skat_verdict (const Tricks *table, const char *const *names);

void skat_write_move (gconstpointer state, MalletteMove move, char *text);
char *skat_describe (const MalletteTelling *telling);
char *skat_explain_result (gconstpointer state, const char *const *names);
const char *skat_refusal (gconstpointer state, MalletteMove move);
char *skat_standing (gconstpointer state, int seat);
char *skat_sketch (gconstpointer state);

/* iss-read.c and iss-write.c: the records of the International Skat Server. */

#define SKAT_ISS_SUITS "CSHD"
#define SKAT_ISS_RANKS "789TJQKA"

int skat_recognize_iss (const char *text);
gboolean skat_read_iss (const char *text, MalletteImport *import, GError **error);
char *skat_write_iss (MalletteMatch *match, GError **error);

/* reasons.c */

char *skat_reason (gconstpointer state, MalletteMove move);

/* player.c */

MalletteUnit skat_judge (MalletteThought *thought, double *values);
MalletteMove skat_choose (MalletteThought *thought);
