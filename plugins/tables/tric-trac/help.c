#include "tables/common/help.h"
#include "tables/common/lesson.h"
#include "tric-trac.h"

const MalletteHelpBlock tric_trac_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Soyez le premier à marquer douze points. On en gagne en renvoyant les "
        "pions adverses au départ, en menant les siens au bout du parcours, et en "
        "bâtissant un mur.")),
  TABLES_HELP_MATERIAL,
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun empile ses pions sur sa flèche 24, le talon, et courra vers le talon adverse. "
        "Votre flèche 13, marquée d’un lis, est votre coin. Chacun lance deux dés : le plus fort "
        "total commence, en jouant son propre lancer.")),
  MALLETTE_SECTION (PLAY),
  TABLES_HELP_STEPS,
  MALLETTE_ITEM (N_ ("Tant qu’il reste des pions au talon, c’est de là qu’il faut jouer ; le "
                     "second dé peut toutefois prolonger le trajet du premier.")),
  MALLETTE_ITEM (N_ ("Le talon compte pour une flèche : un 2 mène sur la 23, un 6 sur la 19, et un "
                     "1 ne peut pas en partir."),
                 "entry=number"),
  MALLETTE_ITEM (N_ ("On compte à partir du talon : un 1 mène sur la flèche 23, un 6 sur la 18."),
                 "entry=count"),
  MALLETTE_ITEM (
    N_ ("Un pion seul est frappé quand un pion adverse se pose sur lui. Il retourne au talon.")),
  MALLETTE_ITEM (
    N_ ("Un pion sort dès qu’il atteint ou dépasse le talon adverse, sans attendre les autres.")),
  TABLES_HELP_FULL_PLAY,
  MALLETTE_ITEM (N_ ("Un double se joue deux fois seulement, mais vous relancez ensuite.")),
  MALLETTE_HEADING (N_ ("Le coin")),
  MALLETTE_PARAGRAPH (
    N_ ("Une fois le talon vide, le coin se prend avec deux pions à la fois, un par dé. D’autres "
        "peuvent ensuite aller et venir, mais les deux derniers le quittent ensemble. On ne se "
        "pose jamais sur le coin adverse ; s’il est vide et que vos dés y mèneraient deux pions, "
        "ceux-ci peuvent prendre le vôtre à la place.")),
  MALLETTE_HEADING (N_ ("Les points")),
  MALLETTE_ITEM (N_ ("Un point pour chaque pion frappé, et un pour chaque pion sorti.")),
  MALLETTE_ITEM (N_ ("Deux points à la fin de chacun de vos lancers si vous tenez le mur : au "
                     "moins deux pions sur chacune de vos flèches 13 à 18.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Dès qu’un joueur atteint douze points, il gagne la partie. Elle vaut 1 "
                          "si le perdant a au moins sept points, 2 s’il en a de trois à six, 3 "
                          "s’il en a un ou deux, et 4 s’il n’en a aucun.")),
  MALLETTE_PARAGRAPH (
    N_ ("Le gagnant choisit alors de s’en aller, et tout recommence, ou de tenir : les pions "
        "restent en place, il garde ses points au-delà de douze et l’adversaire repart de zéro. "
        "Après la dernière partie, le meilleur total gagne la série."),
    "games!=1"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Avec 4 et 2, les blancs ont pris leur coin depuis les flèches 17 et 15. Le mur est "
        "complet : il rapporte deux points, et autant à chaque lancer tant qu’il tient."),
    .position = "21 20:2 18:2 17:3 16:2 15:3 14:2 / 22:2 21:3 20:2 19:3 17:2 16:2 14",
    .moves = "4 2 corner"),
  TABLES_HELP_CONTROLS,
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Un pion frappé fait plus que donner un point : il immobilise tous les autres "
                     "jusqu’à ce qu’il ait quitté le talon.")),
  MALLETTE_ITEM (N_ ("Le mur demande douze pions : gardez les trois autres en arrière, pour avoir "
                     "de quoi jouer sans le défaire.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un pion seul ne peut même pas faire étape sur un coin vide.")),
  MALLETTE_ITEM (
    N_ ("Le lancer gagné par un double compte comme un autre : le mur y rapporte de nouveau.")),
  MALLETTE_ITEM (
    N_ ("Sortir son quinzième pion ne gagne pas la partie : les quinze retournent au talon."),
    "games!=1"),
  MALLETTE_ITEM (N_ ("Le mur du livret est pour nous le coin et les cinq flèches qui le précèdent. "
                     "Le raccourci vers le coin se rouvre chaque fois qu’on l’a quitté, et un pion "
                     "frappé peut prendre les deux dés.")),
  { 0 },
};

const MalletteLesson tric_trac_lesson = {
  .start = { .position = "21 20:2 18:2 17:3 16:2 15:3 14:2 / 22:2 21:3 20:2 19:3 17:2 16:2 6",
             .moves = "4 2" },
  .stops =
    (const MalletteLessonStop[]){
      { TABLES_LESSON_POINTS },
      { N_ ("Vos pions ont tous quitté la flèche 24, le talon. La flèche au lis est votre coin, "
            "qui se prend avec deux pions à la fois : touchez-le."),
        TRIC_TRAC_CORNER, "corner" },
      { N_ ("Six flèches de suite à partir du coin : ce mur vous rapporte deux points à chaque "
            "lancer."),
        TABLES_TARGET_CARD, "2 1 21/19 21/20" },
      { TABLES_LESSON_THROW, 0, "2 1" },
      { N_ ("Un pion noir est seul sur votre flèche 19. Posez-vous dessus avec le 2 : "
            "frappé, il retourne à son talon, et vous marquez un point."),
        19, "21/19" },
      { TABLES_LESSON_LATER, 0, "... 14/13 5 3 24/22 16/11 1 5" },
      { N_ ("Un de vos pions a été frappé à son tour. Tant qu’il en reste au talon, "
            "c’est de là qu’il faut jouer."),
        0, "24/20" },
      { TABLES_LESSON_LATER, 0, "... 15/14 6 5 24/19 21/16 6 6 16/10 10/4 4 6" },
      { N_ ("Un pion sort dès qu’il arrive au bout du parcours, sans attendre les "
            "autres, et rapporte un point. Sortez celui-ci."),
        0, "4/off:6" },
      { N_ ("Rebâtissez votre mur : le premier à douze points gagne."), TABLES_TARGET_CARD },
      { NULL },
    },
};
