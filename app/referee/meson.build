# No GTK and no settings here: the window, the command line and the tests all stand on it.
sight_lib = static_library('mallette-sight', 'mallette-sight.c',
  c_args: app_args,
  dependencies: core_dep,
  gnu_symbol_visibility: 'hidden',
)

referee_lib = static_library('mallette-referee',
  'mallette-company.c',
  'mallette-evening.c',
  'mallette-history.c',
  'mallette-narrator.c',
  'mallette-past-game.c',
  'mallette-people.c',
  'mallette-place-requests.c',
  'mallette-place-study.c',
  'mallette-place.c',
  'mallette-ranking.c',
  'mallette-referee-endings.c',
  'mallette-referee-past.c',
  'mallette-referee-places.c',
  'mallette-referee-race.c',
  'mallette-referee-time.c',
  'mallette-referee.c',
  'mallette-results.c',
  'mallette-sentence.c',
  'mallette-store.c',
  c_args: app_args,
  dependencies: players_app_dep,
)

referee_dep = declare_dependency(link_with: [referee_lib, sight_lib], dependencies: players_app_dep)
