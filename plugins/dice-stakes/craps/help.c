#include "dice-stakes/common/help.h"
#include "craps.h"

#define STAKE N_ ("Misez trois jetons, puis lancez.")

const MalletteHelpBlock craps_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Gagnez les jetons des autres en sortant le bon total avant le mauvais.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Deux dés, un tapis numéroté de 2 à 12 et 20 jetons par joueur. Chaque "
                          "case rappelle de combien de façons, sur 36, son total peut sortir.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Chacun mène à son tour. Le meneur annonce un total, mise un, deux ou "
                          "trois jetons, puis lance. Si le total annoncé sort aussitôt, il gagne."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Tout autre total devient son point. Il relance alors jusqu’à refaire ce "
                          "point, et il gagne, ou jusqu’à sortir le total annoncé, et il perd."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Chacun mène à son tour. Le meneur mise un, deux ou trois jetons, puis "
                          "lance. Avec 7 ou 11, il gagne aussitôt ; avec 2, 3 ou 12, il perd."),
                      "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Tout autre total devient son point. Il relance alors jusqu’à refaire ce "
                          "point, et il gagne, ou jusqu’à sortir un 7, et il perd."),
                      "rules=standard"),
  MALLETTE_PARAGRAPH (
    N_ ("Si le meneur gagne, chaque adversaire lui verse la mise ; s’il perd, il la verse à "
        "chacun. Son voisin mène ensuite, et la manche s’achève quand tous ont mené.")),
  MALLETTE_STAKES_HELP_END (1, 2, 3),
  MALLETTE_PARAGRAPH (N_ (
    "Après la dernière manche, le plus gros tas de jetons gagne ; les ex æquo gagnent ensemble.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier lancer a fait 5 : c’est le point. Le 9 ne change rien. Un "
                        "nouveau 5 gagnerait, un 7 perdrait."),
                    .options = "rules=standard",
                    .moves = "stake:2 2 3 4 5"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Annoncez 2 ou 12 : un total rare gagne peu d’entrée, mais il ne vient "
                     "presque jamais vous faire perdre."),
                 "rules=booklet"),
  MALLETTE_ITEM (N_ ("Le meneur gagne un peu moins d’une fois sur deux : ne misez gros que pour "
                     "rattraper les autres."),
                 "rules=standard"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le point ne change plus jusqu’à la fin du tour, et la main passe même après un gain.")),
  MALLETTE_ITEM (N_ ("Qui n’a plus de jetons en emprunte à la boîte, et continue : ces jetons sont "
                     "rouges et comptent en moins.")),
  MALLETTE_ITEM (N_ ("Les vingt jetons, les trois mises et l’emprunt sont notre choix. Le meneur "
                     "parie contre chaque adversaire séparément.")),
  { 0 },
};

const MalletteLesson craps_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Vous menez : c’est vous qui lancez. Annoncez d’abord un total. S’il sort "
            "aussitôt, vous gagnez ; plus tard, il fait perdre. Touchez le 2, qui "
            "est rare."),
        CRAPS_TARGET_TOTAL (2), "call:2" },
      { STAKE, MALLETTE_STAKES_TARGET_STAKE (3), "stake:3 3 5" },
      { N_ ("Vous avez fait 8 : ce total devient votre point. Relancez pour le "
            "refaire avant de sortir un 2."),
        CRAPS_TARGET_TOTAL (8), "4 4" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Vous menez : c’est vous qui lancez. Au premier lancer, 7 et 11 gagnent, tandis que 2, "
            "3 et 12 perdent.") },
      { STAKE, MALLETTE_STAKES_TARGET_STAKE (3), "stake:3 3 5" },
      { N_ ("Vous avez fait 8 : ce total devient votre point. Relancez pour le refaire avant de "
            "sortir un 7."),
        CRAPS_TARGET_TOTAL (8), "4 4" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Gagné ! À votre adversaire de mener."), MALLETTE_DICE_TARGET_SEAT (0) },
      { NULL },
    },
};
