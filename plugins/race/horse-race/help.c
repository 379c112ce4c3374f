#include "common/tracks/track.h"
#include "horse-race.h"

const MalletteHelpBlock horse_race_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Bouclez le tour de l’hippodrome et passez la ligne à damier avant les autres chevaux.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (N_ ("Une piste ovale de 60 cases, un dé et un cheval par joueur. Chacun "
                          "court dans son couloir, sans gêner les autres.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (N_ ("Chacun son tour, lancez le dé et galopez d’autant de cases. Toutes les "
                          "dix cases, une surprise attend le cheval qui s’y arrête.")),
  MALLETTE_ITEM (N_ ("10, la haie : votre cheval refuse de sauter et recule en 7.")),
  MALLETTE_ITEM (N_ ("20, les barres : un saut magnifique vous porte en 23.")),
  MALLETTE_ITEM (N_ ("30, le fossé : rejouez aussitôt.")),
  MALLETTE_ITEM (N_ ("40, la chute : passez un tour.")),
  MALLETTE_ITEM (N_ ("50, le fer porte-bonheur : sprintez jusqu’en 55.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Le premier cheval qui atteint ou dépasse la case 60 gagne.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("Depuis la case 6, un 4 mène devant la haie. Le cheval refuse, et se retrouve en 7."),
    .moves = "6 3 4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Seul le dé décide : les plus petits ont autant de chances que les grands. "
                     "Comptez les cases à voix haute avec eux !")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Un refus ne fait pas perdre de tour, et un obstacle ne fait rien au cheval "
                     "qui passe par-dessus.")),
  MALLETTE_ITEM (N_ ("Le dessin du livret est perdu : nous plaçons l’arrivée en case 60.")),
  MALLETTE_ITEM (N_ (
    "Le livret offre comme un droit le lancer du fossé et le sprint : nous les jouons toujours.")),
  { 0 },
};

const MalletteLesson horse_race_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Lancez le dé : votre cheval s’élance."), MALLETTE_TARGET_CUP, "6 3" },
      { N_ ("La haie de la case 10 approche. Lancez encore."),
        MALLETTE_RACE_TARGET_SQUARE (HORSE_RACE_FENCE), "4" },
      { N_ ("Refus ! Les obstacles n’agissent que si l’on s’y arrête. En route pour la case 60."),
        MALLETTE_RACE_TARGET_SQUARE (HORSE_RACE_GOAL) },
      { NULL },
    },
};
