#include "dice-stakes/common/help.h"
#include "dice-stack.h"

const MalletteHelpBlock stack_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ (
    "Devinez la somme des faces cachées d’une pile de dés : chaque tour réussi vaut un point.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("De deux à cinq dés, un paravent et six plaques numérotées.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À tour de rôle, chacun est le magicien. Les dés sont empilés au hasard "
                          "derrière le paravent, qui ne laisse voir que la face du sommet.")),
  MALLETTE_PARAGRAPH (
    N_ ("Touchez la plaque qui donne la somme des faces cachées : le dessous du dé du haut, puis "
        "le dessus et le dessous de tous les autres. On défait ensuite la pile pour vérifier.")),
  MALLETTE_STAKES_HELP_END (1, 3, 5),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière manche, le meilleur score gagne, et les ex æquo "
                          "gagnent ensemble. Si aucun tour n’a réussi, personne ne gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Quatre dés, avec un 5 au sommet : les faces cachées font 28 − 5, soit 23."),
    .moves = "2 6 3 5 sum:23"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Le secret : deux faces opposées font toujours 7. Comptez 7 par dé, et "
                     "retirez la face du sommet.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret décrit un simple tour de magie : les manches et les points sont de "
                     "notre invention.")),
  MALLETTE_ITEM (N_ ("La face posée sur la table compte ; les côtés ne comptent pas.")),
  { 0 },
};

const MalletteLesson stack_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le tour de magie est à vous. Faites empiler les dés."), STACK_TARGET_TOWER,
        "2 6 3 5" },
      { N_ ("Le dessus et le dessous d’un dé font 7, soit 28 pour quatre dés. Retirez le 5 "
            "visible : touchez 23."),
        STACK_TARGET_SUM (23), "sum:23" },
      { N_ ("Vous connaissez le secret : il marche à tous les coups."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
