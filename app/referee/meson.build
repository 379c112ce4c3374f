# No GTK and no settings here: the window, the command line and the tests all stand on it.
referee_lib = static_library('mallette-referee',
  'mallette-evening.c',
  'mallette-history.c',
  'mallette-past-game.c',
  'mallette-results.c',
  'mallette-store.c',
  c_args: app_args,
  dependencies: players_dep,
)

referee_dep = declare_dependency(link_with: referee_lib, dependencies: players_dep)
