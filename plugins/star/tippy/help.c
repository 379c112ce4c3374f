#include "star/common/board.h"
#include "tippy.h"

const MalletteHelpBlock tippy_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Qui perd gagne : forcez les autres à encercler vos billes, pour en garder moins qu’eux."),
    "winner=fewest"),
  MALLETTE_PARAGRAPH (N_ ("Encerclez les billes adverses, pour en garder plus que les autres."),
                      "winner=most"),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("L’étoile de 121 trous, vide au départ, et quinze billes par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun son tour, posez une bille dans un trou libre, jusqu’à la dernière. Ensuite, à "
        "votre tour, glissez une bille dans un trou voisin libre, sans sauter.")),
  MALLETTE_ITEM (
    N_ ("Votre bille encercle une bille adverse voisine si celle-ci n’a plus aucun trou libre "
        "autour d’elle. Toutes les couleurs, et le bord de l’étoile, aident à l’enfermer.")),
  MALLETTE_ITEM (N_ ("Si vous pouvez encercler, vous le devez. Vous retirez alors une des billes "
                     "encerclées, et une seule.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La partie s’arrête après trente coups sans prise, quand un joueur n’a "
                          "plus de bille, ou quand il en reste moins de trois en tout.")),
  MALLETTE_PARAGRAPH (N_ ("Celui qui a le moins de billes sur l’étoile gagne."), "winner=fewest"),
  MALLETTE_PARAGRAPH (N_ ("Celui qui a le plus de billes sur l’étoile gagne."), "winner=most"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Tout en haut, la bille de la pointe n’a plus qu’un trou libre. Une fois la pose finie, la "
        "bille adverse de la troisième rangée devra le boucher, et la prendre."),
    2,
    .moves = "put:b1 put:a1 put:c3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Les pointes et les bords, où une bille a peu de voisins, sont les meilleurs pièges.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("On ne prend rien pendant la pose. Une bille déjà enfermée ne tombe que si un "
                     "coup adverse l’encercle à nouveau.")),
  MALLETTE_ITEM (N_ ("Le livret se contredit : il demande de chercher à encercler, mais fait "
                     "gagner celui qui a le moins de billes. Nous le suivons à la lettre par "
                     "défaut, et une option donne l’autre lecture.")),
  MALLETTE_ITEM (N_ ("C’est nous qui rendons la prise obligatoire : si le moins de billes gagne, "
                     "personne ne prendrait de son plein gré.")),
  MALLETTE_ITEM (N_ ("Le livret finit la partie quand on ne peut plus encercler : l’arrêt après "
                     "trente coups sans prise est notre façon d’en juger. La pose libre, l’absence "
                     "de saut et l’enfermement par toutes les couleurs sont aussi notre lecture.")),
  { 0 },
};

const MalletteLesson tippy_lesson = {
  .start = { 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Chacun pose d’abord ses billes, une à une, dans les trous libres. Posez "
            "la première tout en haut."),
        0, "put:b1 put:a1" },
      { N_ ("Une fois toutes posées, les billes glissent vers un trou voisin. "
            "Allons-y directement."),
        0,
        "... put:c3 put:i1 put:q1 put:i3 put:o2 put:i5 put:m1 put:i7 put:m3 "
        "put:i9 put:m5 put:g1 put:m7 put:g3 put:m9 put:g5 put:m11 put:g7 put:m13 "
        "put:g9 put:k2 put:g11 put:k4 put:e2 put:k6 put:e12 put:k8 put:e7" },
      { N_ ("Toutes les billes sont posées. Celle du sommet n’a plus qu’un trou libre : bouchez-le "
            "avec votre bille de la troisième rangée."),
        STAR_TARGET_HOLE (STAR_CELL (-8, 4)), "c3-b2" },
      { N_ ("Sans trou libre autour d’elle, elle est encerclée : prenez-la."),
        STAR_TARGET_HOLE (STAR_CELL (-8, 4)), "take:a1" },
      MALLETTE_STOPS_WHEN ("winner=fewest"),
      { N_ ("Encercler est obligatoire. Le moins de billes gagne : offrez donc les vôtres !") },
      MALLETTE_STOPS_WHEN ("winner=most"),
      { N_ ("Encercler est obligatoire. Le plus de billes gagne : protégez donc les vôtres !") },
      { NULL },
    },
};
