#include "dice-stakes/common/help.h"
#include "over-under-seven.h"

const MalletteHelpBlock over_under_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Gagnez les jetons des autres en devinant de quel côté de sept tomberont les dés.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Deux dés, un cornet, un tapis à deux moitiés et 20 jetons par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun mène à son tour. Le meneur parie sur moins de sept ou sur plus de sept, mise un, "
        "deux ou trois jetons, puis lance. Tous les autres tiennent le pari.")),
  MALLETTE_PARAGRAPH (
    N_ ("Un sept ne décide rien : la mise double, et le meneur relance pour le même pari.")),
  MALLETTE_PARAGRAPH (
    N_ ("Si le meneur gagne, chaque adversaire lui verse la mise ; s’il perd, il la verse à "
        "chacun. Son voisin mène ensuite, et la manche s’achève quand tous ont mené.")),
  MALLETTE_STAKES_HELP_END (1, 2, 3),
  MALLETTE_PARAGRAPH (N_ (
    "Après la dernière manche, le plus gros tas de jetons gagne ; les ex æquo gagnent ensemble.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le meneur a misé 2 sur plus de sept. Un 7 porte la mise à 4, puis un 9 "
                        "gagne : ses deux adversaires lui versent 4 jetons chacun."),
                    .moves = "over stake:2 3 4 4 5"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Les deux moitiés se valent, et seule la mise compte : petite pour garder une "
                     "avance, grosse pour combler un retard.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("La mise cesse de doubler à 64.")),
  MALLETTE_ITEM (N_ ("Qui n’a plus de jetons en emprunte à la boîte, et continue : ces jetons sont "
                     "rouges et comptent en moins.")),
  MALLETTE_ITEM (N_ ("Les vingt jetons, les trois mises et l’emprunt sont notre choix. Le meneur "
                     "parie contre chaque adversaire séparément.")),
  { 0 },
};

const MalletteLesson over_under_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vous menez. Pariez sur plus de sept : touchez la moitié rouge."), OVER_UNDER_OVER,
        "over" },
      { N_ ("Misez deux jetons, puis lancez."), MALLETTE_STAKES_TARGET_STAKE (2), "stake:2 3 4" },
      { N_ ("Sept ! La mise double. Relancez."), MALLETTE_TARGET_CUP, "4 5" },
      { N_ ("Neuf : vous gagnez 4 jetons. À votre adversaire de mener."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
