#include "tricks/common/lesson.h"
#include "tricks/common/tierce.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun des trois plis vaut un tiers des mises, le pot, que l’on peut "
        "faire grossir à l’aveugle. Un pli est un tour où chacun pose une carte : "
        "la plus forte les ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Chacun part avec 200 jetons, et peut en emprunter."), "version!=1"),
  TRICKS_HELP_NATURAL,
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Avant la donne, chacun dit à son tour s’il pousse. La mise, de 3 jetons, augmente de 3 à "
        "chaque poussée, et tout le monde la verse au pot. Qui a poussé ne pourra pas échanger de "
        "cartes, mais garde le droit de se coucher.")),
  TIERCE_HELP_PLAY,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Deux poussées ont porté la mise à 9. À quatre, le pot est de 36 : un pli "
                        "vaut 12 jetons, et n’en faire aucun en coûte 27."),
                    .moves = "pass push push pass KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H play play "
                             "play play done done KH QH 9H TH"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Pousser vous prive de l’échange : faites-le quand il vous faut un gros pot "
                     "pour revenir au score.")),
  MALLETTE_ITEM (
    N_ ("Jouez plus volontiers contre ceux qui ont poussé : ils gardent leur main telle quelle.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Chaque poussée ajoute une mise, au lieu de doubler à nouveau.")),
  TIERCE_HELP_POT_RULING,
  MALLETTE_ITEM (N_ ("Le livret ne donne pas l’ordre des cartes : nous prenons l’ordre naturel. On "
                     "peut échanger toute sa main, et l’amende va dans le pot suivant.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      { TRICKS_LESSON_TRUMP },
      { N_ ("Avant de voir ses cartes, on peut faire monter la mise de tout le monde. Poussez."),
        TRICKS_TARGET_WORD + TRICKS_PUSH,
        "push pass pass pass KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H" },
      { TRICKS_LESSON_FOLD },
      { N_ ("La carte retournée fait de cœur l’atout. Avec le roi d’atout et un as, jouez."),
        TRICKS_TARGET_WORD + TRICKS_PLAY, "play play fold play done done" },
      { N_ ("Qui a poussé n’a pas le droit de changer de cartes, comme le peuvent les "
            "autres. Entamez avec le roi d’atout."),
        TRICKS_TARGET_CARD (KING, HEARTS), "KH QH TH" },
      { N_ (
        "Ce pli vaut un tiers du pot, et vous évite l’amende. Allez chercher les deux autres.") },
      { NULL },
    },
};
