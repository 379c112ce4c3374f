#include "yam.h"

static const MalletteFamily family = { "yam", N_ ("Jeux de dés"), 80 };

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (
    N_ ("On annonce sa case avant le troisième lancer, et toute suite demande cinq dés.\n"
        "On choisit sa case après avoir lancé, et quatre dés font une petite suite.")),
  { "columns", N_ ("Colonnes"), N_ ("Chaque colonne impose son ordre ou son nombre de lancers."),
    MALLETTE_VALUES ({ "free", N_ ("Libre") },
                     { "down", N_ ("Descendante") },
                     { "up", N_ ("Montante") },
                     { "dry", N_ ("Sèche") },
                     { "two", N_ ("En 2") },
                     { "36", N_ ("En 36") },
                     { "six", N_ ("Les six à la fois") }) },
  { "boxes", N_ ("Cases"),
    N_ ("À 17 s’ajoutent le minimum, le maximum, les deux paires et le huit bordelais."),
    MALLETTE_VALUES ({ "13" }, { "17" }) },
  { "blocked", N_ ("Cases bloquées"),
    N_ ("Le premier score inscrit dans une case est la barre à atteindre pour les autres."),
    MALLETTE_VALUES ({ "no", N_ ("Non") }, { "yes", N_ ("Oui") }) },
  { NULL },
};

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "yam",
  .name = N_ ("Yam"),
  .summary = N_ ("Cinq dés, trois lancers, et une feuille de marque à remplir au mieux."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("yams;yahtzee;yatzy;kniffel"),
  .family = &family,
  .kind = MALLETTE_KIND_MIXED,
  .minutes = 8,
  .age = 8,
  .difficulty = 2,
  .seats = MALLETTE_SEATS (1, YAM_MAX_SEATS),
  .usual_seats = 2,
  .options = options,
  .rules = &yam_rules,
  .get_view_type = yam_view_get_type,
  .thumbnail = { .moves = "4 4 4 3 3 score:full 5 5 2 5 1 score:fives 6 6 1 6 6 score:sixes 2 3 4 "
                          "5 6 score:large 3 3 3 2 1 score:threes 4 4 4 4 6 score:four-kind 5 5 5 "
                          "2 1 keep:555 5 3" },
  .help = yam_help,
  .lesson = &yam_lesson,
  .judge = yam_judge,
  .unit = MALLETTE_UNIT_POINTS,
};

MALLETTE_EXPORT_GAME (game);
