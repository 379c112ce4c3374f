#include "cards/common/cloth.h"
#include "dog.h"

const MalletteHelpBlock dog_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Videz votre main au plus vite. Le dernier à tenir des cartes est le "
                          "chien, et paie tous les autres.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Les 32 cartes sont distribuées. Qui a le huit de pique commence en le "
                          "posant, et le couvre d’une autre carte.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ (
    "À votre tour, posez deux cartes : d’abord une de la couleur que montre le tas, puis celle que "
    "vous voulez. C’est la seconde que votre voisin devra suivre. Les valeurs ne comptent pas.")),
  MALLETTE_PARAGRAPH (
    N_ ("Si vous n’avez pas la couleur, ramassez la carte du dessus, et votre tour est fini. Le "
        "huit de pique reste toujours sur la table : s’il est seul, passez.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("On est classé dans l’ordre où l’on se défait de ses cartes. Le chien paie un point à "
        "l’avant-dernier, deux au précédent, et ainsi de suite : à cinq, cela lui coûte dix "
        "points. Après la dernière donne, le plus grand total gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("L’adversaire a fourni à cœur avec le roi, puis imposé le neuf de trèfle. "
                        "Posez un trèfle, puis n’importe quelle carte."),
                    .n_seats = 2,
                    .moves = MALLETTE_CARDS_RUNS_DEAL "8S AH KH 9C"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Gardez une carte de chaque couleur aussi longtemps que possible.")),
  MALLETTE_ITEM (N_ ("Un voisin qui ramasse n’a plus, dans cette couleur, que la carte ramassée. "
                     "Dès qu’il l’a rejouée, revenez-y.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("On ne ramasse qu’une carte, et l’on peut finir sur la première carte de son tour.")),
  MALLETTE_ITEM (N_ ("Le barème est le nôtre. Après deux cents tours, les joueurs encore en lice "
                     "sont classés par leur nombre de cartes.")),
  MALLETTE_ITEM (
    N_ ("Toutes les cartes étant distribuées, le tas où le livret fait ramasser ne peut être que "
        "celui des cartes jouées. À trois ou à cinq, les mains sont inégales.")),
  { 0 },
};

const MalletteLesson dog_lesson = {
  .start = { .n_seats = 2, .moves = MALLETTE_CARDS_RUNS_DEAL },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("À chaque tour, on pose deux cartes. Qui a le huit de pique commence par "
            "lui : c’est vous."),
        MALLETTE_TARGET_CARD (DOG_FIRST_CARD), "8S" },
      { N_ ("La seconde carte est libre, et fixe la couleur à suivre. Posez l’as de cœur."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_ACE, MALLETTE_HEARTS)), "AH KH 9C" },
      { N_ ("L’adversaire a suivi à cœur, puis posé un trèfle. Votre première carte "
            "doit donc être un trèfle."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_SEVEN, MALLETTE_CLUBS)), "7C" },
      { N_ ("Avançons de quelques tours."), 0, "... TS KS 8H TH QS JS 7S" },
      { N_ ("Le tas montre un pique, et vous n’en avez plus : ramassez la carte du "
            "dessus."),
        0, "take" },
      { N_ ("Votre tour est fini. Ne soyez pas le dernier à tenir des cartes !") },
      { NULL },
    },
};
