#include "yam.h"

#define THIRD_SIX N_ ("Et de trois. Gardez aussi ce 6, et relancez une dernière fois.")

const MalletteHelpBlock yam_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Réussissez des combinaisons avec cinq dés pour remplir, case après case, votre feuille de "
        "marque. Le plus gros total l’emporte ; en solitaire, battez votre record.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Cinq dés, un cornet et une feuille vierge par joueur.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez les cinq dés. Vous pouvez ensuite relancer jusqu’à deux fois : "
        "touchez les dés à garder, puis le cornet. Un dé gardé peut repartir au lancer suivant.")),
  MALLETTE_PARAGRAPH (N_ ("Avant le troisième lancer, annoncez la case que vous visez : vous ne "
                          "pourrez remplir que celle-là."),
                      "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Le tour s’achève quand vous remplissez une case vide. Si les dés ne lui conviennent pas, "
        "elle est barrée et vaut zéro. Chaque case ne sert qu’une fois.")),
  MALLETTE_HEADING (N_ ("Les cases")),
  MALLETTE_ITEM (N_ ("De l’as au six : la somme des dés qui montrent cette face.")),
  MALLETTE_ITEM (N_ ("Prime : 35 points si ces six cases totalisent au moins 64."),
                 "rules=booklet"),
  MALLETTE_ITEM (N_ ("Prime : 35 points si ces six cases totalisent au moins 63."),
                 "rules=standard"),
  MALLETTE_ITEM (N_ (
    "Brelan et carré : au moins trois, ou quatre, dés pareils. On marque la somme des cinq dés.")),
  MALLETTE_ITEM (N_ ("Full : trois dés d’une face et deux d’une autre, 25 points.")),
  MALLETTE_ITEM (N_ ("Petite suite : 1 2 3 4 5, 30 points. Grande suite : 2 3 4 5 6, 40 points."),
                 "rules=booklet"),
  MALLETTE_ITEM (
    N_ ("Petite suite : quatre faces qui se suivent, 30 points. Grande suite : cinq, 40 points."),
    "rules=standard"),
  MALLETTE_ITEM (N_ ("Yam : cinq dés pareils, 50 points.")),
  MALLETTE_ITEM (N_ ("Minimum et maximum : la somme des dés. Le minimum doit rester sous le "
                     "maximum, sinon la case remplie en second vaut zéro."),
                 "boxes=17"),
  MALLETTE_ITEM (N_ ("Deux paires, de faces différentes : 5 points. Huit bordelais, une somme de 8 "
                     "tout juste : 45 points."),
                 "boxes=17"),
  MALLETTE_ITEM (N_ ("Chance : la somme des dés, sans condition.")),
  MALLETTE_HEADING (N_ ("Colonnes"), "columns!=free"),
  MALLETTE_PARAGRAPH (
    N_ ("Un tour remplit une seule case, dans l’une des six colonnes, et chacune a sa prime. La "
        "colonne libre se remplit à votre guise. Touchez le nom d’un joueur pour voir sa feuille."),
    "columns=six"),
  MALLETTE_ITEM (N_ ("La descendante se remplit dans l’ordre, de haut en bas."),
                 "columns=down|six"),
  MALLETTE_ITEM (N_ ("La montante se remplit dans l’ordre, de bas en haut."), "columns=up|six"),
  MALLETTE_ITEM (N_ ("La sèche n’accepte que le premier lancer."), "columns=dry|six"),
  MALLETTE_ITEM (N_ ("La colonne en 2 n’accepte que les deux premiers lancers."),
                 "columns=two|six"),
  MALLETTE_ITEM (
    N_ ("Dans la colonne en 36, la case s’annonce avant le premier lancer, et chaque lancer entame "
        "une réserve de 36. La réserve épuisée, toute case annoncée vaut zéro."),
    "columns=36|six"),
  MALLETTE_HEADING (N_ ("Cases bloquées"), "blocked=yes"),
  MALLETTE_PARAGRAPH (
    N_ ("Le premier joueur à remplir une case y fixe la barre, notée en rouge dans le coin. Qui "
        "fait moins y marque zéro. À la fin, une colonne qui vaut au moins le double de celle de "
        "chaque adversaire compte deux fois : c’est le rubicon."),
    "blocked=yes"),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Quand les feuilles sont pleines, le plus gros total gagne. Les ex æquo font un rampeau : "
        "chacun lance les cinq dés, et la plus forte somme l’emporte."),
    "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Quand les feuilles sont pleines, le plus gros total gagne. Les ex æquo gagnent ensemble."),
    "rules=standard"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Deux 6 ont été gardés, et le deuxième lancer en amène un autre. Vous "
                        "pouvez marquer 18 aux six, 22 au brelan, ou relancer le 3 et le 1."),
                    .n_seats = 1,
                    .moves = "3 4 1 6 6 keep:66 6 3 1"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Trois dés de chaque face font 63 : un quatrième 5 ou 6 rattrape bien des as manqués.")),
  MALLETTE_ITEM (
    N_ ("Gardez la chance et les as pour les mauvais tours : les sacrifier coûte peu.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un yam compte comme brelan ou carré, mais pas comme full. Un second yam ne "
                     "donne aucune prime.")),
  MALLETTE_ITEM (N_ ("Le livret demande plus de 63 pour la prime : il faut donc 64."),
                 "rules=booklet"),
  MALLETTE_ITEM (N_ ("Un full compte pour deux paires ; un carré, non."), "boxes=17"),
  MALLETTE_ITEM (N_ ("Le livret ne dit pas combien on est : le solitaire est notre ajout. Ses six "
                     "colonnes sont une variante, et l’on n’en remplit qu’une par défaut.")),
  MALLETTE_ITEM (N_ ("Le livret propose le minimum, le maximum et la chance en dernier recours : "
                     "ici, on s’en sert quand on veut, et tous trois s’ajoutent au total."),
                 "boxes=17"),
  MALLETTE_ITEM (N_ ("Les 36 coups du livret sont pour nous des lancers, et non des tours."),
                 "columns=36|six"),
  MALLETTE_ITEM (N_ ("Le livret décrit les cases bloquées pour deux joueurs. À plus, le premier "
                     "qui remplit fixe la barre, et le rubicon se fait contre tous."),
                 "blocked=yes"),
  { 0 },
};

const MalletteLesson yam_lesson = {
  .start = { .n_seats = 1 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Chaque tour remplit une case de la feuille. Lancez les dés."), 0, "3 4 1 6 6" },
      { N_ ("Une paire de 6 ! Touchez ces deux dés pour les garder, puis relancez les autres."), 0,
        "keep:66 6 3 1" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { THIRD_SIX, 0, "keep:666" },
      { N_ ("Avant le troisième lancer, il faut annoncer la case que l’on vise : on "
            "ne pourra remplir que celle-là. Touchez celle des six."),
        YAM_TARGET_CELL (0, 5), "call:sixes 6 2" },
      { N_ ("Quatre 6 font 24 points. Inscrivez-les."), YAM_TARGET_CELL (0, 5), "score:sixes" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { THIRD_SIX, 0, "keep:666 6 2" },
      { N_ ("On choisit sa case après avoir lancé. Quatre 6 font 24 points : inscrivez-les dans "
            "celle des six."),
        YAM_TARGET_CELL (0, 5), "score:sixes" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Il reste douze cases, qui ne servent qu’une fois. Après chaque lancer, "
            "des chiffres pâles montreront ce que vos dés y rapporteraient.") },
      { NULL },
    },
};
