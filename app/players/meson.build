players_lib = shared_library('mallette-players',
  'mallette-deepening.c',
  'mallette-expectimax.c',
  'mallette-player.c',
  'mallette-playouts.c',
  'mallette-reflex.c',
  'mallette-review.c',
  'mallette-search.c',
  c_args: app_args,
  dependencies: core_dep,
  soversion: 0,
  install: true,
  install_rpath: '$ORIGIN',
)

players_dep = declare_dependency(link_with: players_lib, dependencies: core_dep)

install_headers('mallette-playouts.h', 'mallette-search.h', subdir: 'mallette-1/players')
