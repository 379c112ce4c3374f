#pragma once

#include "dice/common/family.h"

#define MATCHES_AT_START 10
#define MATCHES_BOXING_FACE 6
#define MATCHES_HANDING_FACE 1

/* A seat's score is the matches that it holds. */
typedef struct
{
  MalletteDice dice;
  guint8 pool;
  guint8 boxed, handed; /* what the last throw sent to the pool, and to the next seat */
} Matches;

extern const MalletteRules matches_rules;
extern const MalletteHelpBlock matches_help[];
extern const MalletteLesson matches_lesson;

GType matches_view_get_type (void);
