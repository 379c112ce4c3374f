#include "cards/common/cloth.h"
#include "war.h"

#define LAY N_ ("Touchez votre tas pour poser une carte.")

#define DECIDE N_ ("Puis une carte visible, qui décidera.")

#define TAKEN                                                                                      \
  N_ ("La carte la plus forte emporte le pli : celui-ci est allé dans vos cartes gagnées. "     \
      "Continuez.")

#define WON N_ ("Vous avez gagné la bataille. En haut, la barre montre qui a le plus de cartes.")

#define TIE N_ ("Deux dames : à valeur égale, il y a bataille ! Posez d’abord une carte cachée.")

const MalletteHelpBlock war_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Prenez toutes les cartes de l’adversaire."), "tricks=all"),
  MALLETTE_PARAGRAPH (N_ ("Prenez toutes les cartes de l’adversaire, ou ayez-en plus que lui après "
                          "50 plis. Un pli est joué chaque fois que des cartes sont ramassées."),
                      "tricks=50"),
  MALLETTE_PARAGRAPH (N_ ("Prenez toutes les cartes de l’adversaire, ou ayez-en plus que lui après "
                          "100 plis. Un pli est joué chaque fois que des cartes sont ramassées."),
                      "tricks=100"),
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
      { LAY, MALLETTE_CARDS_OWN, "7H" },
      { N_ ("Un sept ! Avec ces règles, tout est à l’envers : il bat tout, même l’as. Voyons la "
            "carte de l’adversaire."),
        0, "AC" },
      { TAKEN, MALLETTE_CARDS_OWN, "QH QC" },
      { TIE, 0, "7C 9C" },
      { DECIDE, 0, "8C" },
      { N_ ("Un huit : si la carte de l’adversaire est plus faible, vous ramassez tout."), 0,
        "TC" },
      { WON },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { LAY, MALLETTE_CARDS_OWN, "AH" },
      { N_ ("Un as ! Il bat tout, puis viennent roi, dame, valet, 10, 9, 8 et 7. Voyons la carte "
            "de l’adversaire."),
        0, "7S" },
      { TAKEN, MALLETTE_CARDS_OWN, "QH QC" },
      { TIE, 0, "7C 9C" },
      { DECIDE, 0, "TH" },
      { N_ ("Un dix : si la carte de l’adversaire est plus faible, vous ramassez tout."), 0, "8H" },
      { WON },
      { NULL },
    },
};
