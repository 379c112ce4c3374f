#pragma once

#include "star/common/star.h"

typedef struct
{
  MalletteStar star;
  guint8 most_wins;
  guint8 to_place;   /* by all the seats */
  guint16 encircler; /* the hole of the peg that has just encircled, or 0 */
} Tippy;

extern const MalletteRules tippy_rules;
extern const MalletteHelpBlock tippy_help[];
extern const MalletteLesson tippy_lesson;

gboolean tippy_encircles (const Tippy *self, MalletteMove move);
GType tippy_view_get_type (void);
