#include "common/dice/table.h"
#include "famous-seven.h"

const MalletteHelpBlock famous_seven_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ne soyez pas le premier à perdre tous vos ballons.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Deux dés, un cornet et, pour chaque joueur, les nombres de 2 à 12, sauf "
                          "le 7, sur dix ballons. Un nombre rayé, c’est un ballon qui éclate.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Lancez les deux dés. Tant que le lancer vous fait rayer vos propres "
                          "nombres, vous devez rejouer.")),
  MALLETTE_ITEM (N_ ("Si vous avez encore ce total, rayez-le.")),
  MALLETTE_ITEM (
    N_ ("Si c’est un 7, rayez vos sept plus petits nombres, ou tous s’il vous en reste moins.")),
  MALLETTE_ITEM (N_ ("Si vous l’avez déjà rayé, il passe au premier des joueurs suivants qui l’a "
                     "encore : c’est lui qui le raye. Le cornet va alors à votre voisin.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur dont le dernier nombre est rayé perd aussitôt, et tous les autres gagnent.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le premier joueur raye son 5, puis fait 7 : il ne lui reste que le 11 et "
                        "le 12. Il refait 5, que son voisin doit rayer."),
                    .n_seats = 2,
                    .moves = "2 3 3 4 1 4"),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Un nombre que plus personne n’a reste sans effet, et le cornet passe quand même.")),
  MALLETTE_ITEM (N_ ("Le livret traite de prime le nombre passé au voisin, mais fait perdre le "
                     "premier qui a tout rayé : nous gardons cette fin. Un 7 raye à partir du plus "
                     "petit nombre restant, et fait rejouer.")),
  { 0 },
};

const MalletteLesson famous_seven_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le total des dés fait éclater votre ballon qui porte ce nombre, et vous "
            "oblige à relancer. Lancez les dés."),
        MALLETTE_TARGET_CUP, "2 3 1 4" },
      { N_ ("Vous avez perdu votre 5, puis refait 5 : cette fois, c’est votre voisin qui perd le "
            "sien."),
        MALLETTE_DICE_TARGET_SEAT (1), "3 4 2 3" },
      { N_ ("Un 7 lui a coûté sept ballons d’un coup ! Le premier qui n’en a plus a perdu."),
        MALLETTE_DICE_TARGET_SEAT (1) },
      { NULL },
    },
};
