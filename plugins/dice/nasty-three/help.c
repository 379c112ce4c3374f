#include "common/dice/table.h"
#include "nasty-three.h"

const MalletteHelpBlock nasty_three_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Gagnez le plus de manches, en vous arrêtant au bon moment.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Un dé, un cornet et un bloc de marque.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("On joue autant de manches qu’il y a de joueurs, et chacun en ouvre une. À votre tour, "
        "lancez le dé et additionnez vos points. Après chaque lancer, reprenez le cornet pour "
        "continuer, ou poussez-le vers votre voisin pour garder votre total.")),
  MALLETTE_PARAGRAPH (N_ ("Un 3 met fin à votre tour, et vous ne marquez rien dans cette manche.")),
  MALLETTE_PARAGRAPH (N_ ("Le plus fort total gagne la manche ; à égalité, un barrage décide, au "
                          "plus fort lancer. Si tout le monde a fait 3, personne ne la gagne.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Celui qui a gagné le plus de manches l’emporte. À égalité, on compare "
                          "les points gardés sur toute la partie, puis on joue un barrage.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur s’arrête à 6 + 5 + 4 = 15. Le second, arrivé à 12, doit "
                        "tenter sa chance : il fait 3 et perd la manche."),
                    .n_seats = 2,
                    .moves = "6 throw 5 throw 4 stop 6 throw 6 throw 3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Ne vous arrêtez jamais derrière le meilleur total : seule la première place compte.")),
  MALLETTE_ITEM (N_ ("Plus il reste de joueurs après vous, plus il faut viser haut.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le livret ne fixe pas le nombre de manches : ici, chacun commence une fois.")),
  { 0 },
};

const MalletteLesson nasty_three_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Tous les chiffres rapportent des points, sauf le 3. Lancez le dé."),
        MALLETTE_TARGET_CUP, "6" },
      { N_ ("Six points, c’est facile à battre. Relancez."), MALLETTE_TARGET_CUP, "throw 6" },
      { N_ ("Douze ! Un 3 effacerait tout : arrêtez-vous là."), MALLETTE_DICE_TARGET_SLATE,
        "stop 5 throw 4 throw 3" },
      { N_ ("Votre adversaire a dû prendre des risques, et la manche est à vous. Gagnez-en plus "
            "que lui."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
