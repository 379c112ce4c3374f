#include "dice-stakes/common/help.h"
#include "poker-dice.h"

#define THROW N_ ("Chacun a mis un jeton au pot. Lancez les cinq dés.")

const MalletteHelpBlock poker_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Lancez la meilleure combinaison pour remporter le pot, c’est-à-dire les "
                          "mises de tous.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Cinq dés, un cornet et 8 jetons par joueur.")),
  MALLETTE_STAKES_HELP_SETUP,
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À chaque manche, tous mettent leur mise au pot, puis lancent les cinq "
                          "dés l’un après l’autre. Le premier à lancer change à chaque manche.")),
  MALLETTE_PARAGRAPH (N_ ("On ne lance qu’une fois."), "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Vous pouvez relancer jusqu’à deux fois les dés de votre choix."),
                      "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Votre main faite, passez parole ou misez un à trois jetons de plus, "
                          "pourvu que chacun ait de quoi suivre. Les autres, qu’ils aient lancé ou "
                          "non, en paient autant ou se couchent et abandonnent le pot."),
                      "raises=on"),
  MALLETTE_PARAGRAPH (N_ (
    "La meilleure main prend le pot, et des mains identiques le partagent. De la plus forte à la "
    "plus faible : super poker (cinq dés pareils), poker (quatre), full (trois et deux), suite "
    "(cinq faces qui se suivent), brelan (trois dés pareils), deux paires, paire, rien.")),
  MALLETTE_PARAGRAPH (
    N_ ("Entre deux mains de même sorte, on compare d’abord le plus gros groupe, puis les autres "
        "dés, du plus fort au plus faible. L’as est la face la plus faible.")),
  MALLETTE_STAKES_HELP_END (4, 8, 12),
  MALLETTE_PARAGRAPH (N_ (
    "Après la dernière manche, le plus gros tas de jetons gagne ; les ex æquo gagnent ensemble.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Deux suites : 2 3 4 5 6 bat 1 2 3 4 5. Il faudrait au moins un full au "
                        "troisième joueur pour faire mieux."),
                    .moves = "1 2 3 4 5 2 3 4 5 6"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Regardez la main à battre avant de relancer : une main moyenne ne vaut rien "
                     "si elle est déjà battue."),
                 "rules=standard"),
  MALLETTE_ITEM (N_ ("Tous les dés sont visibles, et bluffer ne sert à rien : ne suivez que si "
                     "vous pouvez encore gagner."),
                 "raises=on"),
  MALLETTE_ITEM (N_ ("Avec un seul lancer et sans enchères, le hasard décide de tout. Les options "
                     "donnent des choix à faire."),
                 "rules=booklet raises=off"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Qui ne peut pas miser regarde la manche. La partie s’arrête plus tôt s’il ne "
                     "reste pas deux joueurs pour miser.")),
  MALLETTE_ITEM (N_ ("Quand un partage ne tombe pas juste, les jetons en trop vont aux gagnants "
                     "qui ont joué les premiers.")),
  MALLETTE_ITEM (
    N_ ("Le livret ne parle pas de relancer les dés : seules les règles habituelles le permettent. "
        "Le nombre de manches et le changement de premier joueur sont notre choix.")),
  MALLETTE_ITEM (
    N_ ("On n’enchérit que juste après son propre lancer, et personne ne surenchérit en réponse."),
    "raises=on"),
  { 0 },
};

const MalletteLesson poker_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { THROW, MALLETTE_TARGET_CUP, "4 4 4 2 2" },
      { N_ ("Trois dés pareils et deux autres pareils : c’est un full. Le tableau montre son rang. "
            "Voyons votre adversaire."),
        POKER_TARGET_CHART, "6 6 3 3 1" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { THROW, MALLETTE_TARGET_CUP, "4 4 4 2 6" },
      { N_ ("Vous pouvez relancer jusqu’à deux fois les dés de votre choix. Gardez les trois "
            "pareils, et relancez les deux autres."),
        0, "throw:26 2 2" },
      { N_ ("Trois dés pareils et deux autres pareils : c’est un full. Le tableau montre son rang. "
            "Arrêtez-vous là."),
        POKER_TARGET_CHART, "stop 6 6 3 3 1 throw:1 5 throw:5 2" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Deux paires ne suffisent pas : le pot est à vous."), MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
