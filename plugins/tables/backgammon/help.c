#include "tables/common/help.h"
#include "backgammon.h"
#include "tables/common/lesson.h"

#define COVER                                                                                        \
  N_ ("Un pion seul peut être frappé par un pion adverse qui tombe sur lui. Couvrez-le en jouant " \
      "le 1 depuis la flèche 6.")

#define DOUBLES                                                                                    \
  N_ ("Quand les deux dés sont pareils, chacun se joue deux fois. Avançons d’un tour.")

const MalletteHelpBlock backgammon_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ramenez vos quinze pions sur vos six dernières flèches, votre jan, puis "
                          "sortez-les tous avant l’adversaire, qui court en sens inverse.")),
  TABLES_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  MALLETTE_DIAGRAM (
    N_ ("Chacun a deux pions sur sa flèche 24, cinq sur la 13, trois sur la 8 et cinq sur la 6. "
        "Les blancs vont vers le bas à gauche, les noirs vers le haut à gauche."),
    2),
  MALLETTE_PARAGRAPH (N_ ("Chacun lance un dé, et l’on recommence en cas d’égalité. Le plus fort "
                          "commence, en jouant ces deux dés.")),
  MALLETTE_PARAGRAPH (
    N_ ("Pour son premier tour, le second joueur ne lance pas : il joue les deux mêmes nombres."),
    "rules=booklet"),
  MALLETTE_SECTION (PLAY),
  TABLES_HELP_STEPS,
  MALLETTE_ITEM (N_ ("Un double se joue quatre fois.")),
  TABLES_HELP_BAR,
  MALLETTE_ITEM (N_ ("On rentre d’abord avec le plus fort dé. Si sa flèche est bloquée, tout le "
                     "lancer est perdu."),
                 "rules=booklet"),
  TABLES_HELP_FULL_PLAY,
  TABLES_HELP_BEARING_OFF ("rules=standard"),
  MALLETTE_PARAGRAPH (
    N_ ("Quand tous vos pions sont sur vos flèches 1 à 6, la sortie commence. Un dé sort un pion "
        "de la flèche de même numéro exactement, ou en fait avancer un. Si aucun de vos dés ne "
        "peut sortir de pion, vous avez le droit de passer."),
    "rules=booklet"),
  MALLETTE_HEADING (N_ ("Le videau"), "cube=on"),
  MALLETTE_PARAGRAPH (
    N_ ("Une partie vaut d’abord un point. Avant de lancer, vous pouvez proposer d’en doubler "
        "l’enjeu. Si l’adversaire refuse, il perd aussitôt l’enjeu actuel. S’il accepte, il prend "
        "le videau, et lui seul pourra redoubler. On ne va pas au-delà de 64."),
    "cube=on"),
  MALLETTE_PARAGRAPH (
    N_ ("En match, vous ne pouvez plus doubler quand l’enjeu suffit déjà à vous faire gagner."),
    "cube=on match!=single"),
  MALLETTE_PARAGRAPH (N_ ("La première fois qu’un joueur arrive à un point du but, la partie "
                          "suivante se joue sans videau : c’est la partie Crawford."),
                      "cube=on match!=single rules=standard"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le premier qui sort son quinzième pion marque l’enjeu. Il le marque deux fois si le "
        "perdant n’a sorti aucun pion : c’est un gammon. Il le marque trois fois si le perdant a "
        "en outre un pion sur la barre ou sur ses flèches 19 à 24 : c’est un backgammon.")),
  MALLETTE_PARAGRAPH (
    N_ ("Les parties se suivent jusqu’à ce qu’un joueur atteigne le nombre de points du match."),
    "match!=single"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Avec 3 et 1, les blancs ont amené un pion de la flèche 8 et un de la 6 sur la flèche 5. "
        "Elle est à eux, et gêne déjà les deux pions noirs du fond."),
    .options = "rules=standard",
    .moves = "3 1 8/5 6/5"),
  MALLETTE_DIAGRAM (N_ ("Ce pion noir est sur la barre. Les blancs bloquent cinq flèches sur six : "
                        "il ne rentrera qu’avec un 1."),
                    .options = "rules=standard",
                    .position = "13:2 8:2 6:3 5:2 4:2 3:2 2:2 / bar 13:3 8:3 6:4 5:2 4:2 / 2"),
  TABLES_HELP_CONTROLS,
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Prenez tôt vos flèches 5, 4 et 7. Six flèches bloquées à la suite font un "
                     "mur que rien ne franchit.")),
  MALLETTE_ITEM (N_ ("Comparez les pas restants. En avance, fuyez le contact ; en retard, "
                     "gardez une flèche chez l’adversaire et guettez un pion seul.")),
  MALLETTE_ITEM (N_ ("Doublez vers sept chances sur dix. Acceptez s’il vous en reste une sur "
                     "quatre, et que le gammon ne menace pas trop."),
                 "cube=on"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ignore les matchs : nous suivons l’usage des clubs, sans beaver, "
                     "sans double automatique et sans règle Jacoby.")),
  MALLETTE_ITEM (N_ ("Un dé qui peut sortir un pion doit être joué, d’une façon ou d’une autre."),
                 "rules=booklet"),
  MALLETTE_ITEM (
    N_ ("Abandonner ne concède que la partie en cours. On offre l’enjeu, son double ou son triple, "
        "et l’adversaire peut refuser tant qu’il pourrait gagner davantage.")),
  MALLETTE_ITEM (
    N_ ("Le dessin de départ du livret est perdu, et son paragraphe sur le blocage est mal "
        "imprimé : nous suivons l’usage. La victoire triple suppose qu’aucun pion n’est sorti.")),
  MALLETTE_ITEM (N_ ("Le livret ne montre la rentrée par le plus fort dé qu’avec deux pions sur la "
                     "barre : nous l’imposons aussi pour un seul."),
                 "rules=booklet"),
  { 0 },
};

const MalletteLesson backgammon_lesson = {
  .start = { .moves = "3 1" },
  .stops =
    (const MalletteLessonStop[]){
      { TABLES_LESSON_POINTS },
      { N_ ("Vos pions blancs courent vers la flèche 1. Vous avez 3 et 1 : touchez un pion de la "
            "flèche 8 pour l’avancer de trois."),
        8, "8/5" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { COVER, 5, "6/5 13/10 10/9" },
      { N_ ("Pour son premier tour, le second joueur ne lance pas : il joue les deux mêmes "
            "nombres. Avançons d’un tour."),
        0, "... roll 2 1 6/4 24/23 roll 6 2 24/18 13/11" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { COVER, 5, "6/5 roll 6 2 24/18 13/11" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Les noirs ont laissé un pion seul sur votre flèche 7. Lancez les dés."), 7,
        "roll 6 1" },
      { N_ ("Frappez-le avec le 6, depuis la flèche 13."), 7, "13/7" },
      { N_ ("Le voilà sur la barre, au milieu, d’où il devra tout recommencer. "
            "Couvrez votre pion avec le 1."),
        TABLES_TARGET_BAR + 1, "8/7" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { DOUBLES, 0, "... roll 4 3 bar/21 13/10 roll 4 3" },
      { N_ ("Un de vos pions a été frappé, et doit rentrer avant tout autre coup. On rentre "
            "d’abord avec le plus fort dé : touchez ce pion."),
        TABLES_TARGET_BAR, "bar/21" },
      { TABLES_LESSON_ENDING, 0,
        "... 7/4 roll 1 6 pass roll 5 4 8/4 21/16 roll 2 3 bar/22 bar/23 roll 1 4 16/15 7/3 roll 5 "
        "1 pass roll 5 1 3/2 6/1 roll 5 5 pass roll 2 6 13/11 15/9 roll 1 1 bar/24 bar/24 bar/24 "
        "bar/24 roll 4 3 bar/21 24/21 roll 5 2 24/22 13/8 roll 3 5 6/3 11/6 roll 5 2 pass roll 6 6 "
        "9/3 13/7 21/15 21/15 roll 5 5 pass roll 6 6 13/7 13/7 15/9 15/9 roll 5 2 pass roll 4 4 "
        "7/3 7/3 9/5 9/5 roll 4 6 pass roll 2 6 23/21 21/15 roll 2 5 pass roll 6 4 7/3 15/9 roll 4 "
        "1 pass roll 2 1 4/3 4/2 roll 4 1 bar/21 13/12 roll 5 2 9/7 7/2 roll 6 2 6/4 21/15" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { DOUBLES, 0, "... roll 5 3 bar/22 22/17 roll 5 3" },
      { N_ ("Un de vos pions a été frappé, et doit rentrer avant tout autre coup. Touchez les dés "
            "pour jouer d’abord le plus petit, puis ce pion."),
        TABLES_TARGET_BAR, "bar/22" },
      { TABLES_LESSON_ENDING, 0,
        "... 7/2 roll 6 4 17/13 11/5 roll 6 6 22/16 24/18 24/18 16/10 roll 2 6 "
        "24/22 22/16 roll 3 3 18/15 18/15 10/7 13/10 roll 5 3 16/13 13/8 roll 5 4 "
        "15/11 15/10 roll 6 2 13/11 13/7 roll 4 6 13/9 10/4 roll 5 4 13/9 7/2 "
        "roll 6 4 13/9 11/5 roll 2 6 11/9 9/3 roll 6 3 13/10 10/4 roll 6 3 13/10 "
        "13/7 roll 3 4 9/6 10/6 roll 4 6 8/2 7/3 roll 6 4 9/3 6/2 roll 6 4 10/4 "
        "6/2 roll 5 6 7/1 7/2 roll 4 6 8/4 8/2" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Vous menez la course. Avant de lancer, vous pouvez doubler l’enjeu avec "
            "ce gros dé, le videau : l’autre accepte, ou abandonne. Doublez."),
        TABLES_TARGET_CUBE, "double take" },
      { TABLES_LESSON_THROW, 0, "6 5" },
      { TABLES_LESSON_OFF, 0, "6/off 5/off" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("On ne sort qu’avec le nombre exact. Sortez les autres avant les noirs, et vous aurez "
            "gagné.") },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Un dé trop fort peut sortir le pion le plus en arrière. Sortez les autres avant les "
            "noirs, et vous aurez gagné.") },
      { NULL },
    },
};
