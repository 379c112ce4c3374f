#include "common/tracks/track.h"
#include "goose.h"

const MalletteHelpBlock goose_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Partez de la cour de la ferme et arrivez avant les autres au cœur de la "
                          "spirale, en case 63, où le jour se lève.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ (
    "Une piste de 63 cases, un dé et un pion par joueur. Tous les pions attendent dans la cour.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun son tour, lancez le dé et avancez d’autant de cases. Seule compte la case où l’on "
        "s’arrête, et plusieurs pions peuvent la partager.")),
  MALLETTE_ITEM (N_ ("Les oies, aux numéros rouges : avancez encore du même nombre.")),
  MALLETTE_ITEM (
    N_ ("3, saute-mouton : rejoignez le pion le plus proche devant vous, s’il y en a un.")),
  MALLETTE_ITEM (N_ ("6, le pont : traversez jusqu’en 12.")),
  MALLETTE_ITEM (N_ ("15, la cage : retournez en 9.")),
  MALLETTE_ITEM (N_ ("19, l’hôtel : passez un tour.")),
  MALLETTE_ITEM (N_ ("26, les dés : rejouez si vous venez de faire 3 ou 6.")),
  MALLETTE_ITEM (N_ ("31, le puits : vous n’en sortirez qu’avec un 6, qui vous mènera en 37.")),
  MALLETTE_ITEM (N_ ("39, l’escalier : dégringolez en 33.")),
  MALLETTE_ITEM (N_ ("42, le labyrinthe : vous en ressortez en 30.")),
  MALLETTE_ITEM (N_ ("52, la prison : passez deux tours.")),
  MALLETTE_ITEM (N_ ("58, le cimetière : recommencez en case 1.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier pion qui atteint ou dépasse la case 63 gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Depuis la case 12, un 2 mène à l’oie de la case 14. Elle fait avancer de "
                        "deux cases encore, jusqu’en 16."),
                    .moves = "6 4 2"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Seul le dé décide : les plus petits ont autant de chances que les grands. "
                     "Comptez les cases à voix haute avec eux !")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Les treize oies sont à leur place traditionnelle. Celle de la case 9 ne fait "
                     "rien pour un pion qui revient de la cage.")),
  MALLETTE_ITEM (N_ ("Après un saute-mouton, la case atteinte agit comme d’habitude.")),
  MALLETTE_ITEM (N_ ("L’arrivée d’un autre pion ne délivre ni du puits ni de la prison.")),
  MALLETTE_ITEM (N_ ("Le numéro du cimetière est illisible dans le livret : c’est 58, comme le "
                     "veut la tradition. Le saute-mouton mène au pion le plus proche, pas au "
                     "premier, et le 6 qui sort du puits fait aussi avancer.")),
  { 0 },
};

const MalletteLesson goose_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez le dé : votre pion avance tout seul."), MALLETTE_TARGET_CUP, "4 2" },
      { N_ ("Les cases illustrées réservent des surprises. Lancez encore."),
        MALLETTE_RACE_TARGET_SQUARE (GOOSE_BRIDGE), "2 2" },
      { N_ ("Le pont vous a fait gagner six cases ! Voyons ce que fait une oie."),
        MALLETTE_RACE_TARGET_SQUARE (14), "2" },
      { N_ ("L’oie double votre lancer. À vous d’atteindre la case 63 avant les autres."),
        MALLETTE_RACE_TARGET_SQUARE (GOOSE_GOAL) },
      { NULL },
    },
};
