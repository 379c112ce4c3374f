#include "common/dice/table.h"
#include "high-number.h"

const MalletteHelpBlock high_number_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Formez le plus grand nombre de trois chiffres, entre 111 et 666.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Un dé, un cornet et, pour chaque joueur, une plaque à trois cases : centaines, dizaines, "
        "unités. Votre montgolfière monte aussi haut que votre nombre.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Chacun joue une seule fois et lance le dé trois fois. Après chaque "
                          "lancer, et sans connaître le suivant, faites glisser le dé sur une case "
                          "vide, ou touchez-la. Un chiffre inscrit ne bouge plus.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Quand toutes les plaques sont remplies, le plus grand nombre gagne.")),
  MALLETTE_DICE_HELP_PLAY_OFF,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Un 1 sort d’abord et va dans les unités. Le 6 qui suit prend les "
                        "centaines, et le 4 la dernière case : 600 + 40 + 1 = 641."),
                    .n_seats = 2,
                    .moves = "1 units 6 hundreds 4 tens"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Un 5 ou un 6 mérite les centaines ; un 1 ou un 2 se range dans les unités.")),
  MALLETTE_ITEM (
    N_ ("Regardez le nombre à battre : derrière un 612, gardez les centaines pour un 6.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Chacun fait ses trois lancers à la suite : les derniers savent donc ce "
                     "qu’ils doivent battre.")),
  { 0 },
};

const MalletteLesson high_number_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vous allez écrire un nombre de trois chiffres. Lancez le dé."), MALLETTE_TARGET_CUP,
        "1" },
      { N_ ("Un 1, c’est peu : rangez-le dans les unités."), HIGH_NUMBER_TARGET (0, 2), "units" },
      { N_ ("Lancez encore."), MALLETTE_TARGET_CUP, "6" },
      { N_ ("Dans les centaines, ce 6 vaut 600 !"), HIGH_NUMBER_TARGET (0, 0), "hundreds" },
      { N_ ("Le dernier lancer ira dans les dizaines. Le plus grand nombre gagne."),
        HIGH_NUMBER_TARGET (0, 1) },
      { NULL },
    },
};
