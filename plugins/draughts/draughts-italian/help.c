#include "draughts/common/help.h"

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
  { N_ ("Un pion ne peut pas prendre une dame. Posez la vôtre en d4, sous le nez des noirs."),
    DRAUGHTS_TARGET_AT ('a', 1), "a1-d4 f6-g5" },
  { N_ ("Elle n’a rien risqué, et la voie est libre. Prenez e5 et posez-vous en f6, pour rafler "
        "aussi g5."),
    DRAUGHTS_TARGET_AT ('d', 4), "d4xf6xh4" },
  { N_ ("Entre plusieurs prises, la plus longue sera toujours obligatoire. À vous de jouer.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .start.position = "W:WKa1,g1:Be5,d6,f6,b8",
                                         .stops = stops };
