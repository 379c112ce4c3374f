#include "morris.h"

#define ALL_SAFE N_ ("Quand tous les pions adverses sont dans des moulins, vous ne prenez rien.")

#define NONE_SAFE                                                                                   \
  N_ ("Quand tous les pions adverses sont dans des moulins, ils ne sont plus protégés : prenez " \
      "celui que vous voulez.")

const MalletteHelpBlock morris_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ (
    "Alignez trois pions pour former un moulin : chaque moulin vous permet de prendre un pion "
    "adverse. Vous gagnez quand l’adversaire n’a plus que deux pions, ou ne peut plus bouger.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Trois carrés emboîtés, reliés par le milieu de leurs côtés, dessinent vingt-quatre "
        "points. Chaque joueur a neuf pions en réserve, et le plateau est vide au départ.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Les blancs commencent, puis on joue chacun son tour, sans jamais "
                          "passer. La partie connaît trois temps.")),
  MALLETTE_ITEM (
    N_ ("La pose : tant qu’il vous reste des pions en réserve, posez-en un sur un point libre.")),
  MALLETTE_ITEM (N_ (
    "Le mouvement : ensuite, glissez un pion le long d’une ligne jusqu’à un point voisin libre.")),
  MALLETTE_ITEM (N_ (
    "Le saut : réduit à trois pions, vous pouvez en porter un sur n’importe quel point libre.")),
  MALLETTE_PARAGRAPH (N_ ("Si le pion que vous venez de jouer complète une ligne de trois, retirez "
                          "aussitôt un pion adverse, à condition qu’il ne fasse pas lui-même "
                          "partie d’un moulin. Les diagonales ne comptent pas.")),
  MALLETTE_PARAGRAPH (ALL_SAFE, "rules=booklet"),
  MALLETTE_PARAGRAPH (NONE_SAFE, "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Un moulin peut être ouvert puis refermé autant de fois que l’on veut, "
                          "et rapporte une prise à chaque fermeture.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur qui n’a plus que deux pions, réserve comprise, ou qui ne peut pas jouer à son "
        "tour, a perdu. La partie est nulle si la même position revient trois fois, ou après "
        "cinquante coups de chacun sans pose ni prise.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("En posant un pion en g1, les blancs ferment le moulin du bas. Ils prennent b2 ou d2, ce "
        "qui brise aussi la ligne que préparaient les noirs."),
    .moves = "place:a1 place:b2 place:d1 place:d2 place:g1"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Pendant la pose, la liberté vaut plus qu’un moulin hâtif : occupez b4, d2, "
                     "d6 et f4, les seuls points à quatre voisins.")),
  MALLETTE_ITEM (N_ ("Cherchez le va-et-vient : un pion qui ferme un moulin chaque fois qu’il en "
                     "ouvre un autre prend à tous les coups.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("La prise est obligatoire, dès la pose. Fermer deux moulins d’un coup ne "
                     "rapporte qu’un pion.")),
  MALLETTE_ITEM (N_ ("Le livret ne prévoit pas de partie nulle : nous suivons l’usage des "
                     "tournois, et la nulle est automatique.")),
  MALLETTE_ITEM (N_ ("Le dessin du livret est perdu : le plateau est celui de l’usage, sans "
                     "diagonales. On ne saute qu’une fois sa réserve vide.")),
  { 0 },
};

const MalletteLesson morris_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Voici vos neuf pions. Posez le premier dans le coin a1."), MORRIS_TARGET_HAND (0),
        "place:a1 place:b2" },
      { N_ ("Trois pions sur une même ligne font un moulin. Posez le deuxième à côté du premier."),
        MORRIS_TARGET_POINT (MORRIS_D1), "place:d1 place:d2" },
      { N_ ("Les noirs n’ont pas vu la menace. Fermez le moulin !"),
        MORRIS_TARGET_POINT (MORRIS_G1), "place:g1" },
      { N_ ("Un moulin donne droit à une prise. Retirez ce pion, avant que les noirs n’alignent "
            "les leurs."),
        MORRIS_TARGET_POINT (MORRIS_D2), "take:d2 place:b4" },
      { N_ ("Les noirs menacent de fermer un moulin en b6. Bloquez-le."),
        MORRIS_TARGET_POINT (MORRIS_B6), "place:b6" },
      { N_ ("On continue ainsi jusqu’à ce que tous les pions soient posés. Allons-y "
            "directement."),
        0,
        "... place:e4 place:d5 place:g7 place:f2 place:d3 place:c3 place:d6 "
        "place:f4 place:f6 place:e5 place:e3" },
      { N_ ("Désormais, un pion glisse le long d’une ligne jusqu’au point voisin. "
            "Glissez g1 en g4 : vous ouvrez votre moulin."),
        0, "g1-g4 g7-d7" },
      { N_ ("Refermez-le, puis prenez un pion : un moulin sert autant de fois que "
            "l’on veut. Seuls les pions d’un moulin sont à l’abri."),
        0, "g4-g1 take:d7" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { ALL_SAFE },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { NONE_SAFE },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Passons à la fin de la partie."), 0,
        "... b2-d2 c3-c4 d3-c3 c4-c5 take:b4 d2-d3 take:b6 g1-g4 c3-c4 g4-g1 "
        "take:f6 c4-c3 take:f4 g1-g4 d3-d2 g4-g1 take:c3 d6-d7 a1-a4 d2-d3 a4-a1 "
        "take:d7 e4-c3 take:f2 d5-d6 d3-c4 e5-e4 c4-d3 take:d6 e4-f4 c3-g7 d1-d2 "
        "g7-c3 take:f4 c5-d5 e3-f4 d2-b2 f4-e3 take:d5 a1-e5 e3-b4 b2-c5 d3-d1" },
      { N_ ("Qui n’a plus que trois pions peut sauter sur n’importe quel point libre. "
            "Fermez un moulin en d5, puis prenez un pion."),
        0, "g1-d5 take:d1" },
      { N_ ("Les noirs n’ont plus que deux pions : vous avez gagné.") },
      { NULL },
    },
};
