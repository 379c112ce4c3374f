#include "common/tricks/scene.h"
#include "tricks/common/game.h"
#include "tricks/common/lesson.h"

const MalletteHelpBlock game_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Promettez plus de plis que les autres, puis faites-les, seul contre "
                          "trois. Un pli est un tour où chacun pose une carte : la plus forte les "
                          "ramasse.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Chacun part avec 50 jetons, et peut en emprunter."), "version!=1"),
  MALLETTE_PARAGRAPH (
    N_ ("On joue avec 28 cartes, sans les huit. À l’atout, l’ordre est : valet, sept, as, roi, "
        "dame, dix, neuf. Dans les autres couleurs : as, roi, dame, valet, dix, neuf, sept.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit sept cartes, par deux, trois et deux.")),
  MALLETTE_HEADING (N_ ("Les enchères")),
  MALLETTE_PARAGRAPH (
    N_ ("La personne à droite du donneur parle d’abord, puis on tourne dans le sens des aiguilles "
        "d’une montre. On annonce de trois à six plis, toujours plus que l’enchère en cours, ou "
        "l’on passe pour de bon. Qui parle plus tôt dans le tour que l’auteur de l’enchère peut se "
        "contenter de la tenir, et la lui reprend ainsi.")),
  MALLETTE_PARAGRAPH (
    N_ ("Au-dessus de six vient le bettel : ne faire aucun pli, sans atout. Au-dessus encore, le "
        "mord : faire les sept plis. Pour les tenir, on les annonce à son tour."),
    "rules=standard"),
  MALLETTE_PARAGRAPH (
    N_ ("Quand tous les autres ont passé, la dernière personne en lice devient soliste, choisit "
        "l’atout et entame. Si les quatre passent, la donne compte sans être jouée.")),
  MALLETTE_SECTION (PLAY),
  TRICKS_HELP_FOLLOW_WHEN ("rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("Il faut fournir la couleur demandée si on l’a, et y monter si on le "
                          "peut. Sinon, on joue ce qu’on veut."),
                      "rules=standard"),
  TRICKS_HELP_TRUMP_WINS,
  MALLETTE_ITEM (N_ ("Annonce tenue : chaque adversaire verse 1 jeton pour trois plis annoncés, 2 "
                     "pour quatre, 3 pour cinq et 4 pour six.")),
  MALLETTE_ITEM (N_ ("Annonce manquée : chaque adversaire reçoit cette même somme.")),
  MALLETTE_ITEM (
    N_ ("Les sept plis : chaque adversaire verse 6 jetons, quelle que soit l’annonce."),
    "rules=booklet"),
  MALLETTE_ITEM (N_ ("Aucun pli, c’est le « bettel » : chaque adversaire verse 5 jetons."),
                 "rules=booklet"),
  MALLETTE_ITEM (N_ ("Le bettel vaut 5 jetons et le mord 6, gagnés ou perdus. Un seul pli de "
                     "travers, et la donne s’arrête."),
                 "rules=standard"),
  MALLETTE_SECTION (END),
  TRICKS_HELP_TOTALS_END,
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Vous avez annoncé quatre plis à pique. Votre sept d’atout bat l’as : seul "
                        "le valet le domine, et vous l’avez déjà joué."),
                    .moves = "JS 7S AS 9S QS TS 9H 7H KS AH KD KH QH AD JH TH QD JD TD 7D 9C 7C TC "
                             "9D AC KC QC JC pass pass bid:4 pass trump:S JS 9S TS 7H 7S AS QS 7D"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Comptez un pli par gros atout et par as, et faites tomber les atouts "
                     "adverses avant de jouer vos as.")),
  MALLETTE_ITEM (
    N_ ("Les plis en trop ne rapportent rien : avec une très belle main, annoncez haut.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Une enchère peut sauter des paliers, la première aussi.")),
  MALLETTE_ITEM (N_ ("Le bettel ne s’annonce pas : il gagne quelle qu’ait été l’enchère."),
                 "rules=booklet"),
  MALLETTE_ITEM (
    N_ ("Le livret passe la parole à gauche sans dire de qui : nous tournons dans le sens des "
        "aiguilles d’une montre. C’est l’annonce qui fixe le paiement, pas les plis en trop.")),
  { 0 },
};

const MalletteLesson game_lesson = {
  .start = { .moves = "JS 7S AS 9S QS TS 9H 7H KS AH KD KH QH AD JH TH QD JD TD 7D 9C 7C TC 9D AC "
                      "KC QC JC pass pass" },
  .stops =
    (const MalletteLessonStop[]){
      { TRICKS_LESSON_LEAD },
      { TRICKS_LESSON_FOLLOW },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ (
        "Il faut aussi monter si on le peut : fournir une carte plus forte que celles du pli.") },
      MALLETTE_STOPS_ALWAYS,
      { TRICKS_LESSON_TRUMP },
      { N_ ("D’abord, les enchères : chacun annonce combien de plis il fera, ou "
            "passe. Qui annonce le plus devient soliste, et choisit l’atout.") },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Pour le soliste, ne faire aucun pli gagne toujours, sans l’avoir annoncé : c’est le "
            "bettel.") },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Au-dessus de six vient le bettel : ne faire aucun pli, sans atout. Au-dessus encore, "
            "le mord : faire les sept plis.") },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("À l’atout, le valet et le sept dominent, et vous les avez à pique. Avec le roi et un "
            "as, annoncez quatre plis."),
        TRICKS_TARGET_OWN + 4, "bid:4 pass" },
      { N_ ("Personne ne monte : vous êtes soliste. Choisissez pique."),
        TRICKS_TARGET_TRUMP + MALLETTE_SPADES, "trump:S" },
      { N_ ("Le valet d’atout est imbattable. Jouez-le."), TRICKS_TARGET_CARD (JACK, SPADES),
        "JS 9S TS 7H" },
      { N_ ("Au tour du sept, qui bat même l’as."), TRICKS_TARGET_CARD (SEVEN, SPADES),
        "7S AS QS 7D" },
      { N_ ("Chaque pli gagné allume une bougie. Laissons filer le suivant, pour "
            "qu’un adversaire entame."),
        0, "... 9C TC AC JC JH 9H" },
      { N_ ("Cœur est demandé : il faut fournir. Votre as gagnera le pli."), 0, "AH QH" },
      { N_ ("Trois bougies sont allumées. Encore un pli, et chaque adversaire vous "
            "paiera 2 jetons.") },
      { NULL },
    },
};
