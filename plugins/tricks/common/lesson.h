/* The texts that several lessons share. */

#pragma once

#define TRICKS_LESSON_LEAD                                                                         \
  N_ ("Jouer la première carte d’un pli, c’est entamer. Sa couleur est la "                   \
      "couleur demandée, et la plus forte carte de cette couleur gagne le pli.")

#define TRICKS_LESSON_FOLLOW                                                                       \
  N_ ("Fournir, c’est jouer une carte de la couleur demandée. Quand on en a "                   \
      "une, il le faut.")

#define TRICKS_LESSON_TRUMP                                                                        \
  N_ ("L’atout est une couleur qui bat toutes les autres, même avec sa plus "                   \
      "petite carte. En jouer un quand on ne peut pas fournir, c’est couper.")

#define TRICKS_LESSON_ACE_TEN                                                                      \
  N_ ("Ici, le dix vient juste après l’as. De la plus forte à la plus faible : "              \
      "as, dix, roi, dame, valet, neuf, huit, sept.")

#define TRICKS_LESSON_TRICK                                                                        \
  N_ ("Un pli est un tour où chacun pose une carte : la plus forte les ramasse.")

#define TRICKS_LESSON_SWAP                                                                         \
  N_ ("Avant de jouer, on peut changer jusqu’à trois cartes. Touchez ce neuf, trop "            \
      "faible, pour vous en défaire.")

#define TRICKS_LESSON_FOLD                                                                         \
  N_ ("Avec de mauvaises cartes, on peut se coucher : renoncer au pot, sans "                     \
      "rien risquer de plus. Qui joue et ne fait aucun pli paie une amende.")
