#include "cards/common/cloth.h"
#include "thirty-one.h"

#define DEAL "JS 7C 7D 8S 8C 8D 9H QH KD AS TC 7H "

const MalletteHelpBlock thirty_one_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Évitez d’avoir la main la plus faible, et restez le dernier en jeu.")),
  MALLETTE_PARAGRAPH (N_ ("Une main vaut la meilleure somme de ses cartes d’une même couleur : 11 "
                          "pour l’as, 10 pour une figure, leur nombre pour les autres. Trois "
                          "cartes de même valeur font 30½, et trois as 33 : c’est le feu.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ (
    "Chacun a ses jetons et reçoit trois cartes. Le joueur qui ouvre garde sa main, ou la troque "
    "contre trois cartes qu’il n’a pas vues. Celles qu’il laisse sont étalées au milieu.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("À votre tour, échangez une de vos cartes contre une de la table, ou les "
                          "trois d’un coup. Si votre main vous suffit, frappez à la place : les "
                          "autres jouent une dernière fois, et peuvent alors passer.")),
  MALLETTE_PARAGRAPH (
    N_ ("Vous pouvez aussi passer à tout moment, mais pas frapper avant que chacun ait joué. Quand "
        "tout le monde passe, trois nouvelles cartes remplacent celles de la table."),
    "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Le feu arrête la donne sur-le-champ. Un 31 aussi, sauf au premier tour, "
                          "qui va alors à son terme.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ (
    "La main la plus faible paie un jeton ; après un feu, tous les autres paient. Sans jeton, on "
    "nage : on joue encore, mais la prochaine perte élimine. Le dernier en jeu emporte le pot.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Le valet et le huit de pique font 18. En échangeant le neuf de cœur "
                        "contre l’as de pique, vous passeriez à 29."),
                    .n_seats = 3,
                    .moves = DEAL "keep QH-TC KD-7H"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Inutile d’avoir la meilleure main : il suffit d’en laisser une derrière "
                     "vous. Frappez tôt avec 25 ou plus.")),
  MALLETTE_ITEM (
    N_ ("Regardez ce que ramasse votre voisin de gauche, et ne lui laissez pas sa couleur.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (
    N_ ("Les mains à égalité au plus bas paient toutes, sauf si toutes se valent. Le feu et le 31 "
        "s’annoncent tout seuls. Une donne s’arrête au plus tard après vingt tours de table.")),
  MALLETTE_ITEM (N_ (
    "Le livret ne donne pas la valeur des cartes : nous la tirons de ses exemples. Le choix de "
    "celui qui ouvre compte pour son premier tour, et deux brelans se valent, sauf celui d’as.")),
  { 0 },
};

const MalletteLesson thirty_one_lesson = {
  .start = { .n_seats = 3, .moves = DEAL },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Seules s’additionnent les cartes d’une même couleur : l’as vaut 11, le "
            "roi, la dame et le valet 10, et les autres leur nombre.") },
      { N_ ("Vos deux piques font 18 : un bon début. Gardez votre main."), 0, "keep QH-TC KD-7H" },
      { N_ ("À son tour, on échange une carte avec la table, ou les trois d’un coup. "
            "Donnez votre neuf de cœur contre l’as de pique."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_NINE, MALLETTE_HEARTS)),
        "9H-AS TC-QH 7H-KD" },
      { N_ ("Avec 29, votre main suffit. Frappez sur la table : les autres n’auront "
            "plus qu’un tour."),
        0, "knock pass pass" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Les autres ont passé, sans rien échanger. On ne passe que si quelqu’un a frappé.") },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Les autres ont passé, sans rien échanger. On peut toujours passer, mais pas frapper "
            "au premier tour.") },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("La main la plus faible paie un jeton. Restez le dernier en jeu !") },
      { NULL },
    },
};
