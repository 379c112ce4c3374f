#include "common/dice/table.h"
#include "matches.h"

const MalletteHelpBlock matches_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ne restez pas avec la dernière allumette.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Trois dés, un cornet, une boîte vide et dix allumettes par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez les trois dés. Pour chaque 6, rangez une allumette dans la boîte, "
        "d’où elle ne sortira plus. Puis, pour chaque 1, passez-en une au joueur suivant.")),
  MALLETTE_PARAGRAPH (N_ ("Sans allumette, vous passez votre tour ; mais votre voisin peut encore "
                          "vous en donner une et vous remettre en jeu.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Dès qu’il ne reste qu’une allumette hors de la boîte, celui qui la "
                          "tient a perdu, et tous les autres gagnent.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Avec 6, 1 et 6, le premier joueur range deux allumettes et en passe une à "
                        "son voisin : il lui en reste sept."),
                    .n_seats = 2,
                    .moves = "6 1 6"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Les 6 se paient avant les 1, et ce que l’on ne peut pas payer est oublié.")),
  MALLETTE_ITEM (N_ ("La dernière allumette ne bouge jamais : il y a toujours un perdant.")),
  { 0 },
};

const MalletteLesson matches_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Il faut vous débarrasser de vos allumettes. Lancez les dés."), MALLETTE_TARGET_CUP,
        "6 3 4" },
      { N_ ("Chaque 6 en range une dans la boîte. À votre adversaire."),
        MALLETTE_DICE_TARGET_SEAT (0), "2 5 5" },
      { N_ ("Lancez encore."), 0, "1 1 5" },
      { N_ ("Chaque 1 en passe une au voisin. Qui garde la toute dernière a perdu."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
