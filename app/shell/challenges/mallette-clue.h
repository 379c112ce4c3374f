/* The hint of a challenge: a part of the answer, found in the way that the view offers it. */

#pragma once

#include "core/mallette-analysis.h"
#include "kit/stage/mallette-stage.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_CLUE_NONE,    /* any part would be the whole */
  MALLETTE_CLUE_PIECE,   /* what is to be moved */
  MALLETTE_CLUE_ARRIVAL, /* where a piece that must move is to go */
  MALLETTE_CLUE_SWITCH,  /* one of the things to select, such as a die to keep */
  MALLETTE_CLUE_AMONG,   /* the thing to click on, beside others */
} MalletteClueKind;

#define MALLETTE_MOST_CLUE_TARGETS 3

typedef struct
{
  MalletteClueKind kind;
  int targets[MALLETTE_MOST_CLUE_TARGETS];
  int n_targets;
} MalletteClue;

/* For @turn, whose first step @stage is offering. */
MalletteClue mallette_clue_find (MalletteStage *stage, const MalletteCandidate *turn);
char *mallette_clue_name_targets (const MalletteClue *self, MalletteStage *stage);
/* Frames its targets on @stage, and returns it as a sentence. */
char *mallette_clue_give (const MalletteClue *self, MalletteStage *stage);

G_END_DECLS
