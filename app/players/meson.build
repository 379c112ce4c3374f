players_lib = shared_library('mallette-players',
  'mallette-deepening.c',
  'mallette-expectimax.c',
  'mallette-fallible.c',
  'mallette-novice.c',
  'mallette-playouts.c',
  'mallette-search.c',
  c_args: app_args,
  dependencies: core_dep,
  gnu_symbol_visibility: 'hidden',
  soversion: 0,
  install: true,
  install_rpath: '$ORIGIN',
)

players_dep = declare_dependency(link_with: players_lib, dependencies: core_dep)

# What only the programs need is linked into them.
players_app_dep = declare_dependency(
  link_with: static_library('mallette-players-app',
    'mallette-analyst-words.c',
    'mallette-analyst.c',
    'mallette-duplicate.c',
    'mallette-engine.c',
    'mallette-lapse.c',
    'mallette-player.c',
    'mallette-reflex.c',
    'mallette-review-words.c',
    'mallette-review.c',
    'mallette-turn-list.c',
    'mallette-turn-words.c',
    'mallette-turn.c',
    c_args: app_args,
    dependencies: players_dep,
  ),
  dependencies: [players_dep, core_app_dep],
)

install_headers('mallette-playouts.h', 'mallette-search.h', subdir: 'mallette-1/players')
