/* mallette-cli: reads the call and hands it to a command. Output is always UTF-8. */

#include "config.h"

#include <stdio.h>

#include "cli.h"
#include "core/mallette-language.h"

#define EXIT_WRONG_CALL 2

typedef struct
{
  const char *name;
  gboolean (*run) (Call *call, GError **error);
  int n_arguments;
  const char *arguments;
  const char *flags; /* those that it takes, each between spaces */
  const char *summary;
} Command;

static const Command commands[] = {
  { "list", cli_list, 0, "", " json ", N_ ("Liste les jeux") },
  { "rules", cli_rules, 1, "GAME", " option ", N_ ("Affiche les règles d’un jeu") },
  { "play", cli_play, 1, "GAME", " players option position seed move-ms nodes save force ",
    N_ ("Joue une partie dans le terminal") },
  { "host", cli_host, 1, "GAME",
    " players option position seed move-ms nodes save force listen instant hints ",
    N_ ("Tient une table pour des invités, qui jouent sur leur téléphone") },
  { "trace", cli_trace, 1, "SAVE", "", N_ ("Détaille une sauvegarde coup par coup") },
  { "match", cli_match, 1, "GAME", " players games option position seed move-ms nodes json ",
    N_ ("Fait s’affronter des niveaux de l’ordinateur") },
  { "hint", cli_hint, 1, "SAVE", " player seed move-ms nodes ", N_ ("Conseille un coup") },
  { "analyse", cli_analyse, 1, "SAVE", " lines move-ms nodes json ",
    N_ ("Classe les meilleurs coups d’une position") },
  { "review", cli_review, 1, "SAVE", " seat summary move-ms nodes json ",
    N_ ("Relève les erreurs d’une partie") },
  { "challenges", cli_challenges, 1, "GAME", " json ", N_ ("Liste les défis d’un jeu") },
  { "perft", cli_perft, 2, "GAME DEPTH", " option position ", N_ ("Compte les suites de coups") },
  { "import", cli_import, 1, "FILE", " game json ", N_ ("Lit un fichier de parties") },
  { "export", cli_export, 1, "FILE", " game ",
    N_ ("Écrit une sauvegarde ou des parties dans le format usuel de leur jeu") },
};

static gboolean
number_cb (const char *flag, const char *text, gpointer data, GError **error)
{
  Call *call = data;
  const struct
  {
    const char *flag;
    guint64 *value;
    guint64 least;
    guint64 most;
  } numbers[] = {
    { "--seed", &call->seed, 0, G_MAXUINT64 },    { "--games", &call->games, 1, G_MAXINT },
    { "--move-ms", &call->move_ms, 1, G_MAXINT }, { "--lines", &call->lines, 1, G_MAXINT },
    { "--seat", &call->seat, 1, G_MAXINT },       { "--nodes", &call->nodes, 1, G_MAXUINT64 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++) {
    if (g_str_equal (flag, numbers[i].flag) &&
        g_ascii_string_to_unsigned (text, 10, numbers[i].least, numbers[i].most, numbers[i].value,
                                    NULL))
      return TRUE;
  }

  /* Translators: a flag such as --games, then what was typed. */
  g_set_error (error, CLI_USAGE, _ ("%s attend un nombre entier positif, pas « %s »."), flag, text);

  return FALSE;
}

static gboolean
parse_call (const Command *command, Call *call, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &call->json, _ ("Répond en JSON") },
    { "players", 0, 0, G_OPTION_ARG_STRING, &call->players,
      command->run == cli_host
        ? _ (
            "Un joueur par place : guest, random, beginner, casual, strong, expert ou adaptive[:N]")
        : _ ("Un joueur par place : human, random, beginner, casual, strong, expert ou "
             "adaptive[:N]"),
      "A,B" },
    { "player", 0, 0, G_OPTION_ARG_STRING, &call->player, _ ("Le niveau qui conseille"), "LEVEL" },
    { "game", 0, 0, G_OPTION_ARG_STRING, &call->game, _ ("Le jeu, si le fichier ne le dit pas"),
      "ID" },
    { "option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &call->options,
      _ ("Règle une option du jeu ; peut se répéter"), "NAME=VALUE" },
    { "position", 0, 0, G_OPTION_ARG_STRING, &call->position, _ ("La position de départ"), "TEXT" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &call->save,
      _ ("Enregistre la partie après chaque coup, ou reprend celle du fichier"), "FILE" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &call->force,
      _ ("Remplace le fichier de --save par une nouvelle partie") },
    { "listen", 0, 0, G_OPTION_ARG_STRING, &call->listen,
      _ ("Où attendre les invités ; le port 0 en prend un libre"), "ADDRESS:PORT" },
    { "instant", 0, 0, G_OPTION_ARG_NONE, &call->instant, _ ("Supprime toutes les pauses") },
    { "hints", 0, 0, G_OPTION_ARG_NONE, &call->hints,
      _ ("Permet aux invités de demander conseil") },
    { "games", 0, 0, G_OPTION_ARG_CALLBACK, number_cb, _ ("Le nombre de parties"), "N" },
    { "lines", 0, 0, G_OPTION_ARG_CALLBACK, number_cb, _ ("Le nombre de coups à classer"), "N" },
    { "seat", 0, 0, G_OPTION_ARG_CALLBACK, number_cb, _ ("Ne garde que les erreurs de cette place"),
      "N" },
    { "summary", 0, 0, G_OPTION_ARG_NONE, &call->summary,
      _ ("Ajoute au JSON la précision de chaque place") },
    { "seed", 0, 0, G_OPTION_ARG_CALLBACK, number_cb, _ ("La graine du hasard"), "N" },
    { "move-ms", 0, 0, G_OPTION_ARG_CALLBACK, number_cb,
      _ ("Le temps de réflexion par coup, en millisecondes"), "N" },
    { "nodes", 0, 0, G_OPTION_ARG_CALLBACK, number_cb,
      _ ("Le nombre de positions à examiner par coup, à la place du temps"), "N" },
  };
  g_autofree char *usage = g_strjoin (" ", command->name, command->arguments, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  GOptionGroup *group = g_option_group_new (command->name, "", "", call, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
    g_autofree char *word = g_strconcat (" ", entries[i].long_name, " ", NULL);

    if (strstr (command->flags, word))
      g_option_group_add_entries (group, (const GOptionEntry[]){ entries[i], { NULL } });
  }
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ (command->summary));

  if (!g_option_context_parse (context, argc, argv, error))
    return FALSE;

  if (*argc - 1 != command->n_arguments) {
    /* Translators: %s is a command with its arguments. */
    g_set_error (error, CLI_USAGE, _ ("Nombre d’arguments incorrect. Usage : mallette-cli %s"),
                 usage);
    return FALSE;
  }

  call->arguments = *argv + 1;

  return TRUE;
}

const MalletteGame *
cli_find_game (Call *call, MalletteSetup *setup, GError **error)
{
  const MalletteGame *game = mallette_registry_find (call->registry, call->arguments[0], error);

  if (!game)
    return NULL;

  *setup = mallette_game_default_setup (game);
  for (int i = 0; call->options && call->options[i]; i++) {
    if (!mallette_game_set_options (game, setup, call->options[i], error))
      return NULL;
  }

  return game;
}

static int
run_command (const Command *command, MalletteRegistry *registry, int argc, char **argv)
{
  g_auto (GStrv) command_line = g_strdupv (argv);
  Call call = { .registry = registry,
                .command_line = command_line,
                .seed = mallette_random_seed () };
  g_autoptr (GError) error = NULL;
  gboolean done;

  argc--;
  argv++;
  done = parse_call (command, &call, &argc, &argv, &error) && command->run (&call, &error);

  g_strfreev (call.options);
  g_free (call.players);
  g_free (call.player);
  g_free (call.game);
  g_free (call.save);
  g_free (call.position);
  g_free (call.listen);

  if (done && (fflush (stdout) != 0 || ferror (stdout)))
    done = mallette_fail (&error, MALLETTE_ERROR_UNSUPPORTED,
                          _ ("Écriture impossible sur la sortie standard."));
  if (done)
    return EXIT_SUCCESS;

  fprintf (stderr, "mallette-cli: %s\n", error->message);

  return error->domain == G_OPTION_ERROR ? EXIT_WRONG_CALL : EXIT_FAILURE;
}

static void
print_usage (FILE *stream, MalletteRegistry *registry)
{
  GPtrArray *games = mallette_registry_get_games (registry);

  fprintf (stream, "%s\n\n", _ ("Usage : mallette-cli COMMANDE [ARGUMENTS]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-12s%-12s%s\n", commands[i].name, commands[i].arguments,
             _ (commands[i].summary));

  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];

    if (game->command)
      fprintf (stream, "  %-24s%s\n", game->command->name,
               mallette_game_translate (game, game->command->summary));
  }

  fprintf (stream, "\n%s\n",
           _ ("« mallette-cli COMMANDE --help » décrit les arguments d’une commande."));
}

int
main (int argc, char **argv)
{
  g_autoptr (MalletteRegistry) registry = NULL;
  GPtrArray *games;

  mallette_language_init ();
  g_set_prgname ("mallette-cli");
  registry = mallette_registry_new (NULL);

  if (argc < 2) {
    print_usage (stderr, registry);
    return EXIT_WRONG_CALL;
  }

  if (g_strv_contains ((const char *[]){ "help", "--help", "-h", NULL }, argv[1])) {
    print_usage (stdout, registry);
    return EXIT_SUCCESS;
  }

  if (g_str_equal (argv[1], "--version")) {
    puts ("Mallette " MALLETTE_VERSION);
    return EXIT_SUCCESS;
  }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (argv[1], commands[i].name))
      return run_command (&commands[i], registry, argc, argv);
  }

  games = mallette_registry_get_games (registry);
  for (guint i = 0; i < games->len; i++) {
    const MalletteGame *game = games->pdata[i];

    if (!game->command || !g_str_equal (argv[1], game->command->name))
      continue;
    if (argc == 2)
      return game->command->run (game);

    fputs ("mallette-cli: ", stderr);
    fprintf (stderr, _ ("Nombre d’arguments incorrect. Usage : mallette-cli %s"), argv[1]);
    fputc ('\n', stderr);
    return EXIT_WRONG_CALL;
  }

  fputs ("mallette-cli: ", stderr);
  /* Translators: %s is what was typed. */
  fprintf (stderr, _ ("Commande inconnue : « %s »."), argv[1]);
  fputs ("\n\n", stderr);
  print_usage (stderr, registry);

  return EXIT_WRONG_CALL;
}
