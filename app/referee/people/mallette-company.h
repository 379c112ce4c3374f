/* Who plays a game or an evening: people and the computer's characters, in the order of play. */

#pragma once

#include "mallette-people.h"

G_BEGIN_DECLS

typedef struct
{
  char name[4 * MALLETTE_MAX_NAME_LENGTH + 1]; /* empty for a character's own, or a stand-in */
  char person[MALLETTE_PERSON_SIZE];
  MalletteLevel level;
  MalletteColour colour;
  int portrait;
} MalletteContender;

typedef struct
{
  MalletteContender players[MALLETTE_MAX_SEATS];
  int n_players;
  guint counts;              /* bit n is set if n may play */
  MalletteLevel usual_level; /* of a character that joins */
} MalletteCompany;

const char *mallette_contender_get_name (const MalletteContender *self);
/* A star for each level that it reaches. @strength is that of an adaptive one, or 0 if unknown. */
int mallette_contender_count_stars (const MalletteContender *self, int strength);

/* The seat of @person, or -1. */
int mallette_company_find (const MalletteCompany *self, const MallettePerson *person);
int mallette_company_count_people (const MalletteCompany *self);
/* Its youngest child, or NULL. */
const MallettePerson *mallette_company_find_youngest (const MalletteCompany *self,
                                                      MallettePeople *people);
gboolean mallette_company_can_grow (const MalletteCompany *self);
/* Whether the player at @index can go: a character cannot if another would have to sit there. */
gboolean mallette_company_can_dismiss (const MalletteCompany *self, int index);

/* Wherever a seat must be filled, a character takes it. */

/* @person takes a character's seat, else a new one, else the last. Returns it. */
int mallette_company_seat (MalletteCompany *self, const MallettePerson *person);
void mallette_company_add_character (MalletteCompany *self);
void mallette_company_dismiss (MalletteCompany *self, int index);
/* The fewest seats that are allowed from @count up, or else the most. */
void mallette_company_resize (MalletteCompany *self, int count);

/* Gives everybody their name, their picture and a colour of their own, after any change. The seat
 * of somebody who is gone, or who sits twice, goes to a character. */
void mallette_company_dress (MalletteCompany *self, MallettePeople *people);
/* Seats those at the table in place of its people, if anybody is. Its characters stay only if as
 * many people come as were there, or one alone. */
void mallette_company_follow_table (MalletteCompany *self, MallettePeople *people);
/* Makes its people those at the table. Those for whom it has no room stay there too. */
void mallette_company_set_table (const MalletteCompany *self, MallettePeople *people);

G_END_DECLS
