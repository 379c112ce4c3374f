#include "draughts/common/plugin.h"

const MalletteHelpBlock draughts_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Soyez le premier à installer vos neuf pions sur les cases de départ de "
                          "l’adversaire. C’est une course : rien ne se prend.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Le damier est posé en losange, un coin foncé devant chaque joueur. "
                          "Chacun y range neuf pions, en rangs de un, trois et cinq.")),
  MALLETTE_DIAGRAM (N_ ("La position de départ."), .n_seats = 2),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Les blancs commencent. À votre tour, déplacez un pion vers l’avant, la gauche ou la "
        "droite, jamais vers l’arrière, de l’une de ces deux façons.")),
  MALLETTE_ITEM (N_ ("Un pas, jusqu’à la case foncée voisine si elle est libre.")),
  MALLETTE_ITEM (N_ ("Un saut par-dessus un pion adverse voisin, jusqu’à la case libre juste "
                     "derrière. Vous pouvez enchaîner les sauts en changeant de direction, et vous "
                     "arrêter quand vous voulez. Les pions sautés restent en place.")),
  MALLETTE_PARAGRAPH (
    N_ ("Sauter n’est jamais obligatoire. On ne passe son tour que si aucun pion ne peut bouger.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Le premier dont les neuf pions sont arrivés gagne. Si chacun joue dix coups de suite sans "
        "qu’aucun "
        "pion avance, ou si plus personne ne peut jouer, chacun additionne les rangs atteints par "
        "ses pions, de 0 dans son coin à 7 dans le coin opposé. Le plus fort total gagne ; à "
        "égalité, la partie est nulle.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le pion blanc a sauté en avant de c3 en e5, puis de côté jusqu’en g3. Les "
                        "deux pions noirs restent sur le damier."),
                    .position = "W:Wa1,a3,b2,c1,a5,b4,c3,d2,e1:Bh8,f8,g7,h6,d8,e7,d4,f4,h4",
                    .moves = "c3-e5-g3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Un saut en avant vaut deux pas. Avancez vos pions l’un derrière l’autre, "
                     "pour ne pas servir de tremplin.")),
  MALLETTE_ITEM (
    N_ ("Chaque pas de côté est un tour perdu : évitez les bords, d’où il faudra revenir.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne dit pas qui commence : ce sont les blancs, et les noirs n’ont "
                     "pas de dernier coup pour égaliser.")),
  MALLETTE_ITEM (
    N_ ("Le décompte des rangs empêche de bloquer la partie en laissant un pion chez soi.")),
  MALLETTE_ITEM (N_ ("L’avant et les côtés s’entendent sur le damier tourné. Les sauts suivent les "
                     "mêmes directions que les pas.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Vos pions doivent gagner le coin d’en face. Avancez celui-ci d’un pas, tout droit."),
    DRAUGHTS_TARGET_AT ('c', 3), "c3-d4 f6-e5" },
  { N_ ("Un pion adverse sert de tremplin. Sautez-le : il reste en place, et vous voilà à "
        "l’arrivée."),
    DRAUGHTS_TARGET_AT ('d', 4), "d4-f6 e7-d6" },
  { N_ ("Un pion peut aussi se décaler. Jouez celui-ci de côté, en c3."),
    DRAUGHTS_TARGET_AT ('b', 4), "b4-c3" },
  { N_ ("Remplissez les neuf cases étoilées avant que les noirs n’occupent les vôtres.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .stops = stops };
