#include "backgammon.h"

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("On rentre avec le plus fort dé, on ne sort qu’avec le nombre exact, et le premier lancer "
        "sert aux deux joueurs.\n"
        "On rentre avec le dé de son choix, et un dé trop fort peut sortir un pion.")),
  { "match", N_ ("Longueur du match"), N_ ("Le nombre de points à atteindre."),
    /* clang-format off */
    MALLETTE_VALUES ({ "single", N_ ("Une seule partie") },
                     { "1" }, { "2" }, { "3" }, { "4" }, { "5" }, { "6" }, { "7" }, { "8" }, { "9" },
                     { "10" }, { "11" }, { "12" }, { "13" }, { "14" }, { "15" }, { "16" }, { "17" },
                     { "18" }, { "19" }, { "20" }, { "21" }, { "22" }, { "23" }, { "24" }, { "25" }) },
  /* clang-format on */
  { "cube", N_ ("Videau"), N_ ("Le dé qui permet de doubler l’enjeu."),
    MALLETTE_VALUES ({ "on", N_ ("Avec") }, { "off", N_ ("Sans") }) },
  { NULL },
};

static const MalletteFormat format = { "MAT", "mat", backgammon_recognize_mat, backgammon_read_mat,
                                       backgammon_write_mat };

static const MalletteFormat other_formats[] = {
  { "SGF", "sgf", backgammon_recognize_sgf, backgammon_read_sgf },
  { "XGID", "xgid", backgammon_recognize_xgids, backgammon_read_xgids },
  { "GNU Backgammon ID", "gnubgid", backgammon_recognize_gnubg_id, backgammon_read_gnubg_id },
  { "eXtreme Gammon", "xg" },
  { "eXtreme Gammon", "xgp" },
  { "BGBlitz", "bgf" },
  { NULL },
};

static const MallettePositionFormat position_formats[] = {
  { "XGID", backgammon_write_whole_xgid },
  { "GNU Backgammon", backgammon_write_gnubg_id },
  { NULL },
};

static const MalletteGame game = {
  TABLES_GAME,
  .id = "backgammon",
  .name = N_ ("Backgammon"),
  .summary = N_ (
    "Ramenez vos quinze pions et sortez-les le premier, en doublant l’enjeu si vous l’osez."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("jacquet;tavla;tavli;nardi;videau"),
  .order = 0,
  .minutes = 15,
  .age = 9,
  .difficulty = 3,
  .flags = MALLETTE_GAME_OWN_START,
  .rules_version = 2,
  .rules = &backgammon_rules,
  .get_view_type = backgammon_view_get_type,
  .thumbnail = { .position = "24:2 13:4 8:3 6:4 5:2 / 24 21 13:3 8:2 7:2 6:4 4:2",
                 .moves = "roll 5 3" },
  .help = backgammon_help,
  .lesson = &backgammon_lesson,
  .options = options,
  .judge = backgammon_judge,
  .choose = backgammon_choose,
  .format = &format,
  .unit = MALLETTE_UNIT_EQUITY,
  .other_formats = other_formats,
  .analyse = backgammon_analyse,
  .review_nodes = 300000,
  .position_formats = position_formats,
  .editor = &backgammon_editor,
};

MALLETTE_EXPORT_GAME (game);
