#include "chess/common/help.h"
#include "chess/common/lesson.h"
#include "giveaway.h"

#define BLOCKED_WINS                                                                               \
  N_ ("Vous gagnez dès que vous n’avez plus de pièce, ou plus aucun coup à votre tour.")

const MalletteHelpBlock giveaway_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ce sont les échecs à l’envers : le premier qui s’est fait prendre "
                          "toutes ses pièces a gagné.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("L’échiquier, les pièces et leur marche sont ceux des échecs. Les blancs commencent.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Si vous pouvez prendre, même en passant, vous le devez. Entre plusieurs "
                          "prises, vous choisissez."),
                      "capture=compulsory"),
  MALLETTE_PARAGRAPH (N_ ("Dans cette partie, personne n’est obligé de prendre."),
                      "capture=optional"),
  MALLETTE_PARAGRAPH (N_ ("Il n’y a ni échec ni mat. Le roi peut rester en prise, se fait prendre "
                          "comme toute autre pièce, et la partie continue sans lui.")),
  MALLETTE_PARAGRAPH (N_ ("On peut roquer, même sous le feu, si le roi et la tour n’ont pas bougé "
                          "et que rien ne les sépare. Un pion promu devient dame, tour, fou ou "
                          "cavalier. Un joueur bloqué passe son tour."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("On ne roque pas. Un pion promu devient dame, tour, fou, cavalier, ou même roi."),
    "rules=standard"),
  CHESS_HELP_REMINDER,
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Vous gagnez dès que vous n’avez plus de pièce. Si les deux camps sont "
                          "bloqués, la partie est nulle."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (BLOCKED_WINS, "rules=standard"),
  MALLETTE_PARAGRAPH (
    N_ ("La partie est nulle s’il ne reste que des fous qui ne peuvent pas se rencontrer.")),
  CHESS_HELP_DRAWS (NULL),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Les noirs offrent le pion b5. Quand la prise est obligatoire, le fou f1 doit le prendre, "
        "et le voilà entraîné dans le camp adverse, où d’autres cadeaux l’attendent."),
    .moves = "e2e3 b7b5"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Méfiez-vous de vos fous et de votre dame : une fois lâchés, ils peuvent être "
                     "forcés de dévorer toute l’armée adverse.")),
  MALLETTE_ITEM (N_ (
    "Ne vous hâtez pas de tout donner. Une dernière pièce isolée n’a plus le choix de ses coups.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret laisse aux joueurs le soin de rendre la prise obligatoire. Elle "
                     "l’est ici par défaut, car tout le jeu en dépend.")),
  MALLETTE_ITEM (N_ ("Le livret fait continuer la partie jusqu’à ce qu’un camp n’ait plus rien, "
                     "sans parler d’un joueur bloqué : nous le faisons passer. Le roque et les "
                     "quatre promotions restent ceux des échecs."),
                 "rules=booklet"),
  MALLETTE_ITEM (N_ ("Le livret écrit que le roi peut prendre comme toute pièce : nous lisons "
                     "qu’il peut être pris.")),
  { 0 },
};

const MalletteLesson giveaway_lesson = {
  .start = { .position = "4k3/r7/8/8/8/6p1/7P/1N3B2 w - - 0 1" },
  .stops =
    (const MalletteLessonStop[]){
      { CHESS_LESSON_MOVES },
      { N_ ("Ici, qui peut prendre doit prendre. Votre pion h2 n’a pas le choix."), 0,
        "h2g3 e8d8" },
      { N_ ("L’adversaire non plus n’a pas le choix : profitez-en. Offrez ce fou à la "
            "tour, en a6."),
        CHESS_TARGET_AT ('f', 1), "f1a6 a7a6" },
      { N_ ("La tour n’a pas eu le choix. Offrez-lui maintenant le cavalier, en a3."),
        CHESS_TARGET_AT ('b', 1), "b1a3 a6a3" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Un joueur bloqué passe son tour : il faut tout perdre pour gagner.") },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { BLOCKED_WINS },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Il ne vous reste qu’un pion. Faites-le prendre, et vous aurez gagné.") },
      { NULL },
    },
};
