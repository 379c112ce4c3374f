/* The people that the box knows, and which of them are at the table.
 *
 * A seat names its person by their id. A seat that names nobody, as in older saves,
 * belongs to whoever has claimed its name. Nobody is ever erased: a person who is
 * removed, or merged into another, is only marked so, and can be brought back with their results.
 *
 * It is for the main thread. A person is valid until the next mallette_people_load().
 *
 * Signal "changed": anything has. */

#pragma once

#include "core/mallette-match.h"
#include "core/mallette-portrait.h"

G_BEGIN_DECLS

#define MALLETTE_YOUNGEST_CHILD 3
#define MALLETTE_OLDEST_CHILD 12

typedef struct _MallettePerson MallettePerson;

struct _MallettePerson
{
  char id[MALLETTE_PERSON_SIZE];
  char *name; /* empty for "Player @number", in the current language */
  int number;
  MalletteColour colour;
  int portrait;
  gint64 born; /* for a child, the latest Unix time that fits the age given; otherwise 0 */

  GPtrArray *claims; /* the keys, other than their id, of the seats that are theirs */
  char merged_into[MALLETTE_PERSON_SIZE];
  gboolean removed;
};

const char *mallette_person_get_name (const MallettePerson *self);
/* A child's age, which goes up by itself; 0 for anyone else. */
int mallette_person_get_age (const MallettePerson *self);

#define MALLETTE_TYPE_PEOPLE (mallette_people_get_type ())

G_DECLARE_FINAL_TYPE (MallettePeople, mallette_people, MALLETTE, PEOPLE, GObject)

MallettePeople *mallette_people_new (void);
/* Of the type "(aa{sv}as)": the people, then the table. Loading leaves out what makes no sense. */
GVariant *mallette_people_serialize (MallettePeople *self);
void mallette_people_load (MallettePeople *self, GVariant *value);

/* Arrays of MallettePerson, which the caller frees. Those who are neither removed nor merged; those
 * who are; and those at the table, in their order. The table is empty until somebody is seated. */
GPtrArray *mallette_people_list (MallettePeople *self);
GPtrArray *mallette_people_list_gone (MallettePeople *self);
GPtrArray *mallette_people_list_table (MallettePeople *self);
/* The age of the youngest child at the table, or 0 if there is none. */
int mallette_people_get_youngest (MallettePeople *self);
/* @ids ends with NULL. */
void mallette_people_set_table (MallettePeople *self, const char *const *ids);

/* Whose results those of a seat are: its person's id, or else a key made from its name. */
char *mallette_seat_dup_key (MalletteMatch *match, int seat);
/* The person that an id or a seat's key stands for, after merges; or NULL. They may be removed. */
const MallettePerson *mallette_people_find (MallettePeople *self, const char *key);
/* The same, but a new key goes to the person called @name, who is added if need be. */
const MallettePerson *
mallette_people_adopt (MallettePeople *self, const char *key, const char *name);
/* For a person known only by @name, or by none if it is empty: then "Player @number". */
const MallettePerson *
mallette_people_adopt_name (MallettePeople *self, const char *name, int number);

/* A nameless person with the least used colour and picture, to change and give to
 * mallette_people_put(). It owns nothing. */
MallettePerson mallette_people_draft (MallettePeople *self);
/* Copies the name, colour and picture of @draft to the person with its id, who is added if need be.
 * @age is 0 unless they are a child. */
const MallettePerson *
mallette_people_put (MallettePeople *self, const MallettePerson *draft, int age);

void mallette_people_remove (MallettePeople *self, const char *id);
void mallette_people_merge (MallettePeople *self, const char *id, const char *into);
/* Undoes either. */
void mallette_people_bring_back (MallettePeople *self, const char *id);

/* Gives the seats of @match the names and pictures that their people have today, and a character's
 * face to each computer seat that has none. A record of other people's game is left alone. */
void mallette_people_dress (MallettePeople *self, MalletteMatch *match);

/* Whether two names differ only by case, or by how their letters are encoded. */
gboolean mallette_is_same_name (const char *one, const char *other);

G_END_DECLS
