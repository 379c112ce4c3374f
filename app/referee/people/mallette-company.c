#include "mallette-company.h"

#include "core/mallette-strength.h"

const char *
mallette_contender_get_name (const MalletteContender *self)
{
  return *self->name ? self->name : mallette_portrait_get_name (self->portrait);
}

int
mallette_contender_count_stars (const MalletteContender *self, int strength)
{
  if (self->level != MALLETTE_LEVEL_ADAPTIVE)
    strength = mallette_level_get_strength (self->level, 0);

  return strength / MALLETTE_STRENGTH_PER_LEVEL;
}

int
mallette_company_find (const MalletteCompany *self, const MallettePerson *person)
{
  for (int i = 0; i < self->n_players; i++) {
    if (g_str_equal (self->players[i].person, person->id))
      return i;
  }

  return -1;
}

int
mallette_company_count_people (const MalletteCompany *self)
{
  int count = 0;

  for (int i = 0; i < self->n_players; i++)
    count += self->players[i].level == MALLETTE_LEVEL_HUMAN;

  return count;
}

const MallettePerson *
mallette_company_find_youngest (const MalletteCompany *self, MallettePeople *people)
{
  const MallettePerson *youngest = NULL;

  for (int i = 0; i < self->n_players; i++) {
    const MallettePerson *person = mallette_people_find (people, self->players[i].person);

    if (person && mallette_person_get_age (person) && (!youngest || person->born > youngest->born))
      youngest = person;
  }

  return youngest;
}

gboolean
mallette_company_can_grow (const MalletteCompany *self)
{
  return self->counts >> self->n_players > 1;
}

/* The most seats that are allowed below the present number, or -1. */
static int
count_fewer (const MalletteCompany *self)
{
  return g_bit_nth_msf (self->counts, self->n_players);
}

gboolean
mallette_company_can_dismiss (const MalletteCompany *self, int index)
{
  return self->players[index].level == MALLETTE_LEVEL_HUMAN ||
         count_fewer (self) >= MAX (mallette_company_count_people (self), 1);
}

static int
find_character (const MalletteCompany *self)
{
  for (int i = 0; i < self->n_players; i++) {
    if (self->players[i].level != MALLETTE_LEVEL_HUMAN)
      return i;
  }

  return -1;
}

static void
take_out (MalletteCompany *self, int index)
{
  self->n_players--;
  memmove (&self->players[index], &self->players[index + 1],
           (self->n_players - index) * sizeof self->players[0]);
}

void
mallette_company_resize (MalletteCompany *self, int count)
{
  int allowed = g_bit_nth_lsf (self->counts, MAX (count, 1) - 1);

  if (allowed < 0)
    allowed = g_bit_nth_msf (self->counts, -1);

  while (self->n_players < allowed)
    self->players[self->n_players++] = (MalletteContender){ .level = self->usual_level };
  for (int i = self->n_players - 1; i >= 0 && self->n_players > allowed; i--) {
    if (self->players[i].level != MALLETTE_LEVEL_HUMAN)
      take_out (self, i);
  }
  self->n_players = allowed;
}

void
mallette_company_add_character (MalletteCompany *self)
{
  mallette_company_resize (self, self->n_players + 1);
}

int
mallette_company_seat (MalletteCompany *self, const MallettePerson *person)
{
  int index = mallette_company_find (self, person);

  if (index >= 0)
    return index;

  if (find_character (self) < 0)
    mallette_company_add_character (self);
  index = find_character (self) >= 0 ? find_character (self) : self->n_players - 1;
  self->players[index] = (MalletteContender){ .level = MALLETTE_LEVEL_HUMAN };
  g_strlcpy (self->players[index].person, person->id, MALLETTE_PERSON_SIZE);

  return index;
}

void
mallette_company_dismiss (MalletteCompany *self, int index)
{
  int fewer = count_fewer (self);
  gboolean is_person = self->players[index].level == MALLETTE_LEVEL_HUMAN;

  /* Nobody is left to play alone without asking for it. */
  if (is_person && fewer < MAX (self->n_players - 1, 2)) {
    self->players[index] = (MalletteContender){ .level = self->usual_level };
  } else if (mallette_company_can_dismiss (self, index)) {
    take_out (self, index);
    mallette_company_resize (self, fewer);
  }
}

static void
dress_people (MalletteCompany *self, MallettePeople *people)
{
  const MallettePerson *seated[MALLETTE_MAX_SEATS] = { NULL };

  for (int i = 0; i < self->n_players; i++) {
    MalletteContender *player = &self->players[i];
    const MallettePerson *person = mallette_people_find (people, player->person);

    if (player->level != MALLETTE_LEVEL_HUMAN || !*player->person)
      continue;

    for (int before = 0; before < i && person; before++)
      person = seated[before] == person ? NULL : person;
    if (!person || person->removed) {
      *player = (MalletteContender){ .level = self->usual_level };
      continue;
    }

    seated[i] = person;
    g_strlcpy (player->person, person->id, sizeof player->person);
    g_strlcpy (player->name, mallette_person_get_name (person), sizeof player->name);
    player->colour = person->colour;
    player->portrait = person->portrait;
  }
}

/* Of two people with one colour, the first keeps it. Characters take what is left. */
static void
share_colours (MalletteCompany *self)
{
  guint taken = 0, waiting = 0;

  for (int i = 0; i < self->n_players; i++) {
    if (!*self->players[i].person || taken >> self->players[i].colour & 1)
      waiting |= 1u << i;
    else
      taken |= 1u << self->players[i].colour;
  }

  MALLETTE_FOR_EACH_BIT (i, waiting) {
    self->players[i].colour = g_bit_nth_lsf (~taken, -1);
    taken |= 1u << self->players[i].colour;
  }
}

void
mallette_company_dress (MalletteCompany *self, MallettePeople *people)
{
  guint64 cast = 0;

  dress_people (self, people);
  share_colours (self);

  /* A character stays as long as its seat does, so that others can come and go. */
  for (int i = 0; i < self->n_players; i++)
    cast |= G_GUINT64_CONSTANT (1) << self->players[i].portrait;

  for (int i = 0; i < self->n_players; i++) {
    MalletteContender *player = &self->players[i];

    if (player->level != MALLETTE_LEVEL_HUMAN && !player->portrait) {
      player->portrait = mallette_portrait_cast (player->level, cast);
      cast |= G_GUINT64_CONSTANT (1) << player->portrait;
    }
  }
}

void
mallette_company_follow_table (MalletteCompany *self, MallettePeople *people)
{
  g_autoptr (GPtrArray) table = mallette_people_list_table (people);
  int n_seated = MIN ((int) table->len, g_bit_nth_msf (self->counts, -1));
  int n_players = n_seated > 1 ? n_seated : self->n_players;
  guint next = 0;

  if (n_seated > 0 && n_seated != mallette_company_count_people (self)) {
    self->n_players = 0;
    mallette_company_resize (self, n_players);
    for (int i = 0; i < n_seated; i++)
      self->players[i].level = MALLETTE_LEVEL_HUMAN;
  }

  for (int i = 0; i < self->n_players && n_seated > 0; i++) {
    if (self->players[i].level == MALLETTE_LEVEL_HUMAN)
      g_strlcpy (self->players[i].person, ((MallettePerson *) table->pdata[next++])->id,
                 MALLETTE_PERSON_SIZE);
  }
}

void
mallette_company_set_table (const MalletteCompany *self, MallettePeople *people)
{
  g_autoptr (GPtrArray) before = mallette_people_list_table (people);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  gboolean is_full = find_character (self) < 0 && !mallette_company_can_grow (self);

  for (int i = 0; i < self->n_players; i++) {
    if (*self->players[i].person)
      g_ptr_array_add (ids, (char *) self->players[i].person);
  }
  for (guint i = 0; i < before->len && is_full; i++) {
    MallettePerson *person = before->pdata[i];

    if (mallette_company_find (self, person) < 0)
      g_ptr_array_add (ids, person->id);
  }

  g_ptr_array_add (ids, NULL);
  mallette_people_set_table (people, (const char *const *) ids->pdata);
}
