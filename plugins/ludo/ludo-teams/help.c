#include "ludo/common/help.h"
#include "ludo-teams.h"
#include "ludo/common/lesson.h"

const MalletteHelpBlock ludo_teams_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Avec le joueur assis en face de vous, rentrez tous vos chevaux avant l’autre équipe.")),
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_CAPTURE,
  LUDO_HELP_HOUSE (NULL),
  MALLETTE_ITEM (
    N_ ("Le mur : deux chevaux d’une équipe sur une case. Personne ne s’y arrête ni ne le "
        "franchit, pas même ses bâtisseurs. Des partenaires ne se prennent jamais.")),
  MALLETTE_ITEM (N_ ("Si un mur adverse occupe votre case de départ alors qu’un de vos chevaux "
                     "attend, un 6 le fait sauter : ses deux chevaux retournent au pré.")),
  MALLETTE_ITEM (N_ ("La prise manquée : si un de vos chevaux en piste pouvait prendre et que vous "
                     "ne prenez rien, c’est lui qui retourne au pré.")),
  MALLETTE_ITEM (N_ ("Si tous vos chevaux sont au pré ou déjà à leur place, vous avez trois essais "
                     "pour faire un 6.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Un joueur qui a rangé tous ses chevaux cesse de jouer. Son équipe "
                          "gagne quand son partenaire a fini à son tour.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Un mur se dresse sur la case de départ du deuxième joueur. S’il fait un "
                        "6, les deux chevaux retournent au pré."),
                    .moves = "6 b0-0 6 b0-0 6 0-6 6 0-6 6 6-12 6 6-12 2 12-14 1 pass 1 pass 1 pass "
                             "1 pass 1 pass 1 pass 1 pass 1 pass 1 pass 2 12-14"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Avant de bâtir un mur, regardez si votre partenaire ne vient pas derrière.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Une prise manquée est toujours sanctionnée. Si plusieurs chevaux pouvaient "
                     "prendre, seul le plus avancé repart.")),
  MALLETTE_ITEM (N_ ("Nous lisons qu’un mur qui saute retourne au pré. Un joueur qui a fini ne "
                     "lance pas pour son partenaire, car le livret ne le propose pas.")),
  { 0 },
};

const MalletteLesson ludo_teams_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le joueur d’en face est votre partenaire. Vous avez trois essais pour "
            "faire un 6 et sortir un cheval de son coin, le pré."),
        LUDO_TARGET_PAWN (8), "2 pass 5 pass 6 b0-0" },
      { N_ ("Rejouez, et sortez un deuxième cheval sur la même case."), LUDO_TARGET_SQUARE (0),
        "6 b0-0" },
      { N_ ("Deux chevaux sur une case font un mur : personne ne le franchit, pas "
            "même votre partenaire. Avançons un peu."),
        LUDO_TARGET_SQUARE (0),
        "... 5 0-5 5 pass 6 b1-14 1 14-15 3 pass 4 pass 3 pass 5 pass 1 pass 3 "
        "pass 6 5-11" },
      { LUDO_LESSON_CAPTURE, LUDO_TARGET_SQUARE (15), "4 11-15" },
      { N_ ("Prenez toujours quand vous le pouvez : sinon, c’est votre cheval qui "
            "retourne au pré. Allons au bout de la piste."),
        0,
        "... 4 pass 3 pass 2 pass 3 pass 5 pass 3 pass 6 b3-42 2 42-44 4 15-19 2 "
        "pass 1 pass 2 pass 6 b2-28 1 28-29 2 44-46 6 b0-0 1 19-20 2 pass 3 pass "
        "6 b1-14 2 14-16 4 29-33 4 46-50 4 20-24 2 16-18 6 33-39 5 39-44 1 50-51 "
        "6 24-30 3 30-33 1 18-19 5 44-49 5 pass 5 33-38 5 19-24 4 49-53 4 51-55 6 "
        "38-44 5 44-49 2 24-26 1 53-54 5 pass 6 49-55" },
      { LUDO_LESSON_HOME, 0, "5 55-h5" },
      { LUDO_LESSON_END, LUDO_TARGET_HOUSE (0, LUDO_DEEPEST) },
      { NULL },
    },
};
