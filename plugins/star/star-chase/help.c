#include "common/tracks/track.h"
#include "star-chase.h"

const MalletteHelpBlock star_chase_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ (
    "Faites le tour de l’étoile avec votre fusée, et revenez sur votre pointe avant les autres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Les 48 cases du contour de l’étoile, un dé, et une fusée par joueur, "
                          "posée sur la pointe à sa couleur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun son tour, lancez le dé et avancez d’autant de cases, dans le sens des flèches.")),
  MALLETTE_ITEM (N_ ("Si vous vous arrêtez sur une autre fusée, elle retourne sur sa pointe et "
                     "recommence tout son tour.")),
  MALLETTE_ITEM (N_ ("Un 1 fait rejouer.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Il faut tomber juste sur sa pointe pour gagner : un lancer trop fort est perdu."),
    "finish=exact"),
  MALLETTE_PARAGRAPH (N_ ("La première fusée qui atteint ou dépasse sa pointe gagne."),
                      "finish=any"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("La fusée partie d’en bas vient de tomber sur sa voisine, qui avait fait "
                        "deux cases : celle-ci est revenue sur sa pointe."),
                    4,
                    .moves = "6 2 3 5 4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Plus on est nombreux, plus on se rattrape : à six, tout peut changer au dernier lancer.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Une fusée encore sur sa pointe ne risque rien, et partage la case avec sa visiteuse.")),
  MALLETTE_ITEM (
    N_ ("Le livret exige le nombre exact, puis dit d’ignorer les points en trop : une option donne "
        "les deux lectures. Le sens de la course et la limite de six joueurs sont notre choix.")),
  { 0 },
};

const MalletteLesson star_chase_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez le dé : votre fusée décolle."), MALLETTE_TARGET_CUP, .moves = "6 2 3 5" },
      { N_ ("Une fusée est quatre cases devant vous. Lancez encore !"),
        MALLETTE_RACE_TARGET_SQUARE (10), .moves = "4" },
      { N_ ("Rattrapée, elle repart de sa pointe. Faites le tour de l’étoile sans subir le même "
            "sort."),
        MALLETTE_RACE_TARGET_SQUARE (STAR_CHASE_LAP) },
      { NULL },
    },
};
