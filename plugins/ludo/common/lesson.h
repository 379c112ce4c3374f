/* The texts that several lessons share. */

#pragma once

#define LUDO_LESSON_LATER N_ ("Avançons de quelques tours.")

#define LUDO_LESSON_CAPTURE                                                                        \
  N_ ("Un cheval adverse est juste devant le vôtre. Lancez, et tombez sur sa "                    \
      "case : il est pris, et retourne attendre au pré.")

#define LUDO_LESSON_ROUND                                                                          \
  N_ ("Il est pris ! Laissons courir les chevaux jusqu’au bout de la piste.")

#define LUDO_LESSON_HOME                                                                           \
  N_ ("Votre cheval arrive devant sa maison, les cases à votre couleur qui "                      \
      "mènent au centre. Lancez, et faites-le entrer.")

#define LUDO_LESSON_END                                                                            \
  N_ ("À la maison, il ne risque plus rien. Il lui reste à tomber juste sur la "                 \
      "case libre la plus proche du centre. Rentrez aussi les autres !")

#define LUDO_LESSON_OUT                                                                            \
  N_ ("Vos chevaux attendent dans un coin du plateau, le pré. Il faut un 6 pour en "              \
      "sortir : lancez le dé, puis touchez un cheval.")
