#include "draughts/common/plugin.h"

const MalletteHelpBlock draughts_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Le loup cherche à se glisser derrière les moutons. Les moutons "
                          "cherchent à l’enfermer. Personne ne se fait manger.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Les quatre moutons occupent les cases foncées de la première rangée. Le "
                          "joueur du loup le pose sur n’importe quelle autre case foncée.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Les moutons jouent ensuite, puis chacun à son tour. Un coup est un pas en diagonale vers "
        "une case libre : on ne saute pas, et l’on ne passe jamais son tour.")),
  MALLETTE_ITEM (N_ ("Un seul mouton bouge à la fois, et toujours vers l’avant.")),
  MALLETTE_ITEM (N_ ("Le loup avance ou recule, comme il lui plaît.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Les moutons gagnent si le loup ne peut plus bouger. Le loup gagne dès qu’il est à la "
        "hauteur du dernier mouton, ou si les moutons ne peuvent plus avancer.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Le mouton arrive en g5 et referme la dernière issue : acculé au bord, le loup a perdu."),
    .position = "W:Wg7,f4,e5,c5:Bh6",
    .moves = "f4-g5"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Moutons, avancez de front, et bougez d’abord celui qui est le plus loin du "
                     "loup. Sans aucune faute, vous gagnez toujours.")),
  MALLETTE_ITEM (N_ ("Loup, collez-vous au troupeau et changez souvent de côté : un seul faux pas "
                     "vous ouvre la porte.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Poser le loup compte pour son premier coup.")),
  MALLETTE_ITEM (N_ ("Le loup n’a pas à aller jusqu’au bord : à la hauteur du dernier mouton, plus "
                     "rien ne peut l’enfermer.")),
  MALLETTE_ITEM (N_ ("Le livret ne dit rien des moutons qui ne peuvent plus avancer : n’ayant pas "
                     "enfermé le loup, ils perdent.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Vous êtes le loup. Posez-le en d4, face au troupeau."), DRAUGHTS_TARGET_AT ('d', 4),
    "place:d4 a1-b2" },
  { N_ ("Il va d’une case en diagonale, en avant comme en arrière. Approchez-le en e3."),
    DRAUGHTS_TARGET_AT ('e', 3), "d4-e3 e1-d2" },
  { N_ ("Les moutons ne reculent jamais, et ils ont laissé une brèche. Glissez-vous en f2."),
    DRAUGHTS_TARGET_AT ('f', 2), "e3-f2 b2-c3" },
  { N_ ("Rejoignez la rangée du dernier mouton, et vous aurez gagné.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .stops = stops };
