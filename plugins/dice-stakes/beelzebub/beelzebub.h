#pragma once

#include "dice-stakes/common/rules/stakes.h"

#define BEELZEBUB_GREY 3 /* the die that is taken away */
#define BEELZEBUB_MAX_ROUNDS 10

typedef struct
{
  MalletteDice dice;
  guint8 n_rounds;
  guint8 n_written[MALLETTE_DICE_MAX_SEATS];
  gint8 written[MALLETTE_DICE_MAX_SEATS][BEELZEBUB_MAX_ROUNDS];
} Beelzebub;

extern const MalletteOption beelzebub_options[];
extern const MalletteRules beelzebub_rules;
extern const MalletteHelpBlock beelzebub_help[];
extern const MalletteLesson beelzebub_lesson;

/* Writes the last throw as "6 + 4 + 2 − 5 = 7". */
void beelzebub_write_sum (GString *text, const MalletteDice *dice);

GType beelzebub_view_get_type (void);
