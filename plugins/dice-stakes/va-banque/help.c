#include "dice-stakes/common/help.h"
#include "va-banque.h"

const MalletteHelpBlock banque_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Tirez de cinq dés le plus grand résultat pour remporter le pot, "
                          "c’est-à-dire les mises de tous.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Cinq dés, un cornet, les quatre signes + − × ÷ et 8 jetons par joueur.")),
  MALLETTE_STAKES_HELP_SETUP,
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Dans une manche, chacun tient la banque le temps d’une donne : il lance "
                          "les dés pour les autres, mais ne joue pas. Les autres mettent leur mise "
                          "au pot, puis jouent l’un après l’autre.")),
  MALLETTE_PARAGRAPH (N_ ("Votre premier dé est le nombre de départ. Pour chacun des quatre "
                          "suivants, choisissez un signe avant de voir le prochain dé. Chaque "
                          "signe sert une fois, et l’on calcule de gauche à droite.")),
  MALLETTE_PARAGRAPH (
    N_ ("La division doit tomber juste, sauf au dernier dé, où l’on oublie le reste."),
    "forfeit=off"),
  MALLETTE_PARAGRAPH (N_ ("La division doit tomber juste. Si elle laisse un reste au dernier dé, "
                          "c’est le gage : votre mise va à la banque, et vous quittez la donne."),
                      "forfeit=on"),
  MALLETTE_PARAGRAPH (N_ ("Le plus grand résultat prend le pot ; les ex æquo le partagent.")),
  MALLETTE_STAKES_HELP_END (1, 2, 3),
  MALLETTE_PARAGRAPH (N_ (
    "Après la dernière manche, le plus gros tas de jetons gagne ; les ex æquo gagnent ensemble.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("3 plus 5 font 8, fois 6 font 48, divisé par 1 font encore 48, moins 4 : 44."),
    .moves = "3 5 add 6 multiply 1 divide 4 subtract"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Divisez dès que cela coûte peu, par un as surtout, et gardez la "
                     "multiplication pour un gros dé.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un résultat peut être nul ou négatif. Qui ne peut pas miser regarde la "
                     "donne, et une donne à moins de deux joueurs est sautée.")),
  MALLETTE_ITEM (N_ ("Quand un partage ne tombe pas juste, les jetons en trop vont aux gagnants "
                     "qui ont joué les premiers.")),
  MALLETTE_ITEM (N_ (
    "Le livret ne prévoit ni fin, ni égalité, ni résultat négatif : ces règles sont les nôtres. Il "
    "faut être trois, car un joueur seul face à la banque ne ferait que reprendre sa mise.")),
  MALLETTE_ITEM (
    N_ ("Le gage est dû même si vous pouviez diviser plus tôt : attendre était votre risque."),
    "forfeit=on"),
  { 0 },
};

const MalletteLesson banque_lesson = {
  .start = { .n_seats = 3,
             .moves = "3 5 add 6 multiply 1 divide 4 subtract 2 2 divide 3 add 4 multiply 1 "
                      "subtract 4 1 divide 2 subtract 3 add 2 multiply" },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le premier dé est votre nombre de départ. Pour chaque dé suivant, vous "
            "choisissez un signe : + − × ou ÷. Chacun ne sert qu’une fois.") },
      { N_ ("Votre adversaire a fait 10 : c’est le nombre à battre. Lancez."),
        MALLETTE_DICE_TARGET_SEAT (2), "5 1" },
      { N_ ("Diviser par 1 ne coûte rien : débarrassez-vous de ce signe."),
        BANQUE_TARGET_SIGN (BANQUE_DIVIDE), "divide 4" },
      { N_ ("Ajoutez ce 4 : la multiplication n’en rapportera que plus."),
        BANQUE_TARGET_SIGN (BANQUE_ADD), "add 5" },
      { N_ ("Il reste deux signes. Multipliez tant que le dé est gros !"),
        BANQUE_TARGET_SIGN (BANQUE_MULTIPLY), "multiply 3" },
      { N_ ("Il ne reste que la soustraction."), BANQUE_TARGET_SIGN (BANQUE_SUBTRACT), "subtract" },
      { N_ ("42 contre 10 : le pot est à vous."), MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
