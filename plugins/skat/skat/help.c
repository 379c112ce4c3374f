#include "view.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Un joueur affronte seul les deux autres. Il gagne si les cartes qu’il "
                          "ramasse valent au moins 61 points sur 120, et le meilleur total "
                          "l’emporte à la fin.")),
  MALLETTE_PARAGRAPH (N_ (
    "À chaque donne, des enchères désignent le déclarant, qui choisit l’atout et joue seul contre "
    "deux défenseurs. Il lui faut 61 des 120 points que contiennent les cartes. S’il gagne, il "
    "marque la valeur de son jeu ; s’il perd, elle lui est retirée, en général deux fois.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("On joue avec 32 cartes. L’as vaut 11 points, le dix 10, le roi 4, la "
                          "dame 3 et le valet 2 ; les neuf, huit et sept ne valent rien. Ce sont "
                          "ces points qui font gagner, pas le nombre de plis.")),
  MALLETTE_PARAGRAPH (N_ ("Le déclarant a le choix entre trois sortes de jeux.")),
  MALLETTE_ITEM (N_ (
    "À la couleur, il y a onze atouts. Les quatre valets sont les plus forts, dans l’ordre trèfle, "
    "pique, cœur, carreau. Viennent ensuite l’as, le dix, le roi, la dame, le neuf, le huit et le "
    "sept de la couleur choisie. Les autres couleurs suivent ce même ordre, de l’as au sept.")),
  MALLETTE_ITEM (N_ ("Au grand, les quatre valets sont les seuls atouts.")),
  MALLETTE_ITEM (
    N_ ("Au nul, il n’y a ni atout ni points : le déclarant s’engage à ne faire aucun pli. Les "
        "cartes reprennent leur ordre ordinaire : as, roi, dame, valet, dix, neuf, huit, sept.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("Trois joueurs reçoivent dix cartes. Les deux qui restent, face cachée, forment le skat. À "
        "partir de la gauche du donneur, on appelle ces joueurs première, deuxième et dernière "
        "main. À quatre, le donneur ne joue pas la donne.")),
  MALLETTE_HEADING (N_ ("La valeur d’un jeu")),
  MALLETTE_PARAGRAPH (N_ (
    "Pour enchérir, il faut savoir ce que vaut sa main. Chaque jeu a une base : carreau 9, cœur "
    "10, pique 11, trèfle 12, grand 24. On la multiplie par un nombre qui dépend des matadors.")),
  MALLETTE_PARAGRAPH (
    N_ ("Les matadors sont les plus forts atouts, comptés à partir du valet de trèfle. Si vous "
        "l’avez, comptez combien vous en tenez à la suite : vous jouez « avec » un, deux, trois… "
        "Sinon, comptez combien il vous en manque à la suite : vous jouez « sans ». Avec ou sans, "
        "cela revient au même. Ajoutez un pour le jeu, et multipliez.")),
  MALLETTE_DIAGRAM (
    N_ ("Les valets de trèfle et de pique, mais pas celui de cœur : avec 2, jeu 3. À pique, cette "
        "main vaut 3 fois 11, soit 33. Vous pouvez enchérir jusque-là."),
    .moves = SKAT_EXAMPLE_DEAL),
  MALLETTE_PARAGRAPH (
    N_ ("D’autres circonstances augmentent le multiplicateur, d’un cran chacune.")),
  MALLETTE_ITEM (N_ ("À la main : le déclarant n’a pas pris le skat.")),
  MALLETTE_ITEM (N_ ("Schneider : un des camps a 90 points ou plus.")),
  MALLETTE_ITEM (N_ ("Schwarz : un des camps a fait tous les plis.")),
  MALLETTE_ITEM (N_ ("À la main seulement, on peut annoncer schneider, annoncer schwarz, ou jouer "
                     "ouvert, c’est-à-dire annoncer schwarz et montrer ses cartes. Chaque annonce "
                     "contient les précédentes, et il faut la tenir pour gagner.")),
  MALLETTE_PARAGRAPH (N_ ("À la main, un schwarz compte toujours comme si le schneider avait été "
                          "annoncé. Le grand ouvert a pour base 36."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Le nul a une valeur fixe : 23, ou 35 à la main. Le nul ouvert, joué "
                          "cartes sur table, vaut 46, ou 59 à la main.")),
  MALLETTE_HEADING (N_ ("Les enchères")),
  MALLETTE_PARAGRAPH (
    N_ ("On enchérit avec des valeurs de jeux possibles, sans dire à quel jeu l’on pense : 18, 20, "
        "22, 23, 24, 27, 30, 33, 35, 36, 40… Les enchères se font en deux duels : l’un annonce, "
        "l’autre répond « oui » pour tenir la même valeur, jusqu’à ce que l’un des deux passe.")),
  MALLETTE_PARAGRAPH (
    N_ ("La première main ouvre à 18, ou passe. La deuxième main lui annonce alors les valeurs une "
        "à une, sans en sauter. Puis la dernière main défie de même la personne restée en lice. "
        "Tant que rien n’a été annoncé, qui passe laisse à la personne suivante le soin d’ouvrir. "
        "À quatre, la dernière main parle avant la deuxième."),
    "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("La deuxième main annonce à la première, puis la dernière main annonce à "
                          "la personne restée en lice. On peut sauter des valeurs. Si les deux "
                          "autres passent d’emblée, la première main peut jouer à 18."),
                      "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("La dernière personne en lice devient déclarant. Si tous passent, la "
                          "donne compte sans être jouée."),
                      "ramsch=no"),
  MALLETTE_PARAGRAPH (
    N_ (
      "La dernière personne en lice devient déclarant. Si tous passent, on joue un ramsch : chacun "
      "pour soi, avec les valets pour seuls atouts. Le skat va à qui fait le dernier pli."),
    "ramsch=yes"),
  MALLETTE_HEADING (N_ ("Le skat")),
  MALLETTE_PARAGRAPH (
    N_ ("Le déclarant prend le skat, puis écarte deux de ses douze cartes ; ou bien il le laisse, "
        "et joue à la main. Dans les deux cas, les points des deux cartes de côté sont à lui. Il "
        "nomme ensuite son jeu, qui doit valoir au moins son enchère.")),
  MALLETTE_DIAGRAM (
    N_ ("Le dix de carreau, sans son as, risquait d’être pris : écarté, il rapporte dix points "
        "sûrs. Écartez aussi le huit, et vous pourrez couper carreau."),
    .moves = SKAT_EXAMPLE_AUCTION "take discard:TD"),
  MALLETTE_PARAGRAPH (N_ ("Attention : le skat compte pour les matadors, même à la main. Un valet "
                          "qui s’y trouve peut changer un « sans 3 » en « avec 1 ».")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("La première main entame, quel que soit le déclarant. Il faut fournir la couleur "
        "demandée ; sinon, on coupe ou l’on se défausse, à son gré. Rien n’oblige à monter. Le "
        "plus fort atout, ou à défaut la plus forte carte de la couleur demandée, remporte le pli. "
        "Qui l’a gagné entame le suivant.")),
  MALLETTE_PARAGRAPH (N_ ("Sauf au nul, un valet est un atout et rien d’autre. Si l’on demande du "
                          "cœur, le valet de cœur n’en est pas un, à moins que cœur ne soit "
                          "l’atout ; et qui entame d’un valet demande de l’atout.")),
  MALLETTE_PARAGRAPH (
    N_ ("Avant de jouer sa première carte, un défenseur peut dire « kontra » : la donne compte "
        "double, gagnée ou perdue. Le déclarant peut répondre « re », et elle compte quadruple. "
        "Cela n’aide pas à atteindre l’enchère."),
    "kontra=yes"),
  MALLETTE_PARAGRAPH (
    N_ (
      "Quand il a le choix entre plusieurs cartes, le déclarant peut réclamer le reste de la donne "
      "en montrant son jeu. Si un défenseur refuse, on continue, et ces cartes restent visibles."),
    "claims=yes"),
  MALLETTE_PARAGRAPH (
    N_ ("On peut de même céder le reste : le déclarant en décide seul, un défenseur avec l’accord "
        "de son partenaire. Les plis déjà faits restent acquis. Le déclarant qui cède avant la fin "
        "du premier pli n’est compté ni schneider ni schwarz."),
    "claims=yes"),
  MALLETTE_HEADING (N_ ("La marque")),
  MALLETTE_PARAGRAPH (N_ ("La valeur du jeu ne compte que pour le déclarant. À 60 partout, il "
                          "perd. Un nul est perdu dès son premier pli.")),
  MALLETTE_PARAGRAPH (N_ ("Un jeu gagné rapporte sa valeur. Un jeu perdu coûte le double, sauf à "
                          "la main, où il ne coûte que sa valeur."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Un jeu gagné rapporte sa valeur. Un jeu perdu coûte le double, même à la main."),
    "rules=standard"),
  MALLETTE_PARAGRAPH (
    N_ ("Si le jeu vaut finalement moins que l’enchère, il est perdu, quels que soient les plis. "
        "Sa valeur devient le premier multiple de sa base qui atteint l’enchère : à 24 d’enchère, "
        "un cœur qui ne vaut que 20 est compté 30.")),
  MALLETTE_PARAGRAPH (N_ ("Avec la marque Seeger-Fabian, un jeu gagné rapporte 50 de plus. Un jeu "
                          "perdu coûte 50 de plus, et chacun des autres marque 40 ; à quatre, "
                          "c’est 30, donneur compris. Ces primes ne sont jamais doublées."),
                      "scoring=seeger-fabian"),
  MALLETTE_PARAGRAPH (N_ ("Au ramsch, qui a pris le plus de points les retire de son total ; à "
                          "égalité, chacun les retire. La perte est doublée si quelqu’un n’a fait "
                          "aucun pli. Mais qui fait les dix plis gagne 120."),
                      "ramsch=yes"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La donne tourne vers la gauche. Après la dernière, chacun règle avec "
                          "chaque adversaire l’écart de leurs totaux. Le meilleur score gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Le déclarant a fait tomber les atouts, puis coupé carreau. Avec plus de 60 points et "
        "moins de 90, il marque la valeur simple de son jeu."),
    .moves = SKAT_EXAMPLE_DECLARED
    "JC 7S 8S JS QS JD 9S JH 9D AD QD AS AH 9H 8H 9C KC AC TC QC 8C KH 7H TH KD QH TS KS 7D 7C 7C"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Pour jouer à la couleur, comptez vos atouts, vos as et les dix qui les "
                     "accompagnent : il en faut environ sept.")),
  MALLETTE_ITEM (
    N_ ("Déclarant, jouez atout d’abord, pour que vos as ne soient pas coupés ensuite.")),
  MALLETTE_ITEM (N_ ("Défenseur, chargez de vos dix et de vos as les plis de votre partenaire, et "
                     "arrangez-vous pour que le déclarant joue en deuxième.")),
  MALLETTE_ITEM (
    N_ ("Au nul, une couleur est sûre avec le sept, puis au plus le neuf, puis au plus le valet.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret fait ouvrir la gauche du donneur contre sa droite, et donne "
                     "l’avantage à qui a parlé en premier : il suffit donc de tenir, tandis que "
                     "l’autre doit monter. Son conseil de monter pas à pas devient ici une règle."),
                 "rules=booklet"),
  MALLETTE_ITEM (
    N_ ("Le livret compte le palier atteint plutôt que le palier annoncé, mais chiffre aussi des "
        "annonces perdues. Ici, le plus haut des deux compte : une annonce manquée perd la donne, "
        "même avec 61 points, et au moins à sa propre valeur.")),
  MALLETTE_ITEM (N_ ("Le schneider commence à 90 points.")),
  MALLETTE_ITEM (N_ ("Un nul qui vaut moins que l’enchère ne peut pas être déclaré.")),
  MALLETTE_ITEM (
    N_ ("Personne n’abandonne ni n’abat ses cartes : sauf au nul, on joue les dix plis."),
    "claims=no"),
  { 0 },
};

static const MalletteLessonStop stops[] = {
  { N_ ("Un pli est un tour où chacun pose une carte : la plus forte les ramasse.") },
  { N_ ("Jouer la première carte d’un pli, c’est entamer. Sa couleur est la "
        "couleur demandée, et la plus forte carte de cette couleur gagne le pli.") },
  { N_ ("Fournir, c’est jouer une carte de la couleur demandée. Quand on en a "
        "une, il le faut.") },
  { N_ ("L’atout est une couleur qui bat toutes les autres, même avec sa plus "
        "petite carte. En jouer un quand on ne peut pas fournir, c’est couper.") },
  { N_ ("Les quatre valets sont les meilleurs atouts : trèfle, pique, cœur, "
        "carreau. Viennent ensuite as, dix, roi, dame, neuf, huit et sept.") },
  { N_ ("Qui annonce le plus grand nombre aux enchères joue seul et choisit "
        "l’atout. On peut monter jusqu’à la valeur de sa main, puis on passe.") },
  MALLETTE_STOPS_WHEN ("rules=booklet"),
  { N_ ("Comptez vos meilleurs valets à la suite : 2. Ajoutez 1, et multipliez "
        "par la valeur de pique, 11 : votre main vaut 33. Ouvrez à 18."),
    SKAT_TARGET_NEXT_BID, "bid:18 bid:20" },
  MALLETTE_STOPS_WHEN ("rules=standard"),
  { N_ ("Comptez vos meilleurs valets à la suite : 2. Ajoutez 1, et multipliez par la valeur de "
        "pique, 11 : votre main vaut 33. Votre voisin parle d’abord."),
    0, "bid:20" },
  MALLETTE_STOPS_ALWAYS,
  { N_ ("On vous annonce 20. C’est moins que 33 : répondez oui, pour rester dans "
        "les enchères."),
    SKAT_TARGET_NEXT_BID, "hold pass pass" },
  { N_ ("Les autres passent : vous jouerez seul contre eux. Les deux cartes "
        "cachées, le skat, vous reviennent : prenez-les."),
    SKAT_TARGET_SKAT, "take" },
  { N_ ("Il faut rendre deux cartes, dont les points seront à vous. Mettez à l’abri le dix de "
        "carreau."),
    TRICKS_TARGET_CARD (TEN, DIAMONDS), "discard:TD" },
  { N_ ("Écartez votre dernier carreau : vous pourrez couper cette couleur."),
    TRICKS_TARGET_CARD (EIGHT, DIAMONDS), "discard:8D" },
  { N_ ("Déclarez pique. Avec les valets, vous aurez six atouts sur onze."),
    SKAT_TARGET_GAME (MALLETTE_SPADES), "game:S" },
  { N_ ("Le valet de trèfle est le plus fort atout. Jouez-le : vos adversaires "
        "devront en fournir un."),
    TRICKS_TARGET_CARD (JACK, CLUBS), "JC 7S 8S" },
  { N_ ("Continuez avec le valet de pique. Il ne leur restera qu’un atout."),
    TRICKS_TARGET_CARD (JACK, SPADES), "JS QS JD" },
  { N_ ("Laissons filer un pli, pour qu’un adversaire entame."), 0, "... 9C 8C AC 8H" },
  { N_ ("Cœur est demandé : il faut fournir. Votre as gagnera le pli."), 0, "AH 9H" },
  { N_ ("Laissons-en filer un autre."), 0, "... 7H TH QH AD 9D" },
  { N_ ("Un as de carreau, et vous n’avez plus cette couleur : coupez avec le dix "
        "de pique."),
    0, "TS" },
  { N_ ("À vous de finir. Il vous faut 61 points : l’as vaut 11, le dix 10, le roi 4, la dame "
        "3 et le valet 2.") },
  { NULL },
};

const MalletteLesson game_lesson = { .start = { .options = "rounds=1", .moves = SKAT_EXAMPLE_DEAL },
                                     .stops = stops };

/* The same hands, dealt in the other order. */
const MalletteLesson game_standard_lesson = {
  .start = { .options = "rounds=1",
             .moves = "JC JS AS JH QS 7S JD 8S KH TD QC TS KS 9S AH TH 9H AD KD QH 8H QD 9D 7H 8D "
                      "9C 7D KC 8C AC TC 7C" },
  .stops = stops,
};
