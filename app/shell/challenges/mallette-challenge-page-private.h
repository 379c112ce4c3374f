#pragma once

#include "mallette-challenge-page.h"
#include "mallette-clue.h"
#include "referee/challenges/mallette-attempt.h"
#include "shell/study/mallette-practice.h"
#include "shell/table/mallette-confetti.h"
#include "shell/table/mallette-log.h"
#include "shell/table/mallette-seat-strip.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_SOLVING_WATCHING, /* what leads up to the position, or the reply to a right turn */
  MALLETTE_SOLVING_SEEKING,
  MALLETTE_SOLVING_REFUTED,
  MALLETTE_SOLVING_SOLVED,
  MALLETTE_SOLVING_GIVEN_UP,
} MalletteSolving;

struct _MalletteChallengePage
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  AdwBin *solver_slot;
  GtkMenuButton *menu_button;
  GtkGrid *grid;
  GtkWidget *brief;
  GtkBox *facts;
  GtkLabel *goal;
  GtkLabel *terms;
  GtkWidget *table;
  MalletteSeatStrip *seats;
  MallettePractice *practice;
  MalletteConfetti *confetti;
  GtkWidget *talk;
  GtkWidget *message;
  AdwBin *emblem;
  GtkLabel *heading;
  GtkLabel *reminder;
  GtkLabel *text;
  GtkWidget *hint_button;
  GtkWidget *solution_button;
  GtkButton *again_button;
  GtkWidget *next_button;
  AdwBin *recap;
  MalletteLog *log;

  GPtrArray *challenges;
  guint index;
  gboolean is_daily;
  MalletteChallenge *challenge;
  char solver[MALLETTE_PERSON_SIZE];

  MalletteMatch *match;
  MalletteAttempt *attempt;
  MalletteSolving solving;
  GArray *turns;    /* MalletteCandidate: those that were right, then the one that was refuted */
  guint turn_start; /* the steps of the match before the turn that is sought */
  MalletteClue clue;
  gboolean has_notice; /* the text stays, whatever the view has to say */
};

/* mallette-challenge-page.c */

/* @ornament may be NULL, for the solver's face. @style is a style class, or NULL. */
void mallette_challenge_page_say (MalletteChallengePage *self,
                                  const char *ornament,
                                  const char *style,
                                  const char *heading,
                                  const char *text);
/* Puts @text under the heading, until the next move. */
void mallette_challenge_page_notify (MalletteChallengePage *self, const char *text);
/* Brings the buttons and the actions up to date. */
void mallette_challenge_page_update (MalletteChallengePage *self);

/* mallette-challenge-play.c */

/* Starts afresh, with the steps that lead up to the position. */
gboolean mallette_challenge_page_begin (MalletteChallengePage *self, GError **error);
/* Goes to where @former, a page of the same challenge, has got. */
void mallette_challenge_page_follow (MalletteChallengePage *self, MalletteChallengePage *former);
void mallette_challenge_page_played (MalletteChallengePage *self);
gboolean mallette_challenge_page_judge (MalletteChallengePage *self, const MalletteCandidate *turn);
/* Goes back to the turn that is sought, or to the start if there is none left. */
void mallette_challenge_page_try_again (MalletteChallengePage *self);
void mallette_challenge_page_give_hint (MalletteChallengePage *self);
void mallette_challenge_page_give_up (MalletteChallengePage *self);

G_END_DECLS
