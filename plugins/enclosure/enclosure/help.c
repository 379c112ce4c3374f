#include "enclosure.h"

const MalletteHelpBlock enclosure_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Posez des tuiles comme des dominos pour enfermer les pions noirs du plateau. Qui ferme un "
        "enclos en prend le pion, et le joueur qui a le plus de pions gagne.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Le plateau a trente-six cases et porte trente-sept pions : un à chaque "
                          "croisement, et un au bout de chaque ligne et de chaque colonne.")),
  MALLETTE_PARAGRAPH (N_ ("Les tuiles ont un nombre de 1 à 9 sur chaque côté, et ne se tournent "
                          "jamais. Il en existe neuf sortes, en cinq exemplaires."),
                      "cards=45"),
  MALLETTE_PARAGRAPH (
    N_ ("Les tuiles ont un nombre de 1 à 9 sur chaque côté, et ne se tournent jamais. Il en existe "
        "neuf sortes, en quatre exemplaires : juste de quoi remplir le plateau."),
    "cards=36"),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit cinq pions. Celui qui jouera en dernier pioche une tuile "
                          "et la pose où il veut.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, vous piochez une tuile, qui rejoint votre réserve à la "
                          "vue de tous. Vous avez alors trois possibilités.")),
  MALLETTE_ITEM (N_ ("Poser une ou plusieurs tuiles. Chacune doit en toucher une autre par un "
                     "côté, et les côtés en contact doivent porter le même nombre.")),
  MALLETTE_ITEM (N_ ("Payer un pion à la banque, pour ne rien poser alors que vous le pourriez.")),
  MALLETTE_ITEM (N_ ("Passer, en déclarant qu’aucune de vos tuiles ne convient.")),
  MALLETTE_PARAGRAPH (N_ (
    "La quatrième tuile posée autour d’un croisement en gagne le pion. La sixième d’une ligne ou "
    "d’une colonne gagne le pion du bout. Une seule tuile peut ainsi en rapporter jusqu’à six.")),
  MALLETTE_HEADING (N_ ("Frapper")),
  MALLETTE_PARAGRAPH (
    N_ ("Quand un joueur passe, ouvrez l’œil. S’il pouvait poser, le premier qui frappe sur la "
        "table reçoit un de ses pions, pose une de ses tuiles à sa place et garde ce qu’elle "
        "rapporte. Frapper à tort coûte un pion, versé à la banque.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ (
    "La pioche épuisée, on continue avec les réserves. La partie s’arrête quand le plateau est "
    "plein, et celui qui a le plus de pions l’emporte. Si tous en ont autant, elle est nulle.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Trois tuiles entourent un pion. Celle du présentoir a un 3 à gauche et un "
                        "9 en bas : elle convient en d4, et gagne ce pion."),
                    .moves = "A1 lay:Ac3 B1 lay:Bd3 G1 lay:Gc4 H1"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ (
    "Évitez de poser la troisième tuile d’un enclos si un adversaire a la quatrième en réserve.")),
  MALLETTE_ITEM (N_ ("Une seule tuile suffit à jouer votre tour : gardez les autres pour fermer "
                     "plusieurs enclos d’affilée.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le livret ne donne ni titre, ni image, ni liste du matériel. Le nom du jeu, le plateau et "
        "les tuiles sont notre reconstitution, faite pour s’accorder avec son texte.")),
  MALLETTE_ITEM (N_ ("L’amende de celui qui frappe à tort est de notre fait. Un joueur sans pion "
                     "ne doit rien, mais ne peut plus payer pour garder ses tuiles.")),
  MALLETTE_ITEM (N_ ("Quand la pioche est vide et que l’on a passé autant de fois qu’il y a de "
                     "joueurs sans rien poser, celui qui peut poser n’a plus le droit de passer.")),
  MALLETTE_ITEM (
    N_ ("Le livret veut aussi que la pioche soit épuisée pour finir. Nous arrêtons dès que le "
        "plateau est plein, car les tuiles restantes ne gagneraient plus rien.")),
  MALLETTE_ITEM (N_ ("Poser est un devoir, mais on peut passer à tort, sans quoi frapper ne "
                     "servirait à rien. Celui qui frappe choisit la tuile et sa case. Le nombre de "
                     "joueurs, celui des tuiles et la pose de la première sont notre choix.")),
  { 0 },
};

const MalletteLesson enclosure_lesson = {
  .start = { .moves = "A1 lay:Ac3 B1" },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Deux tuiles se touchent par un même nombre. La vôtre a un 2 jaune à "
            "gauche, et celle du plateau un 2 jaune à droite : posez-les côte à côte."),
        ENCLOSURE_TARGET_TILE (1), "lay:Bd3 G1 lay:Gc4 H1" },
      { N_ ("Trois tuiles entourent maintenant un pion noir. Fermez l’enclos pour le gagner."),
        ENCLOSURE_TARGET_SQUARE (21), "lay:Hd4 C1 pass" },
      { N_ ("L’adversaire passe, comme si sa tuile n’allait nulle part. Or elle irait "
            "ici : frappez sur la table pour le lui dire !"),
        ENCLOSURE_TARGET_SQUARE (16), "knock:1" },
      { N_ ("Il vous paie un pion, et c’est vous qui posez sa tuile."), ENCLOSURE_TARGET_TILE (2),
        "lay:Ce3 D1" },
      { N_ ("Pour garder une tuile qui pourrait se poser, on ne passe donc pas : on "
            "paie un pion. Essayez."),
        0, "buy" },
      { N_ ("Les lignes et les colonnes complètes rapportent aussi un pion. Quand le plateau sera "
            "plein, le plus riche gagnera."),
        ENCLOSURE_TARGET_PAWNS (0) },
      { NULL },
    },
};
