#include "famous-seven.h"

const MalletteHelpBlock famous_seven_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Ne soyez pas le premier à rayer tous vos nombres.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Deux dés, un cornet et, pour chaque joueur, les nombres de 2 à 12, sans le 7.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Lancez les deux dés. Rayer est obligatoire, et vous force à rejouer.")),
  MALLETTE_ITEM (N_ ("Si le total est encore sur votre fiche, rayez-le.")),
  MALLETTE_ITEM (
    N_ ("Si c’est un 7, rayez vos sept plus petits nombres, ou tous s’il vous en reste moins.")),
  MALLETTE_ITEM (N_ ("Si vous l’avez déjà rayé, il passe au premier des joueurs suivants qui l’a "
                     "encore, et qui doit le rayer. Le cornet va alors à votre voisin.")),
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
  { 0 },
};

const MalletteLesson famous_seven_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Ici, rayer est mauvais signe. Lancez les dés."), 0, "2 3" },
      { N_ ("Vous perdez votre 5, et vous devez rejouer."), 0, "1 4" },
      { N_ ("Vous n’aviez plus de 5 : c’est votre voisin qui raye le sien."), 0, "3 4" },
      { N_ ("Un 7 lui coûte sept nombres d’un coup ! Le premier à tout rayer perd.") },
      { NULL },
    },
};
