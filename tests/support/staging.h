/* A stage fed straight from a match, with no referee between. */

#pragma once

#include "kit/stage/mallette-stage.h"

static inline MalletteStage *
staging_new (MalletteMatch *match, int viewer)
{
  MalletteSight sight;

  mallette_sight_init (&sight, match, viewer, FALSE);

  return mallette_stage_new (&sight);
}

static inline gboolean
staging_show (MalletteStage *stage, MalletteMatch *match, int viewer, gboolean stepped)
{
  MalletteSight sight;

  mallette_sight_init (&sight, match, viewer, stepped);

  return mallette_stage_show (stage, &sight);
}

/* Offers what the people at @seats may do, less the button that lets a race go by. */
static inline void
staging_offer (MalletteStage *stage, MalletteMatch *match, guint seats)
{
  MalletteSight sight;

  mallette_sight_init (&sight, match, MALLETTE_NOBODY, FALSE);
  mallette_sight_offer (&sight, match, seats);
  if (sight.phase == MALLETTE_PHASE_RACE)
    sight.phase = MALLETTE_PHASE_MOVE;
  if (!mallette_stage_offer (stage, &sight))
    mallette_stage_update (stage);
}
