/* An installed UCI engine, in a process of its own that lives from one search to the next. */

#pragma once

#include "mallette-analyst.h"

G_BEGIN_DECLS

typedef struct
{
  const MalletteGame *game;
  gconstpointer state;
  const char *position; /* from mallette_engine_tell_position(), or NULL for @state alone */
  int move_ms;
} MalletteEngineQuestion;

/* @program is a path, or a name on the PATH. It is started by the first search. */
MalletteEngine *mallette_engine_new (const char *program);
MalletteEngine *mallette_engine_ref (MalletteEngine *self);
void mallette_engine_unref (MalletteEngine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MalletteEngine, mallette_engine_unref)

const char *mallette_engine_get_program (MalletteEngine *self);
/* How long it may keep silent past its time before it is given up. */
void mallette_engine_set_patience (MalletteEngine *self, int ms);

/* The present position of @match with the moves before it, which tell repetitions. */
char *mallette_engine_tell_position (MalletteMatch *match);

/* Blocks, and may be called from any thread. Returns FALSE if it is cancelled, or if the engine has
 * died, hung or played no legal move, after which it is never asked again. The remark of @analysis
 * is the engine's name. */
gboolean mallette_engine_search (MalletteEngine *self,
                                 const MalletteEngineQuestion *question,
                                 MalletteAnalysis *analysis,
                                 GCancellable *cancellable);

/* Why it was given up, in a sentence, for the first caller to ask; else NULL. */
char *mallette_engine_take_failure (MalletteEngine *self);

G_END_DECLS
