#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Chacun part de 20, et descend d’un point par pli. Atteignez zéro avant "
                          "les autres. Un pli est un tour où chacun pose une carte : la plus forte "
                          "les ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  TRICKS_HELP_ACE_TEN,
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit trois cartes. La personne à gauche du donneur choisit "
                          "l’atout d’après les siennes, puis chacun en reçoit deux de plus.")),
  TRICKS_HELP_EXCHANGE,
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("C’est le donneur qui entame. Il faut fournir la couleur demandée ; à défaut, il faut "
        "couper ; faute d’atout, on joue ce qu’on veut. Rien n’oblige à monter.")),
  TRICKS_HELP_TRUMP_WINS,
  MALLETTE_ITEM (N_ ("Chaque pli retire 1 point, ou 2 s’il est gagné par un cœur, atout ou non.")),
  MALLETTE_ITEM (N_ ("Une donne sans pli rajoute 5 points, ou 10 si l’atout était cœur.")),
  MALLETTE_SECTION (END),
  TRICKS_HELP_COUNTS_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("L’atout est cœur. Sans trèfle, vous deviez couper : votre petit cœur "
                        "prend l’as, et ce pli vous retirera 2 points."),
                    .moves = "8H KC 9C AC AH 9S TS 7S KS QD JH KD trump:H AD 7C QC JC 9D 8D 7D QH "
                             "done done done done AC 8H 7C 9C"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Échangez tout ce qui n’est ni atout ni as.")),
  MALLETTE_ITEM (
    N_ ("Ne choisissez cœur qu’avec un pli assuré : la pénalité double aussi pour vous.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le point double dépend de la carte qui gagne le pli ; la pénalité double, de l’atout.")),
  TRICKS_HELP_LIMIT_RULING,
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "8H KC 9C AC AH 9S TS 7S KS QD JH KD" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      { TRICKS_LESSON_TRUMP },
      { TRICKS_LESSON_ACE_TEN },
      { N_ ("Vous choisissez l’atout d’après trois cartes. Avec l’as et le huit, prenez cœur, dont "
            "les plis comptent double."),
        TRICKS_TARGET_TRUMP + MALLETTE_HEARTS, "trump:H AD 7C QC JC 9D 8D 7D QH" },
      { TRICKS_LESSON_SWAP, TRICKS_TARGET_CARD (NINE, DIAMONDS), "discard:9D" },
      { N_ ("Validez, pour recevoir une autre carte."), TRICKS_TARGET_WORD + TRICKS_DONE,
        "done TD done done done AC" },
      { N_ ("Vous n’avez pas de trèfle : il faut couper. Le huit suffit."),
        TRICKS_TARGET_CARD (EIGHT, HEARTS), "8H 7C 9C" },
      { N_ ("Ce pli gagné par un cœur vous retirera 2 points. Descendez de 20 à zéro avant les "
            "autres.") },
      { NULL },
    },
};
