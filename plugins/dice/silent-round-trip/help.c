#include "common/dice/table.h"
#include "silent-round-trip.h"

const MalletteHelpBlock silent_round_trip_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Obtenez dans l’ordre les chiffres de 1 à 6, puis de 6 à 1, avant les "
                          "autres et sans dire un mot.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Un dé, un cornet et, pour chaque joueur, une fiche et un jeton « chut ».")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez le dé une fois. S’il montre le chiffre que vous attendez, encadré "
        "sur votre fiche, vous avancez ; sinon, rien ne se passe.")),
  MALLETTE_PARAGRAPH (
    N_ ("Quand tout le monde a lancé, les jetons s’allument un instant. Si quelqu’un a parlé, "
        "touchez le sien : sa fiche est froissée, il repart de zéro et reçoit une faute. À la "
        "troisième faute, il quitte la partie.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier à finir l’aller et le retour gagne aussitôt. Un joueur resté "
                          "seul en jeu gagne aussi.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Les deux joueurs avaient inscrit 1 et 2, mais le second a crié de joie : "
                        "il doit refaire un 1."),
                    .n_seats = 2,
                    .moves = "1 1 none 2 2 talk:2"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Les grimaces sont permises et font souvent parler les autres.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("On ne signale qu’un bavard par tour de table. L’ordinateur n’entend rien et "
                     "ne dénonce personne.")),
  MALLETTE_ITEM (N_ ("L’exclusion à la troisième faute est notre ajout : sans elle, la partie "
                     "pourrait ne jamais finir.")),
  { 0 },
};

const MalletteLesson silent_round_trip_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("À partir de maintenant, plus un mot ! Lancez le dé : il vous faut un 1."),
        MALLETTE_TARGET_CUP, "1 1" },
      { N_ ("Imaginez que votre voisin vient de parler : touchez son jeton."),
        SILENT_TARGET_TOKEN (1), "talk:2" },
      { N_ ("Sa fiche est froissée. Allez de 1 à 6, puis de 6 à 1, en silence."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
