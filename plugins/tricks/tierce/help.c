#include "tricks/common/lesson.h"
#include "tricks/common/tierce.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Gagnez des jetons : chacun des trois plis vaut un tiers des mises, le "
                          "pot. Mais jouer sans en faire coûte cher. Un pli est un tour où chacun "
                          "pose une carte : la plus forte les ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Chacun part avec 100 jetons, et peut en emprunter."), "version!=1"),
  TRICKS_HELP_NATURAL,
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Avant chaque donne, tout le monde met 3 jetons au pot.")),
  TIERCE_HELP_PLAY,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("À quatre, le pot est de 12 jetons. Votre roi d’atout prend ce pli, qui en vaut 4. Qui "
        "finira sans pli en paiera 9."),
    .moves =
      "KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H play play play play done done done done KH QH 9H TH"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ (
    "Un gros atout suffit pour jouer. Sans atout ni as, couchez-vous, sauf si le pot est énorme.")),
  MALLETTE_ITEM (N_ ("Moins il reste d’adversaires, plus une main moyenne a ses chances.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Tout le monde dit s’il joue avant le premier échange. Personne n’est tenu de couper.")),
  TIERCE_HELP_POT_RULING,
  MALLETTE_ITEM (N_ ("Le livret ne donne pas l’ordre des cartes : nous prenons l’ordre naturel. On "
                     "peut échanger toute sa main, et l’amende va dans le pot suivant.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "KH QH 9H TH AC 8C KS 7C 9S 7D JD QD 8H" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      { TRICKS_LESSON_TRUMP },
      { TRICKS_LESSON_FOLD },
      { N_ ("La carte retournée fait de cœur l’atout. Avec le roi d’atout et un as, jouez."),
        TRICKS_TARGET_WORD + TRICKS_PLAY, "play play fold play" },
      { TRICKS_LESSON_SWAP, TRICKS_TARGET_CARD (NINE, SPADES), "discard:9S" },
      { N_ ("Validez, pour recevoir une autre carte."), TRICKS_TARGET_WORD + TRICKS_DONE,
        "done AD done done" },
      { N_ ("Entamez avec le roi d’atout."), TRICKS_TARGET_CARD (KING, HEARTS), "KH QH TH" },
      { N_ (
        "Ce pli vaut un tiers du pot, et vous évite l’amende. Allez chercher les deux autres.") },
      { NULL },
    },
};
