#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Les as, rois, dames, valets et dix sont les vingt honneurs. Ramassez-en "
                          "au moins onze dans vos plis. Un pli est un tour où chacun pose une "
                          "carte : la plus forte les ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Chacun part avec 20 jetons, et peut en emprunter."), "version!=1"),
  TRICKS_HELP_NATURAL,
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit neuf cartes, trois par trois. Le reste forme le talon.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("La personne à gauche du donneur entame, et chacun ajoute une carte.")),
  TRICKS_HELP_SUIT_WINS,
  MALLETTE_PARAGRAPH (N_ ("Après chaque pli, chacun pioche une carte tant qu’il en reste, en "
                          "commençant par qui l’a gagné.")),
  MALLETTE_PARAGRAPH (
    N_ ("Au début, on joue ce qu’on veut. Dans les dix derniers plis, il faut fournir la couleur "
        "demandée si on l’a : dès le septième pli à deux, dès le deuxième à trois.")),
  MALLETTE_PARAGRAPH (
    N_ ("De 11 à 14 honneurs, on reçoit 1 jeton de chaque adversaire ; de 15 à 19, 2 jetons ; avec "
        "les 20, 3 jetons. Si personne n’en a onze, personne ne paie."),
    "majority=off"),
  MALLETTE_PARAGRAPH (N_ ("Qui a plus d’honneurs que tout autre reçoit 1 jeton de chaque "
                          "adversaire ; de 15 à 19, 2 jetons ; avec les 20, 3 jetons."),
                      "majority=on"),
  MALLETTE_SECTION (END),
  TRICKS_HELP_TOTALS_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Votre adversaire a entamé avec la dame de trèfle. Votre roi la prend : deux honneurs pour "
        "vous."),
    .moves = "KC 9C AS QC 8C KS TS 8H 7H 9S AH JH JD 9D 7S QD 8D 7D 7H JH TD AC QC KC"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Tant qu’on n’est pas tenu de fournir, jetez vos petites cartes sur les as adverses.")),
  MALLETTE_ITEM (N_ ("Sans atout, une longue couleur devient imprenable dès que les autres n’en "
                     "ont plus : gardez-la pour la fin.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("À trois, une personne manque la dernière pioche, et le dernier pli n’a que deux cartes.")),
  MALLETTE_ITEM (N_ ("Le livret ne paie qu’à partir de onze honneurs. Ici, à trois, il suffit d’en "
                     "avoir le plus."),
                 "majority=on"),
  MALLETTE_ITEM (N_ ("L’ordre des cartes est celui où le livret les cite. Nous prenons ses dix "
                     "derniers plis à la lettre, bien que le talon ne soit pas encore vide.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "KC 9C AS QC 8C KS TS 8H 7H 9S AH JH JD 9D 7S QD 8D 7D" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { N_ ("Seuls comptent les honneurs, du dix à l’as. Entamez avec un sept, qui ne vaut rien."),
        TRICKS_TARGET_CARD (SEVEN, HEARTS), "7H JH TD AC QC" },
      { N_ ("Après chaque pli, on pioche. Voici une dame : prenez-la avec votre roi."),
        TRICKS_TARGET_CARD (KING, CLUBS), "KC" },
      { N_ ("Deux honneurs pour vous ; il en faut onze. Dans les dix derniers plis, "
            "il faudra fournir : jouer la couleur demandée si vous l’avez.") },
      { NULL },
    },
};
