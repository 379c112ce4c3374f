#include "dice-stakes/common/help.h"
#include "beelzebub.h"

const MalletteHelpBlock beelzebub_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Marquez le plus de points, malgré la part que prend le diable.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Trois dés blancs, un dé gris, un cornet et une feuille de marque.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À chaque manche, chacun lance une fois les quatre dés. Additionnez les trois blancs et "
        "retranchez le gris : le résultat, de −3 à 17, s’ajoute à votre score.")),
  MALLETTE_STAKES_HELP_END (3, 5, 10),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière manche, le meilleur score gagne. Les ex æquo font un "
                          "lancer de barrage, où le dé gris s’ajoute aux autres.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("6, 4 et 2, moins un 5 gris, font 7. Trois as, moins un 6 gris, font −3."),
                    .moves = "6 4 2 5 1 1 1 6"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Un lancer rapporte 7 points en moyenne. Faites le calcul de tête avant que "
                     "l’ardoise ne le donne !")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un lancer négatif fait baisser le score, même sous zéro.")),
  MALLETTE_ITEM (
    N_ ("Le livret ne désigne pas de gagnant : la victoire et le barrage sont ceux du jeu des "
        "couples. Il joue cinq manches ; les autres durées sont notre ajout.")),
  { 0 },
};

const MalletteLesson beelzebub_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez les quatre dés."), MALLETTE_TARGET_CUP, "6 4 2 5" },
      { N_ ("Les dés blancs font 12, et le gris en retire 5 : vous marquez 7."),
        MALLETTE_DICE_TARGET_DIE (3), "1 1 2 6" },
      { N_ ("Votre adversaire fait 4, moins 6 : son score tombe sous zéro. Après cinq manches, le "
            "meilleur total gagnera."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
