/* A large net, for the positions that matter: of all the plays of a throw, it only sees the few
 * that a small one, its sieve, finds best. Like that one it gives the same answers on every
 * processor. */

#pragma once

#include "net.h"

#define TABLES_CRITIC_INPUTS TABLES_MOST_INPUTS
#define TABLES_CRITIC_FIRST 128
#define TABLES_CRITIC_SECOND 64
#define TABLES_CRITIC_THIRD 64
#define TABLES_CRITIC_OUTPUTS 16 /* those of a small net, padded to a vector's width */

#define TABLES_N_CRITIC_WEIGHTS (sizeof (TablesCritic) / sizeof (float))

/* Each layer has a row for each unit of the one below, whose first is always 1. A hidden unit has
 * two sums, its gate in the first half of a row and its signal in the second: it gives their
 * product if the gate is positive, and else nothing. */
typedef struct
{
  float first[TABLES_CRITIC_INPUTS][2 * TABLES_CRITIC_FIRST];
  float second[TABLES_CRITIC_FIRST][2 * TABLES_CRITIC_SECOND];
  float third[TABLES_CRITIC_SECOND][2 * TABLES_CRITIC_THIRD];
  float out[TABLES_CRITIC_THIRD][TABLES_CRITIC_OUTPUTS];
  TablesNet sieve;
} TablesCritic;

/* The critic of the game @id under @laws, read from the resources on first use. Only club
 * backgammon has one. */
const TablesCritic *mallette_tables_get_critic (const char *id, const TablesLaws *laws);

void mallette_tables_list_critic_inputs (const Tables *state, TablesInputs *inputs);
void mallette_tables_criticise (const TablesCritic *critic, const Tables *state, TablesOdds *odds);
