/* The order in which moves are tried, and how it learns from the moves that cut the search. */

#pragma once

#include "search.h"

#define HISTORY_LIMIT 16384

/* Each class of moves comes before all of the next. Quiet moves have their history, around 0. */
enum {
  RANK_REMEMBERED = 4000000,
  RANK_CAPTURE = 2000000,
  RANK_KILLER = 1000000,
  RANK_LOSING_CAPTURE = -1000000,
};

/* Most nodes end at their first move or two, so the work is put off until it is needed. */
typedef struct
{
  ChessMove moves[CHESS_MAX_MOVES];
  int ranks[CHESS_MAX_MOVES];
  int n_moves;
  int n_given;  /* those given so far, which stand first */
  int n_ranked; /* captures are ranked before the quiet moves are looked at */
  gboolean has_ranked_captures;
  ChessMove remembered;
  guint64 checking[CHESS_N_KINDS];
} Picker;

static inline int
find_arrival (const ChessBoard *board, ChessMove move)
{
  int kind = CLAMP ((int) chess_mover (board, move), CHESS_PAWN, CHESS_KING);

  return 64 * CHESS_PIECE (board->side, kind - CHESS_PAWN) + CHESS_TO (move);
}

/* Where a capture wins nothing, it is ordered like any other move. */
static inline gboolean
is_quiet (const Searcher *self, const ChessBoard *board, ChessMove move)
{
  return !self->for_keeps || (!chess_victim (board, move) && CHESS_PROMOTION (move) != CHESS_QUEEN);
}

static inline int
find_peril (const Frame *frame, ChessMove move)
{
  return (frame->threats >> CHESS_FROM (move) & 1) + 2 * (frame->threats >> CHESS_TO (move) & 1);
}

static inline int
get_history (const Searcher *self, const Frame *frame, ChessMove move)
{
  int arrival = find_arrival (&frame->board, move);

  return self->journeys[frame->board.side][find_peril (frame, move)][move & 0xfff] +
         frame[-1].sequels[arrival] + frame[-2].sequels[arrival] + frame[-4].sequels[arrival] / 2;
}

static inline int
rank_capture (const Searcher *self, const ChessBoard *board, ChessMove move)
{
  int victim = chess_victim (board, move);

  return RANK_CAPTURE + 32 * (chess_worth (victim) + chess_worth (CHESS_PROMOTION (move))) +
         self->captures[find_arrival (board, move)][victim] - (int) chess_mover (board, move);
}

static inline int
rank_quiet_move (const Searcher *self, const Frame *frame, ChessMove move)
{
  if (move == frame->killers[0] || move == frame->killers[1])
    return RANK_KILLER + (move == frame->killers[0]);

  return get_history (self, frame, move);
}

static inline void
picker_start (Picker *picker,
              const Searcher *self,
              const Frame *frame,
              ChessMove remembered,
              gboolean only_noisy)
{
  picker->n_moves = self->kernel->list_moves (&frame->board, picker->moves, only_noisy);
  picker->n_given = 0;
  picker->n_ranked = 0;
  picker->has_ranked_captures = FALSE;
  picker->remembered = remembered;
}

/* Looks for checks, which are never dropped unseen. Discovered ones are missed. */
static inline void
picker_find_checks (Picker *picker, const Searcher *self, const Frame *frame)
{
  self->kernel->find_checking_squares (&frame->board, picker->checking);
}

static inline gboolean
picker_gives_check (const Picker *picker, const Frame *frame, ChessMove move)
{
  return picker->checking[chess_mover (&frame->board, move)] >> CHESS_TO (move) & 1;
}

static inline ChessMove
picker_give (Picker *picker, int index, int rank)
{
  ChessMove move = picker->moves[index];

  picker->moves[index] = picker->moves[picker->n_given];
  if (index < picker->n_ranked)
    picker->ranks[index] = picker->ranks[picker->n_given];
  picker->moves[picker->n_given] = move;
  picker->ranks[picker->n_given++] = rank;

  return move;
}

/* The rank of the move last given. */
static inline int
picker_get_rank (const Picker *picker)
{
  return picker->ranks[picker->n_given - 1];
}

/* Brings the captures to the front of the moves that are left. */
static inline void
picker_rank_captures (Picker *picker, const Searcher *self, const Frame *frame)
{
  picker->n_ranked = picker->n_given;
  for (int i = picker->n_given; i < picker->n_moves; i++) {
    ChessMove move = picker->moves[i];

    if (!is_quiet (self, &frame->board, move)) {
      picker->moves[i] = picker->moves[picker->n_ranked];
      picker->moves[picker->n_ranked] = move;
      picker->ranks[picker->n_ranked++] = rank_capture (self, &frame->board, move);
    }
  }
  picker->has_ranked_captures = TRUE;
}

/* Whether the exchange that @move starts gains @threshold, which is 0 or less. */
static inline gboolean
is_affordable (const Searcher *self, const Frame *frame, ChessMove move, int threshold)
{
  return (frame->threats && !find_peril (frame, move)) ||
         self->kernel->exchange_gains (&frame->board, move, threshold);
}

static inline ChessMove
picker_next (Picker *picker, const Searcher *self, const Frame *frame)
{
  for (int i = 0; picker->n_given == 0 && picker->remembered && i < picker->n_moves; i++) {
    if (picker->moves[i] == picker->remembered)
      return picker_give (picker, i, RANK_REMEMBERED);
  }

  if (!picker->has_ranked_captures)
    picker_rank_captures (picker, self, frame);

  while (picker->n_given < picker->n_moves) {
    int best = picker->n_given, rank = G_MININT;

    for (int i = best; i < picker->n_ranked; i++) {
      best = picker->ranks[i] > rank ? i : best;
      rank = MAX (rank, picker->ranks[i]);
    }

    if (rank < 0 && picker->n_ranked < picker->n_moves) {
      for (int i = picker->n_ranked; i < picker->n_moves; i++)
        picker->ranks[i] = rank_quiet_move (self, frame, picker->moves[i]);
      picker->n_ranked = picker->n_moves;
    } else if (rank < RANK_CAPTURE - HISTORY_LIMIT ||
               is_affordable (self, frame, picker->moves[best], 0)) {
      return picker_give (picker, best, rank);
    } else {
      picker->ranks[best] += RANK_LOSING_CAPTURE - RANK_CAPTURE;
    }
  }

  return CHESS_NO_MOVE;
}

static inline void
picker_drop_quiet_moves (Picker *picker, const Frame *frame)
{
  int n_kept = picker->n_given;

  for (int i = n_kept; i < picker->n_moves; i++) {
    if (picker->ranks[i] < RANK_LOSING_CAPTURE / 2 ||
        picker_gives_check (picker, frame, picker->moves[i])) {
      picker->moves[n_kept] = picker->moves[i];
      picker->ranks[n_kept++] = picker->ranks[i];
    }
  }
  picker->n_moves = picker->n_ranked = n_kept;
}

/* Old results fade as new ones come, which keeps the sum within the limit. */
static inline void
nudge (gint16 *history, int bonus)
{
  *history += bonus - *history * ABS (bonus) / HISTORY_LIMIT;
}

static inline int
find_bonus (int depth)
{
  return MIN (280 * depth - 160, 2200);
}

static inline void
reward_journey (Searcher *self, const Frame *frame, ChessMove move, int bonus)
{
  nudge (&self->journeys[frame->board.side][find_peril (frame, move)][move & 0xfff], bonus);
}

static inline void
reward_quiet_move (Searcher *self, const Frame *frame, ChessMove move, int bonus)
{
  int arrival = find_arrival (&frame->board, move);

  reward_journey (self, frame, move, bonus);
  nudge (&frame[-1].sequels[arrival], bonus);
  nudge (&frame[-2].sequels[arrival], bonus);
  nudge (&frame[-4].sequels[arrival], bonus / 2);
}

static inline gboolean
follows_quiet_move (const Searcher *self, const Frame *frame)
{
  return frame[-1].move != CHESS_PASS && is_quiet (self, &frame[-1].board, frame[-1].move);
}

/* Rewards the move that led to @frame. */
static inline void
reward_last_move (Searcher *self, const Frame *frame, int bonus)
{
  if (follows_quiet_move (self, frame))
    reward_quiet_move (self, frame - 1, frame[-1].move, bonus);
}

/* The last of @tried has cut the search, and the others have failed to. */
static inline void
learn_from_cut (Searcher *self, Frame *frame, const ChessMove *tried, int n_tried, int depth)
{
  const ChessBoard *board = &frame->board;
  ChessMove best = tried[n_tried - 1];
  gboolean quiet = is_quiet (self, board, best);

  if (quiet && frame->killers[0] != best) {
    frame->killers[1] = frame->killers[0];
    frame->killers[0] = best;
  }

  for (int i = 0; i < n_tried; i++) {
    int bonus = (tried[i] == best ? 1 : -1) * find_bonus (depth);

    if (!is_quiet (self, board, tried[i]))
      nudge (&self->captures[find_arrival (board, tried[i])][chess_victim (board, tried[i])],
             bonus);
    else if (quiet)
      reward_quiet_move (self, frame, tried[i], bonus);
  }
}
