/* Who gets in. A page without a secret is told nothing but to bring one. */

#include <glib/gi18n-lib.h>

#include "mallette-page-files.h"
#include "mallette-party-private.h"

/* Past this the oldest stranger goes, so that strangers cannot keep guests out. */
#define MAX_LINKS 48
#define MAX_WRONG_CODES 5

static JsonBuilder *
begin_message (const char *type)
{
  JsonBuilder *builder = json_builder_begin_object (json_builder_new ());

  mallette_json_add_string (builder, "type", type);

  return builder;
}

static void
send_message (MalletteVisitor *visitor, JsonBuilder *builder)
{
  g_autofree char *text = mallette_json_to_text (json_builder_end_object (builder), FALSE);

  visitor->line.link->send_text (visitor->line.link, text);
}

void
mallette_visitor_tell (MalletteVisitor *self, const char *type, const char *key, const char *value)
{
  g_autoptr (JsonBuilder) builder = begin_message (type);

  if (value)
    mallette_json_add_string (builder, key, value);
  send_message (self, builder);
}

static void
ask_code (MalletteParty *self, MalletteVisitor *visitor, const char *problem)
{
  mallette_visitor_tell (visitor, self->flags & MALLETTE_PARTY_ATTENDED ? "code" : "closed",
                         "problem", problem);
}

static void
write_people (MalletteParty *self, JsonBuilder *builder)
{
  g_autoptr (GPtrArray) people = mallette_people_list (self->people);

  for (guint i = 0; i < people->len; i++) {
    const MallettePerson *person = people->pdata[i];
    MalletteMember *member = mallette_party_find_name (self, mallette_person_get_name (person));

    /* Nobody is "Player 1", unless a save says so. */
    if (member ? member->guest.state == MALLETTE_GUEST_HERE : !*person->name)
      continue;

    json_builder_begin_object (builder);
    mallette_json_add_string (builder, "name", mallette_person_get_name (person));
    mallette_json_add_face (builder, MALLETTE_LIKENESS (person->colour, person->portrait, 0) |
                                       MALLETTE_LIKENESS_UNMARKED);
    json_builder_end_object (builder);
  }
}

/* @known is a guest that another tab of the same browser is connected as, or NULL. */
static void
ask_name (MalletteParty *self, MalletteVisitor *visitor, MalletteMember *known, const char *problem)
{
  g_autoptr (JsonBuilder) builder = begin_message ("name");

  if (problem)
    mallette_json_add_string (builder, "problem", problem);
  if (known)
    mallette_json_add_string (builder, "known", known->guest.name);

  mallette_json_begin_array (builder, "people");
  if (visitor->pass == MALLETTE_PASS_INVITATION && self->people)
    write_people (self, builder);
  json_builder_end_array (builder);
  send_message (visitor, builder);
}

static void
write_lobby_seats (MalletteParty *self, MalletteMember *member, JsonBuilder *builder)
{
  const MalletteGame *game = mallette_match_get_game (self->match);

  mallette_json_add_string (builder, "game", mallette_game_translate (game, game->name));
  mallette_json_begin_array (builder, "seats");
  for (int seat = 0; seat < mallette_match_get_setup (self->match)->n_seats; seat++) {
    const MalletteSeat *entry = mallette_match_get_seat (self->match, seat);
    MalletteGuest *guest = mallette_party_find_guest (self, seat);
    gboolean is_missing = *entry->guest && (!guest || guest->state == MALLETTE_GUEST_EXPECTED);

    json_builder_begin_object (builder);
    mallette_json_add_string (builder, "name",
                              is_missing && entry->unnamed ? _ ("Place libre") : entry->name);
    mallette_json_add_face (builder, MALLETTE_LIKENESS (entry->colour, entry->portrait, 0));
    mallette_json_add_boolean (builder, "own", guest == &member->guest);
    mallette_json_add_boolean (builder, "missing", is_missing);
    json_builder_end_object (builder);
  }
  json_builder_end_array (builder);
}

void
mallette_party_tell_lobby (MalletteParty *self, MalletteMember *member)
{
  const MallettePerson *person = mallette_party_find_person (self, &member->guest);
  g_autoptr (JsonBuilder) builder = NULL;

  if (member->guest.state != MALLETTE_GUEST_HERE || member->screen)
    return;

  builder = begin_message ("lobby");
  if (person)
    mallette_json_add_face (builder, MALLETTE_LIKENESS (person->colour, person->portrait, 0) |
                                       MALLETTE_LIKENESS_UNMARKED);
  mallette_json_add_string (builder, "name", member->guest.name);
  if (self->match)
    write_lobby_seats (self, member, builder);
  send_message (member->visitor, builder);
}

static void
forget_visitor (MalletteParty *self, MalletteVisitor *visitor)
{
  MalletteMember *member = visitor->member;

  if (member && member->guest.state == MALLETTE_GUEST_KNOCKING) {
    g_ptr_array_remove (self->members, member);
  } else if (member) {
    member->visitor = NULL;
    member->guest.state = MALLETTE_GUEST_AWAY;
    if (member->screen)
      mallette_screen_set_line (member->screen, NULL);
  }
  g_ptr_array_remove (self->visitors, visitor);
}

void
mallette_party_show_out (MalletteParty *self, MalletteVisitor *visitor, const char *reason)
{
  if (reason)
    mallette_visitor_tell (visitor, "bye", "reason", reason);
  visitor->line.link->hang_up (visitor->line.link);
  forget_visitor (self, visitor);
}

static void
give_seat_back (MalletteParty *self, MalletteMember *member)
{
  int seat = mallette_party_find_seat (self, &member->guest);

  if (seat >= 0)
    self->loans[seat] = MALLETTE_LENT_TO_NOBODY;
  mallette_party_update (self);
}

void
mallette_party_let_in (MalletteParty *self, MalletteMember *member, MalletteVisitor *visitor)
{
  if (member->visitor && member->visitor != visitor)
    mallette_party_show_out (self, member->visitor, "replaced");

  visitor->member = member;
  member->visitor = visitor;
  member->guest.state = MALLETTE_GUEST_HERE;
  if (member->screen)
    mallette_screen_set_line (member->screen, &visitor->line);
  give_seat_back (self, member);
}

/* Fingerprints are compared, whose timing says nothing of the secrets. */
static MalletteMember *
find_holder (MalletteParty *self, const char *secret)
{
  char fingerprint[MALLETTE_GUEST_SIZE];

  mallette_take_fingerprint (secret, fingerprint);

  return *secret ? mallette_party_find_fingerprint (self, fingerprint) : NULL;
}

static gboolean
is_invitation (MalletteParty *self, const char *secret)
{
  char ours[MALLETTE_GUEST_SIZE], theirs[MALLETTE_GUEST_SIZE];

  mallette_take_fingerprint (self->invitation, ours);
  mallette_take_fingerprint (secret, theirs);

  return g_str_equal (ours, theirs);
}

static void
greet (MalletteParty *self, MalletteVisitor *visitor, const MalletteRequest *request)
{
  MalletteMember *member = find_holder (self, request->secret);
  MalletteMember *spare = find_holder (self, request->spare_secret);

  visitor->has_greeted = TRUE;
  visitor->pass = is_invitation (self, request->invitation) ? MALLETTE_PASS_INVITATION
                                                            : MALLETTE_PASS_NONE;

  /* A new tab takes the seat of one that has closed; beside one that is open it may be a second
   * person's. */
  if (!member && spare && (!spare->visitor || !visitor->pass)) {
    member = spare;
    mallette_visitor_tell (visitor, "secret", "secret", request->spare_secret);
  }

  if (member)
    mallette_party_let_in (self, member, visitor);
  else if (visitor->pass)
    ask_name (self, visitor, spare, NULL);
  else
    ask_code (self, visitor, NULL);
}

static void
check_code (MalletteParty *self, MalletteVisitor *visitor, int code)
{
  if ((self->flags & MALLETTE_PARTY_ATTENDED) && code == self->code) {
    visitor->pass = MALLETTE_PASS_CODE;
    ask_name (self, visitor, NULL, NULL);
    return;
  }

  if (++self->n_wrong_codes == MAX_WRONG_CODES) {
    mallette_party_renew_code (self);
    mallette_party_update (self);
  }
  ask_code (self, visitor, _ ("Ce n’est pas le code affiché sur l’ordinateur."));
}

/* On one line, and with nothing that turns the text round it about. */
static char *
tidy_name (const char *typed)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *p = typed; *p; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isspace (c) || g_unichar_iscntrl (c))
      g_string_append_c (name, ' ');
    else if (g_unichar_type (c) != G_UNICODE_FORMAT || c == 0x200c || c == 0x200d)
      g_string_append_unichar (name, c);
  }

  return mallette_fit_name (g_strstrip (name->str));
}

static void
join (MalletteParty *self, MalletteVisitor *visitor, const char *typed)
{
  g_autofree char *name = tidy_name (typed);
  MalletteMember *namesake = mallette_party_find_name (self, name), *member;
  gboolean is_taken = namesake &&
                      (namesake->guest.state != MALLETTE_GUEST_EXPECTED || self->referee);

  if (!*name) {
    ask_name (self, visitor, NULL, _ ("Entrez votre nom."));
  } else if (is_taken && (namesake->visitor || !(self->flags & MALLETTE_PARTY_ATTENDED))) {
    ask_name (self, visitor, NULL, _ ("Quelqu’un porte déjà ce nom. Choisissez-en un autre."));
  } else if (self->members->len >= MALLETTE_MAX_GUESTS) {
    ask_name (self, visitor, NULL, _ ("Il n’y a plus de place."));
  } else {
    member = mallette_party_add_member (self, name, "", MALLETTE_GUEST_KNOCKING);
    member->visitor = visitor;
    visitor->member = member;

    if (visitor->pass == MALLETTE_PASS_INVITATION && !is_taken) {
      mallette_party_admit (self, &member->guest);
    } else {
      mallette_visitor_tell (visitor, "knocking", NULL, NULL);
      mallette_party_update (self);
    }
  }
}

static void
serve_guest (MalletteParty *self, MalletteMember *member, const MalletteRequest *request)
{
  MalletteLine *line = &member->visitor->line;

  if (request->verb == MALLETTE_VERB_SEEN)
    line->n_seen = MIN (request->picture, line->n_pictures);

  if (request->verb == MALLETTE_VERB_BACK)
    give_seat_back (self, member);
  else if (member->screen && request->verb == MALLETTE_VERB_SEEN)
    mallette_screen_refresh (member->screen);
  else if (member->screen)
    mallette_screen_handle (member->screen, request);
}

/* Returns FALSE for a request that no page of ours would make at this point. */
static gboolean
serve (MalletteParty *self, MalletteVisitor *visitor, const MalletteRequest *request)
{
  MalletteMember *member = visitor->member;

  if (visitor->has_greeted == (request->verb == MALLETTE_VERB_HELLO))
    return FALSE;

  switch (request->verb) {
  case MALLETTE_VERB_HELLO:
    greet (self, visitor, request);
    return TRUE;
  case MALLETTE_VERB_PING:
    mallette_visitor_tell (visitor, "pong", NULL, NULL);
    return TRUE;
  case MALLETTE_VERB_SIZE:
    visitor->line.viewport = request->viewport;
    if (member && member->screen)
      mallette_screen_restyle (member->screen);
    return TRUE;
  case MALLETTE_VERB_CODE:
    if (!member && !visitor->pass)
      check_code (self, visitor, request->code);
    return TRUE;
  case MALLETTE_VERB_JOIN:
    if (!member && visitor->pass)
      join (self, visitor, request->name);
    return member || visitor->pass;
  default:
    if (!member || member->guest.state != MALLETTE_GUEST_HERE)
      return FALSE;
    serve_guest (self, member, request);
    return TRUE;
  }
}

static MalletteVisitor *
find_visitor (MalletteParty *self, MalletteLink *link)
{
  guint index = 0;

  while (((MalletteVisitor *) self->visitors->pdata[index])->line.link != link)
    index++;

  return self->visitors->pdata[index];
}

static void
opened (gpointer data, MalletteLink *link)
{
  MalletteParty *self = data;
  MalletteVisitor *visitor = g_new0 (MalletteVisitor, 1);

  for (guint i = 0; self->visitors->len >= MAX_LINKS; i++) {
    if (!((MalletteVisitor *) self->visitors->pdata[i])->member)
      mallette_party_show_out (self, self->visitors->pdata[i], NULL);
  }

  visitor->line.link = link;
  g_ptr_array_add (self->visitors, visitor);
}

static void
closed (gpointer data, MalletteLink *link)
{
  MalletteVisitor *visitor = find_visitor (data, link);
  gboolean was_guest = visitor->member != NULL;

  forget_visitor (data, visitor);
  if (was_guest)
    mallette_party_update (data);
}

static void
received (gpointer data, MalletteLink *link, const char *text)
{
  MalletteRequest request;

  if (!mallette_request_read (&request, text) ||
      !serve (data, find_visitor (data, link), &request)) {
    link->hang_up (link);
    closed (data, link);
  }
}

const MalletteLinkHandlers mallette_party_handlers = { mallette_fetch_page_file, opened, received,
                                                       closed };
