#include "chess/common/help.h"
#include "chess.h"

const MalletteHelpBlock chess_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Attaquez le roi adverse de telle sorte qu’il ne puisse plus s’échapper : "
        "c’est l’échec et mat.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Un échiquier de soixante-quatre cases et deux armées, la blanche et la noire. Chacune "
        "compte un roi, une dame, deux tours, deux fous, deux cavaliers et huit pions.")),
  MALLETTE_PARAGRAPH (N_ ("Chaque case porte la lettre de sa colonne, de a à h, puis le numéro de "
                          "sa rangée, de 1 à 8. Les blancs partent des rangées 1 et 2.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_DIAGRAM (N_ ("Des coins vers le centre : les tours, les cavaliers, les fous, puis la "
                        "dame sur sa couleur et le roi à son côté. Les pions se rangent devant."),
                    .position = CHESS_START),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ (
    "Les blancs commencent, puis chacun déplace une pièce à son tour. Elle va sur une case libre, "
    "ou prend une pièce adverse en occupant sa case. On n’est jamais obligé de prendre.")),
  CHESS_HELP_MOVES,
  MALLETTE_PARAGRAPH (N_ (
    "Un roi attaqué est en échec. Il faut parer aussitôt : déplacer le roi, prendre l’attaquant ou "
    "lui barrer la route. Aucun coup ne peut laisser votre propre roi en échec.")),
  MALLETTE_HEADING (N_ ("Trois coups particuliers")),
  MALLETTE_ITEM (N_ ("La promotion : un pion qui atteint la dernière rangée devient une dame, une "
                     "tour, un fou ou un cavalier, à votre choix.")),
  MALLETTE_ITEM (N_ ("La prise en passant : juste après le double pas d’un pion, un pion adverse "
                     "peut le prendre comme s’il n’avait avancé que d’une case.")),
  MALLETTE_ITEM (
    N_ ("Le roque : le roi fait deux pas vers une tour, qui saute sur la case qu’il a franchie. "
        "Aucun des deux "
        "ne doit avoir bougé, et les cases qui les séparent doivent être libres. Le roi ne peut "
        "pas être en échec, ni traverser ou atteindre une case attaquée.")),
  MALLETTE_PARAGRAPH (
    N_ ("Avec les règles du livret, la tour qui roque ne doit pas être attaquée non plus."),
    "rules=booklet"),
  MALLETTE_DIAGRAM (N_ ("Le petit roque : le roi est allé de e1 en g1, et la tour de h1 en f1. "
                        "Pour roquer, déplacez simplement le roi."),
                    .moves = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur qui ne peut pas parer un échec est mat : il a perdu. Celui qui n’est pas en "
        "échec mais "
        "n’a aucun coup permis est pat, et la partie est nulle. Elle l’est aussi quand il ne "
        "reste, outre les rois, qu’un cavalier ou des fous sur une seule couleur.")),
  CHESS_HELP_DRAWS ("draws=threefold"),
  MALLETTE_PARAGRAPH (
    N_ ("La partie est également nulle quand une position se présente pour la cinquième fois, ou "
        "après soixante-quinze coups de chacun sans prise ni coup de pion."),
    "draws=fivefold"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le coup du berger. La dame vient de prendre en f7 ; le fou c4 la protège, "
                        "et le roi noir n’a aucune fuite : échec et mat."),
                    .moves = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Occupez le centre, sortez vos cavaliers et vos fous, puis roquez.")),
  MALLETTE_ITEM (N_ ("Avant d’échanger, comptez : un cavalier ou un fou vaut environ trois pions, "
                     "une tour cinq, la dame neuf.")),
  MALLETTE_ITEM (N_ ("À chaque coup de l’adversaire, demandez-vous d’abord ce qu’il menace.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne donne que des rudiments. La promotion, la prise en passant et "
                     "les parties nulles suivent les règles de la FIDE.")),
  MALLETTE_ITEM (N_ ("Les nulles sont automatiques : personne n’a à les réclamer.")),
  MALLETTE_ITEM (
    N_ ("Le livret oublie de placer les fous, et deux de ses phrases semblent interdire toute case "
        "occupée par l’adversaire. Sur ces points, comme sur la case que franchit le roi qui roque "
        "et sur la prise qui pare un échec, nous suivons la FIDE.")),
  { 0 },
};

const MalletteLesson chess_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Un pion avance tout droit d’une case, ou de deux à son premier coup. "
            "Menez celui-ci de e2 en e4."),
        CHESS_TARGET_AT ('e', 2), "e2e4 e7e5" },
      { N_ ("Le cavalier saute en L, même par-dessus les pions. Portez-le en f3."),
        CHESS_TARGET_AT ('g', 1), "g1f3 d7d6" },
      { N_ ("Le fou file en diagonale. En c4, il visera f7, tout près du roi noir."),
        CHESS_TARGET_AT ('f', 1), "f1c4 h7h6" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Une fois par partie, le roi peut faire deux pas vers une tour, qui le saute : c’est "
            "le roque. Elle ne doit pas être attaquée. Roquez en g1."),
        CHESS_TARGET_AT ('e', 1), "e1g1 c8h3" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Une fois par partie, le roi peut faire deux pas vers une tour, qui le "
            "saute : c’est le roque. Abritez-le ainsi en g1."),
        CHESS_TARGET_AT ('e', 1), "e1g1 c8h3" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Ce fou s’est égaré. Un pion prend en diagonale : prenez-le avec le pion g2."),
        CHESS_TARGET_AT ('h', 3), "g2h3 b8c6" },
      { N_ ("La tour va en ligne droite, d’autant de cases libres qu’elle veut. "
            "Placez-la en e1."),
        0, "f1e1 c6d4" },
      { N_ ("Sauf le pion, une pièce prend comme elle se déplace. Prenez ce cavalier "
            "avec le vôtre."),
        0, "f3d4 e5d4" },
      { N_ ("La dame va comme la tour et comme le fou. Sortez-la en f3 : elle aussi "
            "visera f7."),
        CHESS_TARGET_AT ('f', 7), "d1f3 d8g5" },
      { N_ ("La dame noire attaque votre roi : c’est un échec, qu’il faut parer "
            "aussitôt. Le roi va d’une case, en tous sens : fuyez en h1."),
        CHESS_TARGET_AT ('g', 5), "g1h1 g5e7" },
      { N_ ("Avançons de quelques coups, le temps que ce pion traverse l’échiquier."),
        CHESS_TARGET_AT ('b', 2), "... b2b4 a8d8 b4b5 a7a5 b5b6 a5a4 b6c7 a4a3" },
      { N_ ("Sur la dernière rangée, un pion se change en une autre pièce. Prenez la "
            "tour d8, et choisissez la dame."),
        0, "c7d8q e7d8" },
      { N_ ("Seul le roi noir garde encore f7. Prenez ce pion avec votre dame : le "
            "fou la protégera."),
        CHESS_TARGET_AT ('c', 4), "f3f7" },
      { N_ ("Le roi noir est en échec, et rien ne peut le sauver : échec et mat, vous "
            "avez gagné !"),
        CHESS_TARGET_AT ('e', 8) },
      { NULL },
    },
};
