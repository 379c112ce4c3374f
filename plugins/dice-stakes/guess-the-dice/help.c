#include "dice-stakes/common/help.h"
#include "guess-the-dice.h"

const MalletteHelpBlock guess_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Devinez les deux dés cachés sous le cornet : chaque tour réussi vaut un point.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Un dé rouge, un dé bleu, un cornet et une ardoise.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À tour de rôle, chacun est le magicien, qui ne voit pas les dés. On "
                          "double le dé rouge, on ajoute 5, on multiplie par 5, puis on ajoute le "
                          "dé bleu. Seul le résultat s’écrit sur l’ardoise.")),
  MALLETTE_PARAGRAPH (N_ ("Nommez le dé rouge, puis le bleu, et le cornet se lève. Il faut les "
                          "deux bonnes réponses, dans le bon ordre.")),
  MALLETTE_STAKES_HELP_END (1, 3, 5),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière manche, le meilleur score gagne, et les ex æquo "
                          "gagnent ensemble. Si aucun tour n’a réussi, personne ne gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Un 6 rouge et un 2 bleu : le calcul donne 12, 17, 85, et enfin 87."),
                    .moves = "6 2 first:6 second:2"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Le secret : retirez 25. Le chiffre des dizaines est le dé rouge, celui des "
                     "unités le dé bleu.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret décrit un simple tour de magie : les manches et les points sont de "
                     "notre invention.")),
  { 0 },
};

const MalletteLesson guess_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le tour de magie est à vous. Secouez le cornet."), GUESS_TARGET_CUP, "6 2" },
      { N_ ("L’ardoise dit 87. Retirez 25 : il reste 62."), MALLETTE_DICE_TARGET_SLATE },
      { N_ ("Le chiffre des dizaines est le dé rouge : touchez le 6."), GUESS_TARGET_FACE (0, 6),
        "first:6" },
      { N_ ("Celui des unités est le dé bleu : touchez le 2."), GUESS_TARGET_FACE (1, 2),
        "second:2" },
      { N_ ("Vous connaissez le secret : il marche à tous les coups."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
