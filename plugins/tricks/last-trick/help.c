#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Remportez le dernier pli : les autres ne comptent pas. Un pli est un "
                          "tour où chacun pose une carte : la plus forte les ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("On joue avec 32 cartes, dans un ordre inhabituel. De la plus forte à la plus faible : as, "
        "dix, neuf, huit, sept, roi, dame, valet. Les figures sont donc les plus petites.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (
    N_ ("On distribue tout le paquet : seize cartes chacun à deux, huit à quatre.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("C’est le donneur qui entame.")),
  TRICKS_HELP_FOLLOW,
  TRICKS_HELP_SUIT_WINS,
  MALLETTE_PARAGRAPH (
    N_ ("Le dernier pli rapporte un jeton, puis la donne tourne vers la gauche.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La première personne à trois jetons gagne."), "target=3"),
  MALLETTE_PARAGRAPH (N_ ("La partie se joue en une seule donne."), "target=1"),
  MALLETTE_PARAGRAPH (N_ ("La première personne à cinq jetons gagne."), "target=5"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Ici, un simple sept bat le roi, la dame et le valet."),
                    .moves = "7S KS QS JS AS TS 9S 8S TH AH 7H QH 9H 8H KH JH KC QC AC TC JC 7C 8C "
                             "9C 8D 9D TD AD QD JD KD 7D JS 7S KS QS"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Débarrassez-vous de vos figures, et gardez vos as et vos dix pour la fin.")),
  MALLETTE_ITEM (N_ ("Prenez l’avant-dernier pli : vous choisirez la couleur du dernier, que les "
                     "autres n’auront peut-être plus.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Le livret ne décrit qu’une donne ; nous proposons aussi d’en gagner trois ou cinq.")),
  MALLETTE_ITEM (
    N_ ("Entamer petit et ne pas monter sont des conseils du livret, pas des obligations.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "7S KS QS JS AS TS 9S 8S TH AH 7H QH 9H 8H KH JH KC QC AC TC JC 7C 8C 9C 8D "
                      "9D TD AD QD JD KD 7D JS" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      { N_ ("Ici, roi, dame et valet sont les plus faibles, comme le montre "
            "l’échelle. Fournissez le sept, et gardez l’as."),
        TRICKS_TARGET_CARD (SEVEN, SPADES), "7S KS QS" },
      { N_ ("Votre sept a battu le roi ! Mais ce pli ne rapporte rien. Débarrassez-vous de votre "
            "valet."),
        TRICKS_TARGET_CARD (JACK, CLUBS), "JC" },
      { N_ ("Gardez vos fortes cartes pour la fin : seul le dernier pli donne un jeton.") },
      { NULL },
    },
};
