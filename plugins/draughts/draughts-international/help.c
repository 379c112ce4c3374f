#include "draughts/common/help.h"
#include "draughts/common/lesson.h"

#define FINISH N_ ("À vous de finir : prenez ou bloquez les derniers pions noirs.")

const MalletteHelpBlock draughts_help[] = {
  DRAUGHTS_HELP_GOAL,
  MALLETTE_SECTION (SETUP),
  DRAUGHTS_HELP_SMALL_BOARD ("rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("On joue sur les cases foncées d’un damier de 100 cases, numérotées de 1 "
                          "à 50. Chacun range ses vingt pions sur les quatre rangées les plus "
                          "proches de lui : les noirs de 1 à 20, les blancs de 31 à 50."),
                      "rules=standard"),
  { MALLETTE_HELP_DIAGRAM, N_ ("La position de départ."), "rules=standard",
    .example.options = "rules=standard" },
  MALLETTE_SECTION (PLAY),
  DRAUGHTS_HELP_WHITE_STARTS (NULL),
  DRAUGHTS_HELP_STEP,
  MALLETTE_ITEM (N_ ("Pour prendre, un pion saute par-dessus une pièce adverse voisine, en avant "
                     "ou en arrière, et se pose sur la case libre juste derrière.")),
  DRAUGHTS_HELP_DUTY,
  DRAUGHTS_HELP_MAJORITY,
  DRAUGHTS_HELP_CROWNING,
  MALLETTE_PARAGRAPH (
    N_ ("S’il ne fait que passer par la dernière rangée au cours d’une rafle, il reste pion.")),
  DRAUGHTS_HELP_FLYING_KING (NULL),
  DRAUGHTS_HELP_HUFFING,
  MALLETTE_PARAGRAPH (N_ ("Seule une pièce qui avait la prise la plus longue peut être soufflée."),
                      "huffing=on"),
  DRAUGHTS_HELP_CLICKS,
  DRAUGHTS_HELP_LOSS,
  DRAUGHTS_HELP_DRAWS (NULL),
  MALLETTE_PARAGRAPH (N_ ("Contre une dame seule, le temps est compté. La partie est nulle après "
                          "seize coups de chacun si l’autre camp a trois pièces dont une dame au "
                          "moins, et après cinq coups s’il n’en a qu’une ou deux."),
                      "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Cinq coups de chacun suffisent aussi contre trois pièces, tant que la "
                          "dame seule est l’unique occupante de la grande diagonale, de 5 à 46."),
                      "rules=standard version!=1"),
  MALLETTE_SECTION (EXAMPLE),
  { MALLETTE_HELP_DIAGRAM,
    N_ ("Le pion b6 a pris c7, puis e7 en revenant en arrière. Il a touché la dernière rangée sans "
        "s’y arrêter : il reste pion."),
    "rules=booklet", .example = { .position = "W:Wb6,c1,e3:Bc7,e7,h4,h8", .moves = "b6xd8xf6" } },
  { MALLETTE_HELP_DIAGRAM,
    N_ ("Le pion 32 pouvait prendre 27 seul. La majorité l’a obligé à rafler 28, 19 et 20, le "
        "dernier en arrière."),
    "rules=standard",
    .example = { .options = "rules=standard",
                 .position = "W:W32,43,47:B3,7,19,20,27,28",
                 .moves = "d4xf6xh8xj6" } },
  DRAUGHTS_HELP_TIPS,
  MALLETTE_ITEM (N_ ("La prise majoritaire est une arme : offrez une longue rafle, pourvu qu’elle "
                     "amène la pièce adverse là où vous en ferez une meilleure.")),
  DRAUGHTS_HELP_RULINGS,
  DRAUGHTS_HELP_KING_RULING (NULL),
  DRAUGHTS_HELP_HUFFING_RULING,
  MALLETTE_ITEM (
    N_ ("Le livret ne parle pas d’un damier plus grand : sa règle est celle que les clubs "
        "appellent dames brésiliennes. La règle des clubs donne le jeu sur 100 cases.")),
  MALLETTE_ITEM (N_ ("Le livret fait prendre toutes les pièces qu’un coup peut prendre : nous y "
                     "lisons la prise majoritaire, celle des clubs.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("On prend un pion voisin en le sautant, même en arrière, et c’est "
        "obligatoire. Sautez le pion d4."),
    DRAUGHTS_TARGET_AT ('e', 5), "e5xc3 b8-a7" },
  { N_ ("Sans prise, il ne fait qu’avancer. Jouez-le en d4."), DRAUGHTS_TARGET_AT ('c', 3),
    "c3-d4 f6-e5" },
  { N_ ("Ce pion pourrait prendre c5, mais la prise la plus longue est obligatoire. Raflez e5 et "
        "g7, jusqu’en h8."),
    DRAUGHTS_TARGET_AT ('d', 4), "d4xf6xh8" },
  { DRAUGHTS_LESSON_KING, DRAUGHTS_TARGET_AT ('h', 8), "d8-c7" },
  { N_ ("Faites-lui traverser le damier, jusqu’en b2."), 0, "h8-b2" },
  { FINISH },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:We5,e3,g1:Bd4,c5,f6,g7,b8,d8",
                                         .stops = stops };

static const MalletteLessonStop standard_stops[] = {
  { N_ ("On joue sur 100 cases. Seules servent les foncées, numérotées de 1 à 50.") },
  { N_ ("On prend un pion voisin en le sautant, même en arrière, et c’est obligatoire. Sautez le "
        "pion 23."),
    DRAUGHTS_TARGET_AT ('g', 7), "g7xe5 d10-e9" },
  { N_ ("Sans prise, il ne fait qu’avancer. Jouez-le en 23."), DRAUGHTS_TARGET_AT ('e', 5),
    "e5-f6 h8-g7" },
  { N_ ("Ce pion pourrait prendre 18, mais la prise la plus longue est obligatoire. Raflez 19 et "
        "10, jusqu’en 5."),
    DRAUGHTS_TARGET_AT ('f', 6), "f6xh8xj10" },
  { DRAUGHTS_LESSON_KING, DRAUGHTS_TARGET_AT ('j', 10), "f10-g9" },
  { N_ ("Faites-lui traverser le damier, jusqu’en 41."), 0, "j10-b2" },
  { FINISH },
  { NULL },
};

const MalletteLesson draughts_standard_lesson = { .start.position = "W:W19,29,40:B2,3,10,14,18,23",
                                                  .stops = standard_stops };
