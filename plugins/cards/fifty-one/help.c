#include "cards/common/cloth.h"
#include "fifty-one.h"

#define DEAL "8H AS 9C 7C TD JC QS QC JH KC KH "

const MalletteHelpBlock fifty_one_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Toutes les cartes jouées s’additionnent. Ne soyez pas celui qui porte le total à 51.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit cinq cartes d’un jeu de 32. Une autre est retournée : sa "
                          "valeur est le premier total. Le donneur commence.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, vous piochez une carte, tant qu’il en reste, puis vous en "
                          "jouez une et annoncez le nouveau total.")),
  MALLETTE_PARAGRAPH (N_ ("L’as vaut 1, le valet 2, la dame 3, le roi 4 et le huit 8. Le neuf ne "
                          "vaut rien, et le dix retire 1.")),
  MALLETTE_PARAGRAPH (N_ ("Le sept vaut 1."), "seven=1"),
  MALLETTE_PARAGRAPH (N_ ("Le sept vaut 7."), "seven=7"),
  MALLETTE_PARAGRAPH (
    N_ ("Le sept vaut 1 ou 7, au choix de qui le joue. Retourné au début, il vaut 1."),
    "seven=either"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Qui atteint ou dépasse 51 perd un point, et la donne s’arrête. Après la "
                          "dernière donne, ceux qui ont le moins perdu gagnent.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le roi retourné fait 4, et l’as de l’adversaire 5. Votre dix ramènerait "
                        "le total à 4, mais il servira mieux plus tard : jouez le huit."),
                    .n_seats = 2,
                    .moves = DEAL "7D AS KD"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Jouez d’abord vos grosses cartes, et gardez les neuf et les dix pour le "
                     "moment où le total frôle 50.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret donne 1 au sept, peut-être par erreur : une option propose les "
                     "autres lectures. Le talon n’est jamais refait.")),
  MALLETTE_ITEM (N_ ("Une phrase du livret semble ajouter au total la carte piochée. Ici, chacun "
                     "fait comme le donneur : il pioche, puis choisit.")),
  { 0 },
};

const MalletteLesson fifty_one_lesson = {
  .start = { .n_seats = 2, .moves = DEAL "7D AS KD" },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le total est de 5, et 51 est encore loin. Profitez-en pour jouer votre huit."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_EIGHT, MALLETTE_HEARTS)), "8H 8C 8C AD" },
      { N_ ("La règle de bois rappelle ce que vaut chaque carte. Le roi ajoute 4."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_KING, MALLETTE_DIAMONDS)), "KD" },
      { N_ ("Gardez le neuf et le dix pour la fin : ils ne font pas monter le total.") },
      { NULL },
    },
};
