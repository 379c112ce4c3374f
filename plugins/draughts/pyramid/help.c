#include "draughts/common/plugin.h"

const MalletteHelpBlock draughts_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Soyez le premier à rebâtir votre pyramide de dix pions à la place de "
                          "celle de l’adversaire. Rien ne se prend.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("Sur les cases foncées, chacun dispose dix pions en rangs de quatre, trois, deux et un. "
        "Les blancs partent de la huitième rangée, les noirs de la première.")),
  MALLETTE_DIAGRAM (N_ ("La position de départ."), .n_seats = 2),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Les blancs commencent. À votre tour, avancez un pion en diagonale, de "
                          "l’une de ces deux façons. Aucun pion ne recule jamais.")),
  MALLETTE_ITEM (N_ ("Un pas, jusqu’à la case foncée voisine si elle est libre.")),
  MALLETTE_ITEM (N_ ("Un saut par-dessus un pion voisin, ami ou adverse, jusqu’à la case libre "
                     "juste derrière. Vous pouvez enchaîner les sauts en zigzag, et vous arrêter "
                     "quand vous voulez. Les pions sautés restent en place.")),
  MALLETTE_PARAGRAPH (
    N_ ("Sauter n’est jamais obligatoire. On ne passe son tour que si aucun pion ne peut bouger.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("La première pyramide achevée gagne. Si plus personne ne peut jouer avant cela, celui qui "
        "a le plus de pions en place l’emporte ; à égalité, la partie est nulle.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le pion blanc e7 a sauté son voisin f6, puis le pion noir f4 : quatre "
                        "rangées en un seul coup."),
                    .position = "W:Wb8,d8,f8,h8,c5,e7,g7,d6,f6,e5:Ba1,c1,e1,g1,b2,d2,f2,c3,f4,d4",
                    .moves = "e7-g5-e3"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Remplissez la base d’abord, et gardez pour le sommet un pion resté en "
                     "arrière : celui qui l’a dépassé n’y reviendra pas.")),
  MALLETTE_ITEM (
    N_ ("Ne vous hâtez pas trop. Tant que l’adversaire occupe votre arrivée, il vous faut quand "
        "même jouer : gardez des pas en réserve, ou vos pions iront se perdre sur les côtés.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne dit pas qui commence : ce sont les blancs, et les noirs n’ont "
                     "pas de dernier coup pour égaliser.")),
  MALLETTE_ITEM (N_ ("Un pion peut rester coincé hors de la pyramide. Le livret n’en dit rien : la "
                     "pyramide la plus complète gagne.")),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Vos pions doivent traverser le damier. Avancez celui-ci d’un pas, en b6."),
    DRAUGHTS_TARGET_AT ('c', 7), "c7-b6 e3-f4" },
  { N_ ("On saute par-dessus ses pions comme par-dessus ceux de l’adversaire. Menez celui-ci en "
        "e3, en deux sauts."),
    DRAUGHTS_TARGET_AT ('e', 7), "e7-c5-e3" },
  { N_ ("Remplissez les dix cases étoilées. Attention : un pion ne revient jamais en arrière.") },
  { NULL },
};

const MalletteLesson draughts_lesson = { .stops = stops };
