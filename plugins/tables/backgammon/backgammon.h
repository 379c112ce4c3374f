#pragma once

#include "core/mallette-analysis.h"
#include "core/mallette-format.h"
#include "tables/common/rules/tables.h"

enum {
  BACKGAMMON_OPTION_RULES,
  BACKGAMMON_OPTION_MATCH,
  BACKGAMMON_OPTION_CUBE
};
enum {
  BACKGAMMON_SINGLE = 1,
  BACKGAMMON_GAMMON,
  BACKGAMMON_TRIPLE
};

#define BACKGAMMON_LONGEST_MATCH 25
#define BACKGAMMON_HIGHEST_CUBE 64

/* eXtreme Gammon's board is a letter for each place, from Black's bar to White's. */
#define BACKGAMMON_XGID_LABEL "XGID="
#define BACKGAMMON_XG_BOARD_SIZE 26
#define BACKGAMMON_XG_OPENING "-b----E-C---eE---c-e----B-"

extern const MalletteRules backgammon_rules;
extern const MalletteHelpBlock backgammon_help[];
extern const MalletteLesson backgammon_lesson;
extern const MalletteEditor backgammon_editor;

gboolean backgammon_may_double (const Tables *self, int seat);

char *backgammon_describe (const MalletteTelling *telling);
char *backgammon_explain_result (gconstpointer state, const char *const *names);
char *backgammon_standing (gconstpointer state, int seat);
char *backgammon_reason (gconstpointer state, MalletteMove move);
char *backgammon_notate_turn (gconstpointer state,
                              const MalletteMove *moves,
                              int n_moves,
                              gboolean listed);
/* How the last game was won, in a sentence or two. */
char *backgammon_describe_win (const Tables *self, const char *const *names);

gboolean backgammon_read_position_id (gpointer state, const char *text, GError **error);
char *backgammon_write_position_id (gconstpointer state);

/* A position id with its match id. */
char *backgammon_write_gnubg_id (gconstpointer state);
/* The XGID that says the same. It is NULL, with no error, for a position id alone. */
char *backgammon_convert_gnubg_id (const char *text, GError **error);
int backgammon_recognize_gnubg_id (const char *text);
gboolean backgammon_read_gnubg_id (const char *text, MalletteImport *import, GError **error);

gboolean backgammon_read_xgid (gpointer state, const char *text, GError **error);
/* Without the dice, nor a double that is offered. */
char *backgammon_write_xgid (const Tables *self);
char *backgammon_write_whole_xgid (gconstpointer state);
/* A text with XGIDs in it is read as a game for each. */
int backgammon_recognize_xgids (const char *text);
gboolean backgammon_read_xgids (const char *text, MalletteImport *import, GError **error);

int backgammon_recognize_sgf (const char *text);
gboolean backgammon_read_sgf (const char *text, MalletteImport *import, GError **error);

/* A name as the score line of a .mat file can hold it. */
char *backgammon_clean_name (const char *name);
/* Plays the rest of the throw as @words say. Returns FALSE, having played nothing, if it cannot. */
gboolean backgammon_replay (MalletteMatch *match, const char *const *words);
int backgammon_recognize_mat (const char *text);
gboolean backgammon_read_mat (const char *text, MalletteImport *import, GError **error);
char *backgammon_write_mat (MalletteMatch *match, GError **error);

MalletteUnit backgammon_judge (MalletteThought *thought, double *values);
MalletteMove backgammon_choose (MalletteThought *thought);
/* Whether @seat does as well to take @points as to play on. */
gboolean backgammon_is_ample (const Tables *self, int seat, int points);
void backgammon_analyse (MalletteThought *thought, MalletteAnalysis *analysis);

GType backgammon_view_get_type (void);
