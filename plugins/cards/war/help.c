#include "cards/common/cloth.h"
#include "war.h"

#define LAY N_ ("Touchez votre tas pour poser une carte.")

#define DECIDE N_ ("Puis une carte visible, qui décidera.")

#define TIE N_ ("Deux dames : à valeur égale, il y a bataille ! Posez d’abord une carte cachée.")

const MalletteHelpBlock war_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Prenez toutes les cartes de l’adversaire.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit seize cartes, qu’il garde en tas sans les regarder.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Retournez chacun une carte : la plus forte emporte les deux. Quand "
                          "votre tas est vide, les cartes gagnées le remplacent.")),
  MALLETTE_PARAGRAPH (N_ ("Ici, l’ordre est renversé : le sept bat tout, puis viennent 8, 9, 10, "
                          "valet, dame et roi. L’as est la carte la plus faible."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("L’as bat tout, puis viennent roi, dame, valet, 10, 9, 8 et 7."),
                      "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("À valeur égale, il y a bataille : chacun pose une carte cachée, puis "
                          "une visible, et la plus forte ramasse tout.")),
  MALLETTE_PARAGRAPH (
    N_ ("Si l’égalité se répète, on ne pose plus qu’une carte visible à la fois."),
    "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Si l’égalité se répète, on recommence de même."), "rules=standard"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Qui n’a plus de carte à poser a perdu, même au milieu d’une bataille.")),
  MALLETTE_PARAGRAPH (N_ ("La partie s’arrête aussi après le nombre de plis convenu : celui qui a "
                          "le plus de cartes gagne."),
                      "tricks!=all"),
  MALLETTE_SECTION (EXAMPLE),
  { MALLETTE_HELP_DIAGRAM,
    N_ ("Deux dames : bataille ! Après les cartes cachées, votre sept bat le roi et emporte les "
        "six cartes."),
    "rules=booklet", .example = { .moves = MALLETTE_CARDS_RUNS_DEAL "QH QC 9D 8H 7C KH" } },
  { MALLETTE_HELP_DIAGRAM,
    N_ ("Deux dames : bataille ! Après les cartes cachées, votre as bat le roi et emporte les six "
        "cartes."),
    "rules=standard",
    .example = { .options = "rules=standard",
                 .moves = MALLETTE_CARDS_RUNS_DEAL "QH QC 9D 8H AD KH" } },
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Une partie complète peut être très longue. Pour en voir le bout, limitez-la à 50 plis.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Les cartes gagnées sont mélangées avant de resservir, sans quoi la partie "
                     "pourrait tourner en rond.")),
  MALLETTE_ITEM (N_ ("Pour une double bataille, le livret décrit dix cartes, mais en compte huit : "
                     "nous suivons son compte."),
                 "rules=booklet"),
  { 0 },
};

const MalletteLesson war_lesson = {
  .start = { .options = "tricks=50", .moves = MALLETTE_CARDS_RUNS_DEAL },
  .stops =
    (const MalletteLessonStop[]){
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { LAY, MALLETTE_CARDS_OWN, "7H AC" },
      { N_ ("Avec ces règles, tout est à l’envers : votre sept a battu l’as, et emporté les deux "
            "cartes. Continuez."),
        MALLETTE_CARDS_OWN, "QH QC" },
      { TIE, 0, "7C 9C" },
      { DECIDE, 0, "8C TC" },
      { N_ ("Votre huit a battu le dix : les six cartes sont à vous.") },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { LAY, MALLETTE_CARDS_OWN, "AH 7S" },
      { N_ ("Votre as a battu le sept, et emporté les deux cartes. L’as bat tout, puis viennent "
            "roi, dame, valet, 10, 9, 8 et 7. Continuez."),
        MALLETTE_CARDS_OWN, "QH QC" },
      { TIE, 0, "7C 9C" },
      { DECIDE, 0, "TH 8H" },
      { N_ ("Votre dix a battu le huit : les six cartes sont à vous.") },
      { NULL },
    },
};
