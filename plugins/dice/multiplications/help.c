#include "common/dice/table.h"
#include "multiplications.h"

const MalletteHelpBlock multiplications_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Obtenez le meilleur score en six multiplications.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Trois dés, un cornet et, pour chaque joueur, six lignes numérotées de 3 à 8.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez les trois dés, puis touchez une de vos lignes libres. Vous marquez "
        "le total des dés multiplié par le numéro de la ligne. Chaque ligne ne sert qu’une fois.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Après six tours de table, toutes les lignes sont remplies, et le meilleur score gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur fait 15 et choisit la ligne 8 : 120 points. Le second "
                        "ne fait que 6 et sacrifie la ligne 3 : 18 points."),
                    .n_seats = 2,
                    .moves = "6 5 4 row:8 1 2 3 row:3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Trois dés font 10,5 en moyenne. Au-dessus, visez les grosses lignes ; en "
                     "dessous, les petites.")),
  MALLETTE_ITEM (N_ ("En début de partie, gardez la ligne 8 pour un 14 ou mieux.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret n’impose aucun ordre : on choisit sa ligne après chaque lancer, "
                     "sans pouvoir se raviser.")),
  { 0 },
};

const MalletteLesson multiplications_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez les trois dés : leur total sera multiplié."), MALLETTE_TARGET_CUP, "6 5 5" },
      { N_ ("Seize, c’est beaucoup ! Inscrivez-le sur la ligne 8, la plus forte."),
        MULTIPLICATIONS_TARGET (0, 8), "row:8 3 4 4 row:6" },
      { N_ ("Lancez encore."), MALLETTE_TARGET_CUP, "1 2 2" },
      { N_ ("Un petit 5 gâcherait une grosse ligne : donnez-lui la ligne 3."),
        MULTIPLICATIONS_TARGET (0, 3), "row:3" },
      { N_ ("Il reste quatre lignes à remplir. Le meilleur total gagne."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
