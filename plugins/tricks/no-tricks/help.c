#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Huit donnes se suivent, chacune avec sa consigne. Évitez les pénalités, "
                          "saisissez les primes, et finissez avec le meilleur total.")),
  MALLETTE_SECTION (MATERIAL),
  TRICKS_HELP_ACE_TEN,
  MALLETTE_PARAGRAPH (
    N_ ("À trois, on retire les sept et les huit. Chacun reçoit toujours huit cartes.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Dans les sept premières donnes, la personne à gauche du donneur entame.")),
  TRICKS_HELP_FOLLOW,
  TRICKS_HELP_SUIT_WINS,
  MALLETTE_ITEM (N_ ("Donne 1, pas de cœur : l’as de cœur coûte 11 points à qui le ramasse, le dix "
                     "10, le roi 4, la dame 3, et le valet 2. Les autres cœurs coûtent 1.")),
  MALLETTE_ITEM (N_ ("Donne 2, des plis : chacun rapporte 10 points.")),
  MALLETTE_ITEM (N_ ("Donne 3, pas de pli : chacun coûte 10 points.")),
  MALLETTE_ITEM (
    N_ ("Donne 4, pas de dame : un pli qui en contient une, ou plusieurs, coûte 20 points.")),
  MALLETTE_ITEM (N_ ("Donne 5, pas le roi de cœur : il coûte 40 points.")),
  MALLETTE_ITEM (N_ ("Donne 6, le dernier pli rapporte 40 points.")),
  MALLETTE_ITEM (N_ ("Donne 7, le dernier pli coûte 40 points.")),
  MALLETTE_HEADING (N_ ("La réussite")),
  MALLETTE_PARAGRAPH (N_ (
    "La huitième donne se joue sans plis. Chacun son tour pose une carte, pour bâtir une rangée "
    "par couleur. Un valet ouvre sa rangée, qui monte ensuite par la dame, le roi, le dix et l’as, "
    "et descend par le neuf, le huit et le sept. On ne passe que si l’on ne peut rien poser.")),
  MALLETTE_PARAGRAPH (
    N_ ("Qui pose sa dernière carte marque 10 points par adversaire qui en a encore.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La partie s’achève quand une seule personne a encore des cartes à la "
                          "réussite. Le meilleur total gagne, même s’il est négatif.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("La réussite : les rangées s’allongent de part et d’autre des valets. Les "
                        "cases sombres attendent la carte suivante."),
                    .random_steps = 480,
                    .seed = 1),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Videz vite une couleur : vous pourrez ensuite y jeter vos cartes dangereuses.")),
  MALLETTE_ITEM (N_ ("À la réussite, retenez les cartes qui n’ouvrent la voie qu’aux autres.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Une donne s’arrête dès qu’il n’y a plus rien à y marquer.")),
  MALLETTE_ITEM (N_ ("L’ordre des cartes est le même dans les huit donnes.")),
  MALLETTE_ITEM (
    N_ ("Là où le livret fait annoncer la couleur, nous lisons qu’il faut la fournir. Les dames se "
        "paient par pli, et les détails de la réussite sont notre choix.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "AH 7H QH TH KH 8H JH JS 9H AS TS 9S AC KS QS 8S TC 9C KC QC 8C 7C JC TD 7S "
                      "8D AD KD 9D 7D JD QD" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_TRICK },
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      { TRICKS_LESSON_ACE_TEN },
      { N_ ("Chaque donne a sa consigne, affichée dans le coin. Ici, chaque cœur ramassé coûte des "
            "points."),
        TRICKS_TARGET_NOTICE },
      { N_ ("Entamez avec votre seul pique : il ne prendra rien, et vous n’aurez plus cette "
            "couleur."),
        TRICKS_TARGET_CARD (SEVEN, SPADES), "7S AS TS JS KS QS 9S" },
      { N_ ("Encore du pique, et vous n’en avez plus. Jetez l’as de cœur : 11 points de pénalité "
            "pour un autre !"),
        TRICKS_TARGET_CARD (ACE, HEARTS), "AH" },
      { N_ ("Continuez à fuir les cœurs. Relisez la consigne à chaque donne : certaines veulent "
            "des plis.") },
      { NULL },
    },
};
