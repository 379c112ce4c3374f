#include "cameroon-skat.h"
#include "cards/common/cloth.h"

#define DEAL "KH 7C KS 8D 9C AH "

const MalletteHelpBlock cameroon_skat_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Finissez avec plus de jetons que les autres. Malgré son nom, ce jeu de "
                          "pur hasard n’a rien du skat.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun part avec 50 jetons, et peut en emprunter."), "version!=1"),
  MALLETTE_PARAGRAPH (N_ ("Le donneur tient la banque. Il pose trois cartes visibles devant chacun "
                          "des autres joueurs, et garde le reste des 32 en talon.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("La banque retourne le talon carte par carte. Toute carte de même valeur posée devant un "
        "joueur déclenche un paiement, dans le sens de la flèche.")),
  MALLETTE_ITEM (N_ ("Au début, les joueurs paient : chacun 1 jeton la première fois, 2 la "
                     "deuxième, 3 la troisième.")),
  MALLETTE_ITEM (
    N_ ("Dès qu’un joueur a payé 3, c’est la banque qui paie : 2, puis 3, puis 4 jetons, à qui que "
        "ce soit. La flèche se retourne alors, et tous les comptes repartent du début.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Quand le talon est vide, la banque passe à gauche. Une fois que chacun "
                          "l’a tenue le nombre de fois convenu, le meilleur compte gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("La banque retourne un roi, et vous en avez deux : vous payez 1, puis 2. "
                        "Votre prochain paiement, de 3, retournera la flèche."),
                    .n_seats = 3,
                    .moves = DEAL "KD"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Les trois pastilles près d’un nom montrent ce que ce joueur a déjà payé, et "
                     "ce qu’il paiera ensuite.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("La banque ne prend pas de cartes. On paie en partant de sa gauche, et la "
                     "flèche peut tourner entre deux paiements dus à la même carte.")),
  MALLETTE_ITEM (N_ ("Chaque joueur a son propre compte, mais la banque n’en a qu’un pour tous. "
                     "Deux cartes de la valeur retournée paient deux fois.")),
  { 0 },
};

const MalletteLesson cameroon_skat_lesson = {
  .start = { .n_seats = 3, .moves = DEAL },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Un joueur, la banque, retourne le paquet carte par carte. Si elle a la "
            "valeur d’une des vôtres, vous payez. Guettez les rois et les neuf."),
        MALLETTE_CARDS_STOCK, "KD" },
      { N_ ("Deux rois : vous avez payé 1, puis 2. Au troisième paiement, la flèche tourne."),
        MALLETTE_CARDS_OWN, "9D" },
      { N_ ("C’est maintenant la banque qui paie, trois fois de suite. Avançons "
            "jusqu’à ce qu’elle vous revienne."),
        0,
        "... AS 8H TC TS TD 7D TH QS AD 7S 9H KC JH QC 9S AC JC QH JS QD 8S 7H 8C "
        "JD QH AS 9H TC JS 7H" },
      { N_ ("Vous tenez la banque : retournez une carte du paquet."), 0, "7C" },
      { N_ ("Un sept : le joueur qui en a un vous paie. Continuez jusqu’au bout du "
            "paquet.") },
      { NULL },
    },
};
