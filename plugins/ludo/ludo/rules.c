/* The booklet's petits chevaux: exactly the family's rules. */

#include "plain.h"

const MalletteRules ludo_rules = {
  MALLETTE_LUDO_RULES,
  .setup = mallette_ludo_setup,
  .list_moves = mallette_ludo_list_moves,
  .apply = mallette_ludo_apply,
  .score = mallette_ludo_score,
  .write_move = mallette_ludo_write_move,
  .describe = mallette_ludo_describe,
  .standing = mallette_ludo_standing,
  .explain_result = mallette_ludo_explain_result,
  .refusal = mallette_ludo_refusal,
  .evaluate = mallette_ludo_evaluate,
};
