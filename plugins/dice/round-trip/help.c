#include "common/dice/table.h"
#include "round-trip.h"

const MalletteHelpBlock round_trip_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Faites l’aller et le retour avant les autres : obtenez dans l’ordre 1, "
                          "2, 3, 4, 5, 6, puis 6, 5, 4, 3, 2, 1.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Un dé, un cornet et une fiche par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez le dé une fois. S’il montre le chiffre que vous attendez, encadré "
        "sur votre fiche, vous avancez ; sinon, rien ne se passe.")),
  MALLETTE_PARAGRAPH (
    N_ ("À l’aller, vous inscrivez les chiffres de haut en bas. Au retour, vous les rayez de bas "
        "en haut. Votre camionnette suit : elle monte la rue, puis la redescend.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Dès qu’un joueur raye son 1, il gagne et la partie s’arrête.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur a fait 1, puis 2 : il attend un 3. Le deuxième a fait "
                        "4, qui ne sert à rien, puis 1."),
                    .n_seats = 2,
                    .moves = "1 4 2 1"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Il faut deux 6 : un pour l’inscrire, un pour le rayer.")),
  MALLETTE_ITEM (N_ ("Un bon chiffre ne fait pas rejouer.")),
  { 0 },
};

const MalletteLesson round_trip_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Il vous faut d’abord un 1 : il est encadré sur votre fiche. Renversez le cornet."),
        MALLETTE_DICE_TARGET_SEAT (0), "1 4" },
      { N_ ("Le 1 est inscrit. Au tour du 2."), MALLETTE_DICE_TARGET_SEAT (0), "5" },
      { N_ ("Un autre chiffre ne fait rien. Montez jusqu’à 6, puis rayez tout de 6 à 1."),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
