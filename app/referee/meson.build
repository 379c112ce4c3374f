# No GTK and no settings here: the window, the command line and the tests all stand on it.
sight_lib = static_library('mallette-sight', 'mallette-sight.c',
  c_args: app_args,
  dependencies: core_dep,
  gnu_symbol_visibility: 'hidden',
)

referee_lib = static_library('mallette-referee',
  'mallette-lesson.c',
  'mallette-narrator.c',
  'mallette-notes.c',
  'mallette-outline-writer.c',
  'mallette-outline.c',
  'mallette-place-requests.c',
  'mallette-place-study.c',
  'mallette-place.c',
  'mallette-referee-endings.c',
  'mallette-referee-past.c',
  'mallette-referee-places.c',
  'mallette-referee-race.c',
  'mallette-referee-time.c',
  'mallette-referee.c',
  'mallette-revisions.c',
  'mallette-sentence.c',
  'people/mallette-company.c',
  'people/mallette-evening.c',
  'people/mallette-follower.c',
  'people/mallette-history.c',
  'people/mallette-past-game.c',
  'people/mallette-people.c',
  'people/mallette-progress.c',
  'people/mallette-ranking.c',
  'people/mallette-results.c',
  'people/mallette-store.c',
  c_args: app_args,
  dependencies: players_app_dep,
)

challenges_lib = static_library('mallette-challenges', 'challenges/mallette-attempt.c', 'challenges/mallette-challenge.c',
  c_args: app_args,
  dependencies: [players_app_dep, json_dep],
)

referee_dep = declare_dependency(link_with: [referee_lib, challenges_lib, sight_lib], dependencies: players_app_dep)
