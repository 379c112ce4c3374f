#include "cards/common/cloth.h"
#include "lost-knight.h"

#define DEAL                                                                                       \
  "TH TD TS TC 7C 7H 7S 7D 8H 8C 8D 8S 9C 9H 9S 9D JH JC JD JS QC QH QS QD AH AC AD AS KC"

const MalletteHelpBlock lost_knight_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Défaites-vous de vos cartes par paires, et laissez à un autre le "
                          "chevalier égaré : le roi de trèfle, qui n’a pas de pareil.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ (
    "On retire les trois autres rois d’un jeu de 32, et l’on distribue tout. Chacun pose aussitôt "
    "ses paires : deux cartes de même valeur, toutes deux rouges ou toutes deux noires.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, tirez sans la voir une carte de votre voisin de gauche. "
                          "Si elle complète une paire, posez celle-ci. Qui n’a plus de cartes est "
                          "tiré d’affaire, et le jeu continue sans lui.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Quand toutes les paires sont posées, celui qui tient le roi de trèfle a "
                          "perdu. Tous les autres gagnent.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Vos deux dix ne font pas une paire : l’un est rouge, l’autre noir. Il vous faut le dix de "
        "carreau ou le dix de trèfle, et que votre voisin tire le roi."),
    .n_seats = 2,
    .moves = DEAL),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ (
    "Tout est affaire de chance. Si le chevalier arrive chez vous, n’en laissez rien paraître !")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Les premiers servis ont une carte de plus. L’éventail est mélangé avant "
                     "chaque tirage : toutes ses cartes se valent.")),
  { 0 },
};

const MalletteLesson lost_knight_lesson = {
  .start = { .n_seats = 2, .moves = DEAL },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Les premières paires sont posées, et le chevalier est chez vous. Tirez une carte de "
            "l’éventail."),
        MALLETTE_CARDS_OWN, "TD KC" },
      { N_ ("Deux dix rouges font une paire, et votre voisin vient de tirer le chevalier ! Tirez "
            "encore."),
        MALLETTE_CARDS_OWN, "TC" },
      { N_ ("Votre dernière paire est posée : le chevalier reste chez votre voisin, et la "
            "casserole aussi.") },
      { NULL },
    },
};
