#include "common/dice/table.h"
#include "tower.h"

const MalletteHelpBlock tower_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ne soyez pas le dernier à détenir des sous-bocks.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Trois dés, un cornet et une tour de vingt-quatre sous-bocks.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun lance un dé : le chiffre obtenu est sa clé pour toute la partie. "
                          "Plusieurs joueurs peuvent avoir la même.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À tour de rôle, on lance les trois dés. Chaque dé appelle tous les "
                          "joueurs dont il montre la clé, quel que soit le lanceur.")),
  MALLETTE_ITEM (N_ ("Tant que la tour est debout, un joueur appelé y prend un sous-bock.")),
  MALLETTE_ITEM (
    N_ ("Une fois la tour démontée, on la rebâtit : un joueur appelé y repose un des siens.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Après le démontage, dès qu’un seul joueur a encore des sous-bocks, il a "
                          "perdu, et tous les autres gagnent.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les clés sont 5, 2 et 4. Sur 5, 5 et 2, le premier joueur prend deux "
                        "sous-bocks, et le deuxième en prend un."),
                    .moves = "5 2 4 5 5 2"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Les appels se font un par un, dé après dé, en partant du lanceur. Ceux qui "
                     "restent quand la tour se vide sont perdus.")),
  MALLETTE_ITEM (N_ ("Le livret veut autant de sous-bocks que possible : nous en mettons "
                     "vingt-quatre, et rebâtissons la tour avec les mêmes clés.")),
  { 0 },
};

const MalletteLesson tower_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez un dé : son chiffre sera le vôtre pour toute la partie. On "
            "l’appelle votre clé."),
        MALLETTE_TARGET_CUP, "5 2" },
      { N_ ("Votre clé est le 5. Lancez maintenant les trois dés."), MALLETTE_DICE_TARGET_SEAT (0),
        "5 5 2" },
      { N_ ("Chaque 5 vous donne un sous-bock. Une fois la tour démontée, il vous en fera reposer "
            "un : ne gardez pas les derniers !"),
        MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
