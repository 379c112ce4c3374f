#include "cards/common/cloth.h"
#include "mau-mau.h"

#define JACK_OF_SPADES MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_JACK, MALLETTE_SPADES))
#define JACK_MOVES "JS suit:S draw 9S 9S"
#define DRAW N_ ("Vous n’avez ni cœur ni dame : piochez une carte.")
#define WON N_ ("Mau-Mau ! Votre main est vide : l’adversaire perd la valeur de ses cartes.")

const MalletteHelpBlock mau_mau_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Débarrassez-vous de vos cartes avant les autres : toutes celles qui "
                          "leur restent leur coûtent des points.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("On joue avec 32 cartes. Chacun en reçoit cinq, une autre est retournée pour ouvrir le "
        "tas, et le reste forme le talon. Le joueur à gauche du donneur commence.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, posez sur le tas une carte de la même couleur (trèfle, "
                          "pique, cœur ou carreau) ou de la même valeur que celle du dessus. Qui "
                          "pose un valet nomme la couleur que le suivant devra fournir.")),
  MALLETTE_PARAGRAPH (
    N_ ("Qui peut jouer doit jouer. Un valet d’une autre couleur ne sort qu’en dernier recours. "
        "Sans rien à poser, piochez une carte, et jouez-la aussitôt si elle convient."),
    "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Un valet se pose sur tout, sauf sur un valet. Vous pouvez toujours piocher une carte au "
        "lieu de jouer, puis la poser si elle convient, ou la garder."),
    "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Un sept oblige le joueur suivant à piocher deux cartes sans jouer. Un "
                          "huit lui fait sauter son tour."),
                      "rules=booklet specials=on"),
  MALLETTE_PARAGRAPH (N_ ("Un huit fait sauter le tour du joueur suivant. Un sept lui fait piocher "
                          "deux cartes, à moins qu’il ne réponde par un autre sept : la dette "
                          "passe alors à son voisin, augmentée de deux."),
                      "rules=standard"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La donne s’arrête dès qu’un joueur pose sa dernière carte. Les autres "
                          "perdent la valeur de leur main : 11 pour un as, 4 pour un roi, 3 pour "
                          "une dame, 2 pour un valet, et leur nombre pour les autres cartes.")),
  MALLETTE_PARAGRAPH (
    N_ ("Dès qu’un joueur a perdu 100 points, celui qui en a perdu le moins gagne."),
    "target=100"),
  MALLETTE_PARAGRAPH (
    N_ ("Dès qu’un joueur a perdu 50 points, celui qui en a perdu le moins gagne."),
    "target=50"),
  MALLETTE_PARAGRAPH (N_ ("La partie se joue en une seule donne."), "target=1"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Sur le roi de cœur, vous pouvez poser le neuf de cœur ou le roi de trèfle. Le neuf est le "
        "bon choix : il vous coûterait 9 points, le roi seulement 4."),
    .n_seats = 2,
    .moves = "9H 7C KC 8C 7S 9C TD 8D QS AD KH"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ (
    "Jouez tôt vos as et vos dix, et gardez un valet pour la fin : il se pose presque toujours.")),
  MALLETTE_ITEM (
    N_ ("Retenez la couleur sur laquelle un adversaire a pioché, et ramenez-y le jeu.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("La carte retournée au début et la dernière carte d’une main n’ont aucun "
                     "pouvoir. Le « Mau-Mau » s’annonce tout seul.")),
  MALLETTE_ITEM (N_ ("Quand le talon est vide, le tas le remplace, sauf sa carte du dessus. Une "
                     "donne s’arrête au plus tard après deux cents tours.")),
  MALLETTE_ITEM (
    N_ ("Le livret ne chiffre que l’as et les figures : du sept au dix, nous comptons le nombre de "
        "la carte. Le paiement final du perdant n’entre pas dans le score.")),
  MALLETTE_ITEM (
    N_ ("Tout valet joué nomme une couleur, même s’il fournit celle qui était demandée. Sur un "
        "valet joué, un valet d’une autre couleur reste un dernier recours."),
    "rules=booklet"),
  { 0 },
};

/* clang-format off */
#define SPECIAL_STOPS \
  { DRAW, 0, "draw 8H" }, \
  { N_ ("C’est un cœur : posez-le aussitôt. Un huit prive le joueur suivant de son tour."), 0, "8H pass" }, \
  { N_ ("C’est donc encore à vous, mais votre carte ne convient pas : piochez."), 0, "draw 7H" }, \
  { N_ ("Posez ce cœur. Après un sept, le suivant pioche deux cartes."), 0, "7H draw 9D TD" }
/* clang-format on */

const MalletteLesson mau_mau_lesson = {
  .start = { .n_seats = 2, .options = "target=1", .moves = "9H 9C KC 8D JS AD 7S TC QS 8C KH" },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("On pose une carte de la même couleur que celle du tas, ou de la même "
            "valeur. Le tas montre un cœur : posez votre neuf de cœur."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_NINE, MALLETTE_HEARTS)), "9H 9C" },
      { N_ (
          "Neuf sur neuf : la même valeur convient aussi, et la couleur change. Suivez à trèfle."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_KING, MALLETTE_CLUBS)), "KC TC" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Ni trèfle ni dix : votre valet peut alors couvrir n’importe quelle carte. Jouez-le, "
            "puis demandez du pique."),
        JACK_OF_SPADES, JACK_MOVES },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Ni trèfle ni dix, mais un valet se pose sur tout, sauf sur un valet. Jouez le vôtre, "
            "puis demandez du pique."),
        JACK_OF_SPADES, JACK_MOVES },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("L’adversaire a dû piocher pour trouver du pique. Posez votre dame."), 0,
        "QS draw QH QH" },
      MALLETTE_STOPS_WHEN ("rules=booklet specials=off"),
      { DRAW, 0, "draw 7H" },
      { N_ ("C’est un cœur : vous pouvez le poser aussitôt."), 0, "7H" },
      { N_ ("Plus qu’une carte ! Ce sept n’a rien de spécial : seul le valet a un pouvoir, et qui "
            "peut jouer doit jouer.") },
      MALLETTE_STOPS_WHEN ("rules=booklet specials=on"),
      SPECIAL_STOPS,
      { N_ ("Plus qu’une carte : posez-la, et vous aurez gagné."), 0, "7S" },
      { WON },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      SPECIAL_STOPS,
      { N_ ("L’adversaire n’a pas pu répondre par un autre sept, qui vous aurait fait piocher "
            "quatre cartes. Posez votre dernière carte pour gagner."),
        0, "7S" },
      { WON },
      { NULL },
    },
};
