#include "cards/common/cloth.h"
#include "loulou.h"

const MalletteHelpBlock loulou_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Prenez le plus de cartes possible en repérant avant les autres celles "
                          "qui ont la valeur de la vôtre.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("Les 32 cartes sont partagées en tas égaux, face cachée. Personne ne regarde le sien.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Au signal, tout le monde retourne sa première carte. Si celle d’un adversaire a la même "
        "valeur que la vôtre, tapez dessus avant qu’il ne tape sur la vôtre : elle est à vous. "
        "Tant que votre carte est là, vous pouvez en prendre d’autres.")),
  MALLETTE_PARAGRAPH (N_ ("Deux joueurs qui tapent ensemble gardent chacun leur carte. Qui tape à "
                          "tort ne peut plus taper, ni à ce tour ni au suivant.")),
  MALLETTE_PARAGRAPH (
    N_ ("Pour taper, touchez la carte ou pressez la touche qu’elle porte. À plusieurs sur le même "
        "écran, chacun a sous sa carte un bouton et une touche par adversaire.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Une donne finit quand les tas sont épuisés. Après la dernière, celui "
                          "qui a pris le plus de cartes gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Deux rois ! Tapez sur le roi de pique avant que son propriétaire ne tape "
                        "sur le vôtre. Le joueur au neuf ne doit pas bouger."),
                    .n_seats = 3,
                    .moves = "KH 9C KS"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Lisez d’abord votre carte, puis cherchez seulement sa valeur : les couleurs "
                     "ne comptent pas.")),
  MALLETTE_ITEM (N_ ("Si le jeu va trop vite, les préférences permettent de ralentir la course, ou "
                     "de la supprimer.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un joueur pénalisé retourne quand même sa carte, et on peut la lui prendre. "
                     "Les cartes que personne ne prend sont écartées.")),
  MALLETTE_ITEM (N_ ("Le livret ne désigne pas de gagnant : nous comptons les cartes prises, et "
                     "chaque tas ne sert qu’une fois. C’est le jeu qui donne le signal.")),
  { 0 },
};

const MalletteLesson loulou_lesson = {
  .start = { .n_seats = 2, .options = "deals=1", .moves = "KH KS" },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Vous avez tous deux retourné un roi. Tapez sur celui de l’adversaire !"),
        MALLETTE_CARDS_FIRST_SEAT + 1, "slap:1-2 9D 7C" },
      { N_ ("Un neuf contre un sept : les valeurs sont différentes, il ne faut pas "
            "bouger."),
        0, "none 8H 8C" },
      { N_ ("Deux huit, et la couleur ne compte pas. Tapez !"), MALLETTE_CARDS_FIRST_SEAT + 1,
        "slap:1-2" },
      { N_ ("Deux prises ! Ne tapez que si les valeurs sont égales : une erreur vous prive du tour "
            "suivant.") },
      { NULL },
    },
};
