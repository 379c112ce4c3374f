#include "skat.h"

#define NO_OR_YES MALLETTE_VALUES ({ "no", N_ ("Non") }, { "yes", N_ ("Oui") })

static const MalletteFamily family = { "skat", N_ ("Jeux de plis"), 110 };

static const MalletteOption options[] = {
  /* Translators: two lines, for the booklet's rules and then for the usual ones. */
  MALLETTE_RULES_OPTION (N_ ("Les enchères montent une à une, un jeu à la main perdu ne compte "
                             "qu’une fois, et le grand ouvert a pour base 36.\n"
                             "On peut sauter des enchères, tout jeu perdu compte double, et le "
                             "grand ouvert a pour base 24.")),
  { "rounds", N_ ("Tours de table"),
    N_ ("À chaque tour, tout le monde donne une fois. Une série de tournoi en compte douze."),
    MALLETTE_VALUES ({ "2" }, { "1" }, { "4" }, { "12" }) },
  { "scoring", N_ ("Marque"),
    N_ ("En tournoi, un jeu gagné vaut 50 de plus ; un jeu perdu coûte 50 de plus et profite aux "
        "autres."),
    MALLETTE_VALUES ({ "plain", N_ ("Simple") }, { "seeger-fabian", N_ ("Seeger-Fabian") }) },
  { "kontra", N_ ("Kontra et re"),
    N_ ("Un défenseur peut doubler la donne, et le déclarant la redoubler."), NO_OR_YES },
  { "ramsch", N_ ("Ramsch"),
    N_ ("Si tous passent, on joue chacun pour soi, et qui prend le plus de points perd."),
    NO_OR_YES },
  { "claims", N_ ("Réclamer ou céder"),
    N_ ("On peut abréger une donne en réclamant ou en cédant le reste des plis."), NO_OR_YES },
  { NULL },
};

static const MalletteFormat format = { "ISS", "iss", skat_recognize_iss, skat_read_iss,
                                       skat_write_iss };

static const MalletteGame game = {
  MALLETTE_GAME_HEADER,
  .id = "skat",
  .name = N_ ("Skat"),
  .summary = N_ (
    "Enchérissez, prenez le skat et jouez seul contre deux : le grand jeu de cartes allemand."),
  /* Translators: other names of the game, for the search, separated by semicolons. */
  .keywords = N_ ("cartes;plis;enchères;scat;grand;nul"),
  .family = &family,
  .kind = MALLETTE_KIND_MIXED,
  .flags = MALLETTE_GAME_REMEMBERING,
  .minutes = 25,
  .age = 12,
  .difficulty = 3,
  .lapses = 50,
  .seats = MALLETTE_SEATS (3, 4),
  .options = options,
  .usual_options = "claims=yes",
  .aid = N_ ("Pouvoir revoir le dernier pli"),
  .rules = &game_rules,
  .get_view_type = game_view_get_type,
  .thumbnail = { .moves = SKAT_EXAMPLE_DECLARED "JC 7S 8S JS QS JD" },
  .help = game_help,
  .lesson = &game_lesson,
  .standard_lesson = &game_standard_lesson,
  .judge = skat_judge,
  .choose = skat_choose,
  .unit = MALLETTE_UNIT_MARGIN,
  .format = &format,
  .mistake = 12,
};

MALLETTE_EXPORT_GAME (game);
