#include "ludo/common/help.h"
#include "ludo-cents.h"
#include "ludo/common/lesson.h"

const MalletteHelpBlock ludo_cents_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Rapportez dans votre maison plus de centimes que les autres joueurs.")),
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_MOVES,
  MALLETTE_ITEM (N_ ("Les centimes : un cheval en reçoit un chaque fois qu’il sort du pré. Quand "
                     "il en prend un autre, il ajoute toute la pile de celui-ci à la sienne.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La partie s’arrête quand un joueur a rangé tous ses chevaux au fond "
                          "de sa maison. Chacun compte alors les centimes de sa maison, et le plus "
                          "riche gagne. Ceux qui restent sur la piste sont perdus.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("En sortant du pré sur un adversaire, ce cheval a reçu un centime et en a pris un autre : "
        "il en porte deux."),
    2,
    .moves = "1 pass 6 b2-28:0 6 28-34:1 6 34-40:1 6 40-46:1 6 46-52:1 4 52-0:1 6 b0-0:0"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Mettez vos grosses piles à l’abri, et ne terminez la partie que si vous menez.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Les centimes sont en sûreté sur toute case de la maison. À égalité, la "
                     "victoire est partagée.")),
  MALLETTE_ITEM (
    N_ ("Le livret donne un centime au cheval renvoyé au départ : nous le donnons à chaque sortie "
        "du pré. Il ne fixe pas de fin, et nous gardons celle des petits chevaux.")),
  { 0 },
};

const MalletteLesson ludo_cents_lesson = {
  .start = { 2 },
  .stops =
    (const MalletteLessonStop[]){
      { LUDO_LESSON_OUT, 0, "6 b0-0:0" },
      { N_ ("En sortant, ce cheval a reçu un centime, qui voyage avec lui. Un 6 fait "
            "rejouer : lancez, et avancez-le."),
        0, "4 0-4:1" },
      { LUDO_LESSON_LATER, 0,
        "... 2 pass 6 4-10:1 3 10-13:1 2 pass 6 13-19:1 2 19-21:1 3 pass 4 "
        "21-25:1 3 pass 4 25-29:1 6 b2-28:0 2 28-30:1" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (30), "1 29-30:1" },
      { N_ ("Un centime pour la sortie, un autre pour la prise. Pour qu’ils comptent, il faut les "
            "rapporter à la maison."),
        LUDO_TARGET_SQUARE (30),
        "... 5 pass 6 30-36:2 5 36-41:2 4 pass 6 41-47:2 2 47-49:2 3 pass 6 "
        "49-55:2" },
      { LUDO_LESSON_HOME, 0, "5 55-h5:2" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
