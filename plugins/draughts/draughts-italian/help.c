#include "draughts/common/help.h"
#include "draughts/common/lesson.h"

#define LONGEST                                                                                    \
  N_ ("Entre plusieurs prises, la plus longue sera toujours obligatoire. À vous de jouer.")

const MalletteHelpBlock draughts_help[] = {
  DRAUGHTS_HELP_GOAL,
  MALLETTE_SECTION (SETUP),
  DRAUGHTS_HELP_SMALL_BOARD (NULL),
  MALLETTE_PARAGRAPH (
    N_ ("Le damier est tourné à l’italienne, une case foncée dans le coin droit de chaque joueur. "
        "Les cases sont numérotées de 1 à 32, en partant du camp noir."),
    "rules=standard"),
  MALLETTE_SECTION (PLAY),
  DRAUGHTS_HELP_WHITE_STARTS (NULL),
  DRAUGHTS_HELP_STEP,
  DRAUGHTS_HELP_FORWARD_JUMP,
  MALLETTE_ITEM (N_ ("Un pion ne prend que des pions. Seule une dame peut prendre une dame.")),
  DRAUGHTS_HELP_DUTY,
  DRAUGHTS_HELP_MAJORITY,
  MALLETTE_ITEM (
    N_ ("À nombre égal, on prend avec une dame plutôt qu’avec un pion ; puis on choisit la rafle "
        "qui enlève le plus de dames ; enfin celle qui rencontre une dame le plus tôt."),
    "rules=standard"),
  DRAUGHTS_HELP_CROWNING,
  DRAUGHTS_HELP_FLYING_KING ("rules=booklet"),
  DRAUGHTS_HELP_SHORT_KING ("rules=standard"),
  DRAUGHTS_HELP_CLICKS,
  DRAUGHTS_HELP_LOSS,
  DRAUGHTS_HELP_DRAWS ("rules=booklet"),
  DRAUGHTS_HELP_SLOW_DRAWS ("rules=standard"),
  MALLETTE_SECTION (EXAMPLE),
  { MALLETTE_HELP_DIAGRAM,
    N_ ("La dame noire vient se coller au pion c3 sans rien risquer : il n’a pas le droit de la "
        "sauter, et c’est elle qui le menace."),
    "rules=booklet", .example = { .position = "B:Wc3,e1,h2:BKa7,d8,h6", .moves = "a7-d4" } },
  { MALLETTE_HELP_DIAGRAM,
    N_ ("La dame blanche pouvait prendre le pion 18 ou la dame 19. À nombre égal, elle devait "
        "prendre la dame."),
    "rules=standard",
    .example = { .options = "rules=standard",
                 .position = "W:WK22,31:B18,K19,3",
                 .moves = "d3xf5" } },
  DRAUGHTS_HELP_TIPS,
  MALLETTE_ITEM (N_ ("Tant que l’adversaire n’a pas de dame, la vôtre est invulnérable : lancez-la "
                     "au milieu de ses pions.")),
  DRAUGHTS_HELP_RULINGS,
  DRAUGHTS_HELP_KING_RULING ("rules=booklet"),
  MALLETTE_ITEM (N_ ("Le livret n’ajoute que deux règles au jeu classique : sa dame vole donc, et "
                     "le choix reste libre entre deux prises égales.")),
  MALLETTE_ITEM (N_ ("La remarque du livret sur la prise en avant et en arrière ne vaut, selon "
                     "nous, que pour la dame.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { DRAUGHTS_LESSON_STEP, 0, "e3-d4 f6-e5" },
  { DRAUGHTS_LESSON_JUMPS, 0, "d4xf6xh8" },
  { DRAUGHTS_LESSON_KING, DRAUGHTS_TARGET_AT ('h', 8), "d8-c7" },
  { N_ ("Ici, un pion ne peut pas prendre une dame. Posez la vôtre en e5, sous le "
        "nez des noirs."),
    0, "h8-e5 c7-b6" },
  { N_ ("Elle n’a rien risqué, et la voie est libre. Sautez d6, puis b6."), 0, "e5xc7xa5" },
  { LONGEST },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:Wa1,e3,g1:Bf6,g7,d6,b8,d8",
                                         .stops = stops };

static const MalletteLessonStop standard_stops[] = {
  { N_ ("Un pion avance d’une case en diagonale. Jouez celui-ci de 22 en 19."), 0, "d3-e4 c6-d5" },
  { N_ ("On prend un pion en le sautant, si la case derrière lui est libre. C’est obligatoire, et "
        "l’on continue tant qu’on peut : sautez 14, puis 5."),
    0, "e4xc6xa8" },
  { DRAUGHTS_LESSON_SHORT_KING, DRAUGHTS_TARGET_AT ('b', 8), "e6-f5" },
  { N_ ("Ici, un pion ne peut pas prendre une dame. Posez la vôtre en 5, sous le nez des noirs."),
    0, "a8-b7 d7-c6" },
  { N_ ("Elle n’a rien risqué, et la voie est libre. Sautez le pion 10."), 0, "b7xd5" },
  { LONGEST },
  { NULL },
};

const MalletteLesson draughts_standard_lesson = { .start.position = "W:W22,29,32:B2,3,5,6,10,11",
                                                  .stops = standard_stops };
