#include "chess/common/help.h"
#include "beehive.h"
#include "chess/common/lesson.h"

#define PAWN_RANKS N_ ("Un pion ne se pose ni sur la première ni sur la dernière rangée.")

const MalletteHelpBlock beehive_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Matez le roi adverse : attaquez-le sans qu’il puisse s’échapper. Mais "
                          "ici, comme les abeilles à la ruche, les pièces prises reviennent "
                          "toujours.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("L’échiquier, les pièces et leur marche sont ceux des échecs. Les blancs commencent.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Quand vous prenez une pièce, reposez-la aussitôt sur une case libre de votre choix. Elle "
        "reste à l’adversaire : à vous de la mettre là où elle le gênera.")),
  MALLETTE_ITEM (N_ ("Un fou revient sur une case de sa couleur.")),
  MALLETTE_ITEM (N_ ("La pièce reposée ne doit pas mettre votre roi en échec.")),
  MALLETTE_ITEM (PAWN_RANKS, "rules=standard"),
  MALLETTE_ITEM (N_ ("Un pion peut revenir n’importe où. Posé sur sa rangée de promotion, il reste "
                     "pion et ne bouge plus."),
                 "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ (
    "Un pion reposé sur sa rangée de départ retrouve son double pas, mais une tour reposée ne "
    "roque plus. Une pièce promue le reste. Si aucune case ne convient, la pièce quitte le jeu.")),
  MALLETTE_PARAGRAPH (
    N_ ("Avec les règles du livret, la tour qui roque ne doit pas être attaquée non plus."),
    "rules=booklet"),
  CHESS_HELP_REMINDER,
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le mat et le pat se jugent une fois la pièce reposée. Si personne n’a "
                          "maté après cent cinquante coups de chacun, la partie est nulle.")),
  CHESS_HELP_DRAWS (NULL),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les blancs ont pris le pion d5 et l’ont reposé en d7, où il enferme de "
                        "nouveau la dame et le fou noirs."),
                    .moves = "e2e4 d7d5 e4d5 place:d7"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Rien ne se perd, alors osez les sacrifices : seule compte la sûreté des rois.")),
  MALLETTE_ITEM (N_ ("Une pièce reposée contre son propre roi lui ôte une case de fuite. Un pion "
                     "reposé trop près de votre camp ira à dame.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le livret ne dit pas que la pièce prise change de camp : elle garde sa couleur.")),
  MALLETTE_ITEM (N_ ("La limite de cent cinquante coups est la nôtre. Sans elle, une partie "
                     "pourrait ne jamais finir.")),
  MALLETTE_ITEM (N_ ("Le livret ne restreint que la pose des fous. Nous interdisons aussi celle "
                     "qui mettrait votre propre roi en échec.")),
  { 0 },
};

const MalletteLesson beehive_lesson = {
  .start = { .moves = "e2e4 d7d5" },
  .stops =
    (const MalletteLessonStop[]){
      { CHESS_LESSON_MOVES },
      { N_ ("Tout commence comme aux échecs. Prenez le pion d5 avec le vôtre."),
        CHESS_TARGET_AT ('e', 4), "e4d5" },
      { N_ ("Ce pion revient aussitôt en jeu, et c’est vous qui le placez. En d7, il bouchera la "
            "sortie de sa dame."),
        CHESS_TARGET_AT ('d', 7), "place:d7 g8f6" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { PAWN_RANKS },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Vos pièces prises reviendront de même. Semez le désordre autour du roi noir, et "
            "matez-le.") },
      { NULL },
    },
};
