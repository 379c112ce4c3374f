# Each family's folder sets `games`, the ids of its games, and `common`, the sources that they
# share. A game is built from those of `game_files` that its folder holds.
all_families = [
  'race',
  'ludo',
  'star',
  'chequered',
  'chess',
  'draughts',
  'morris',
  'tables',
  'yam',
  'dice',
  'dice-stakes',
  'cards',
  'tricks',
  'skat',
  'enclosure',
]
game_files = ['plugin.c', 'rules.c', 'view.c', 'help.c', 'player.c']

families = []
foreach family : get_option('families').length() > 0 ? get_option('families') : all_families
  if fs.is_file(family / 'meson.build')
    families += family
  endif
endforeach

ids = []
plugins = []
family_deps = {}
families_with_games = []

foreach family : families
  family_args = ['-DGETTEXT_PACKAGE="mallette-@0@"'.format(family), '-DG_LOG_DOMAIN="Mallette"']
  common = []
  more_files = {}  # further sources of a game, by its id
  resources = {}   # and its compiled resources
  uses = []        # earlier families whose common code this one builds on
  subdir(family)

  deps = [kit_dep, players_dep, declare_dependency(include_directories: include_directories('.'))]
  foreach other : uses
    deps += family_deps[other]
  endforeach

  if common.length() > 0
    deps += declare_dependency(
      link_with: shared_library('mallette-' + family, common,
        c_args: family_args,
        dependencies: deps,
        install: true,
        install_dir: pkglibdir,
        install_rpath: '$ORIGIN:$ORIGIN/..',
      ),
    )
  endif
  family_deps += {family: deps}

  if games.length() > 0
    families_with_games += family
    ids += games
  endif

  foreach game : games
    sources = [resources.get(game, [])]
    foreach name : game_files + more_files.get(game, [])
      if fs.is_file(family / game / name)
        sources += family / game / name
      endif
    endforeach

    plugins += shared_module(game, sources,
      name_prefix: '',
      c_args: family_args,
      dependencies: deps,
      gnu_symbol_visibility: 'hidden',
      install: true,
      install_dir: plugindir,
      install_rpath: '$ORIGIN/..:$ORIGIN/../..',
    )
  endforeach
endforeach

# The library draws its first screen from the head of this list, before it loads the other plugins.
configure_file(input: 'order.in', output: 'order', configuration: {'IDS': ' '.join(ids)}, install_dir: plugindir)
