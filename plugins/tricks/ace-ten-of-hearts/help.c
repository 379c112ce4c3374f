#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("L’as et le dix de cœur font équipe contre les deux autres joueurs, mais personne ne sait "
        "d’abord qui les détient. Leur camp doit ramasser 61 des 120 points du jeu.")),
  MALLETTE_SECTION (MATERIAL),
  TRICKS_HELP_ACE_TEN,
  MALLETTE_PARAGRAPH (N_ ("L’as vaut 11 points, le dix 10, le roi 4, la dame 3 et le valet 2. Les "
                          "autres cartes ne valent rien. Cœur est toujours atout.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun des quatre joueurs reçoit huit cartes, et ne dit rien de sa "
                          "main. Une seule exception : qui a reçu à la fois l’as et le dix de cœur "
                          "annonce « solo », et affronte les trois autres.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("La personne à gauche du donneur entame le premier pli.")),
  TRICKS_HELP_FOLLOW,
  TRICKS_HELP_TRUMP_WINS,
  MALLETTE_PARAGRAPH (N_ ("Après le huitième pli, les alliés mettent leurs cartes en commun. Avec "
                          "61 points ou plus, le camp du cœur gagne ; sinon, il perd. Chaque "
                          "gagnant marque 1, chaque perdant −1. Un solo rapporte 3, ou coûte 3.")),
  MALLETTE_SECTION (END),
  TRICKS_HELP_TOTALS_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Vous avez le dix de cœur, et l’as vient de tomber à votre gauche : voilà votre "
        "partenaire, qui l’ignore encore. Vous lui donnez les quatre points de votre roi."),
    .moves = "TH AH QH JH KH 9H 8H 7H AC 8C KC QC TC 9C JC 7C KS AS QS TS QD JS 9S 8S 9D 8D AD TD "
             "7S 7D JD KD 7S AS 9S 8S AH 8H 7H KH"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Jouer tôt votre as ou votre dix de cœur vous fait connaître de votre "
                     "partenaire, mais aussi des adversaires.")),
  MALLETTE_ITEM (N_ ("Quand un allié tient le pli, donnez-lui vos dix et vos as menacés.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("À 60 partout, le camp du cœur perd.")),
  MALLETTE_ITEM (N_ ("Le livret ne prévoit pas de marque : la nôtre s’équilibre à chaque donne.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "TH AH QH JH KH 9H 8H 7H AC 8C KC QC TC 9C JC 7C KS AS QS TS QD JS 9S 8S 9D "
                      "8D AD TD 7S 7D JD KD" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_TRICK },
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      { TRICKS_LESSON_TRUMP },
      { TRICKS_LESSON_ACE_TEN },
      { N_ ("Cœur est toujours atout. Dans vos plis, l’as vaut 11 points, le dix 10, "
            "le roi 4, la dame 3 et le valet 2.") },
      { N_ ("Vous avez le dix de cœur : votre partenaire est la personne qui a l’as, mais "
            "laquelle ? Entamez petit, avec le sept de pique."),
        TRICKS_TARGET_CARD (SEVEN, SPADES), "7S AS 9S 8S AH 8H 7H" },
      { N_ ("L’as de cœur ! Voilà votre partenaire, et ce pli est à votre camp. Ajoutez-y les 4 "
            "points de votre roi."),
        TRICKS_TARGET_CARD (KING, HEARTS), "KH 8C JC 7C" },
      { N_ ("Il faut fournir du trèfle. Votre dix bat le valet, et vaut 10 points."),
        TRICKS_TARGET_CARD (TEN, CLUBS), "TC" },
      { N_ ("À vous de continuer. À deux, il vous faut 61 points.") },
      { NULL },
    },
};
