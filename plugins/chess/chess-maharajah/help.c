#include "chess/common/help.h"
#include "chess/common/lesson.h"
#include "maharajah.h"

const MalletteHelpBlock maharajah_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Une armée entière traque une seule pièce, le maharadjah. Elle doit le "
                          "mater : l’attaquer sans qu’il puisse s’échapper. Lui doit mater le roi "
                          "blanc, ou tenir jusqu’à la nulle.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("Les seize pièces blanches se rangent comme aux échecs. L’autre joueur pose son maharadjah "
        "où il veut, de la quatrième à la huitième rangée. Puis les blancs commencent.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Le maharadjah se déplace et prend comme un roi ou comme un cavalier, à son choix."),
    "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Le maharadjah se déplace et prend comme une dame ou comme un cavalier, à son choix."),
    "rules=standard"),
  MALLETTE_PARAGRAPH (
    N_ ("Il tient lieu de roi : il ne peut ni aller ni rester sur une case attaquée, et ne prend "
        "donc que les pièces sans protection. Il donne échec comme toute autre pièce.")),
  MALLETTE_PARAGRAPH (N_ ("Les blancs suivent les règles des échecs, promotion comprise. Ils ne "
                          "roquent pas avec une tour attaquée."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Les blancs suivent les règles des échecs, mais sans promotion : un pion "
                          "arrivé au bout y reste, immobile."),
                      "rules=standard"),
  CHESS_HELP_REMINDER,
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le camp qui est mat a perdu. Si le camp qui doit jouer n’a aucun coup "
                          "permis et n’est pas en échec, la partie est nulle.")),
  MALLETTE_PARAGRAPH (
    N_ ("Si les blancs n’ont plus que leur roi, aucun mat n’est possible : la partie est nulle."),
    "rules=booklet"),
  CHESS_HELP_DRAWS (NULL),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le pion e4 s’est avancé sans protection. Le maharadjah, en f6, va le "
                        "prendre d’un saut de cavalier."),
                    .moves = "place:f6 e2e4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Avec l’armée, avancez en rangs serrés : chaque pièce doit être protégée par une "
        "autre. Refoulez le maharadjah vers un bord, et prenez garde au pat.")),
  MALLETTE_ITEM (N_ ("Avec le maharadjah, restez au centre et guettez les fourchettes. L’armée est "
                     "la plus forte : une nulle est déjà un exploit.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret permet de poser le maharadjah sur toute case libre. Nous excluons "
                     "la troisième rangée, où il serait pris aussitôt.")),
  MALLETTE_ITEM (N_ ("Le livret déclare la partie nulle quand le mat est impossible : nous en "
                     "jugeons par les règles de nulle ci-dessus. Poser le maharadjah n’est pas un "
                     "coup, et les blancs gardent le trait.")),
  { 0 },
};

const MalletteLesson maharajah_lesson = {
  .start = { .moves = "place:e6" },
  .stops =
    (const MalletteLessonStop[]){
      { CHESS_LESSON_MOVES },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Vous menez l’armée. Le maharadjah, lui, se déplace et prend comme un roi "
            "ou comme un cavalier."),
        CHESS_TARGET_AT ('e', 6) },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Vous menez l’armée, dont les pions ne sont pas promus. Le maharadjah, lui, se déplace "
            "et prend comme une dame ou comme un cavalier."),
        CHESS_TARGET_AT ('e', 6) },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Le maharadjah ne prend que les pièces sans protection. Sortez ce cavalier en c3, où "
            "vos pions le gardent."),
        CHESS_TARGET_AT ('b', 1), "b1c3 e6f6" },
      { N_ ("Le cavalier surveille e4 : ce pion peut s’y avancer sans crainte."),
        CHESS_TARGET_AT ('e', 2), "e2e4 f6e5" },
      { N_ ("Poussez ce pion en d4. Protégé par la dame, il met le maharadjah en échec."),
        CHESS_TARGET_AT ('d', 2), "d2d4 e5e6" },
      { N_ (
        "Il recule. Continuez ainsi, sans laisser de traînard, jusqu’à le mater contre un bord.") },
      { NULL },
    },
};
