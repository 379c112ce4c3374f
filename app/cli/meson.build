cli_lib = static_library('mallette-cli',
  'cli-catalogue.c',
  'cli-challenges.c',
  'cli-match.c',
  'cli-play.c',
  'cli-position.c',
  'cli-records.c',
  'cli-study.c',
  'main.c',
  c_args: app_args,
  dependencies: [referee_dep, json_dep],
)

mallette_cli = executable('mallette-cli', 'cli-host-relay.c',
  c_args: app_args,
  link_whole: cli_lib,
  dependencies: [referee_dep, json_dep],
  install: true,
  install_rpath: program_rpath,
)

mallette_host = executable('mallette-host', 'cli-host.c',
  c_args: app_args,
  link_whole: cli_lib,
  dependencies: guests_dep,
  install: true,
  install_dir: pkglibdir,
  install_rpath: '$ORIGIN/..',
)
