# Each family's folder sets `games`, the ids of its games, and `common`, the sources that they
# share. It names in `uses` the libraries of common/ that it builds on.
# A game is built from those of `game_files` that its folder holds.
all_families = [
  'race',
  'ludo',
  'star',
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
# What several families share, in common/, each after those that it uses.
all_libraries = [
  'records',
  'scenery',
  'tracks',
  'dice',
  'dice-hands',
  'tricks',
]
game_files = ['plugin.c', 'rules.c', 'view.c', 'help.c', 'player.c']

plugin_args = ['-DG_LOG_DOMAIN="Mallette"']
plugin_deps = [kit_dep, players_dep, declare_dependency(include_directories: include_directories('.'))]
private_library = {'install': true, 'install_dir': pkglibdir, 'install_rpath': '$ORIGIN:$ORIGIN/..'}

families = get_option('families').length() > 0 ? get_option('families') : all_families
described = {}
used = []
art_owners = {}

foreach family : families
  assert(family in all_families, 'No family is called @0@. They are: @1@'.format(family, ', '.join(all_families)))
  common = []
  more_files = {}  # further sources of a game, by its id
  resources = {}   # and its compiled resources
  uses = []
  subdir(family)
  described += {
    family: {'games': games, 'common': common, 'more_files': more_files, 'resources': resources, 'uses': uses},
  }
  used += uses
  art_owners += {family / 'common': family}
  foreach game : games
    art_owners += {family / game: game}
  endforeach
endforeach

# The pictures of each folder that has some, which take the name of their game, family or library.
foreach name : all_libraries
  art_owners += {'common' / name: name}
endforeach
art = {}
foreach folder, owner : art_owners
  if fs.is_dir(folder / 'art')
    output = 'art-@0@.c'.format(folder.underscorify())
    art += {
      folder: custom_target(
        output: output,
        depfile: output + '.d',
        command: [compile_art, meson.current_source_dir() / folder / 'art', owner, '@OUTPUT@'],
      ),
    }
  endif
endforeach

# A part is a family, or a shared library as common/NAME. Each has its own catalogues and tests.
parts = families
part_deps = {}
subdir('common')

ids = []
plugins = []

foreach family : families
  description = described[family]
  family_args = ['-DGETTEXT_PACKAGE="mallette-@0@"'.format(family), plugin_args]
  deps = plugin_deps
  foreach name : description['uses']
    deps += part_deps['common' / name]
  endforeach

  if description['common'].length() > 0
    deps += declare_dependency(
      link_with: shared_library('mallette-' + family, description['common'], art.get(family / 'common', []),
        c_args: family_args,
        dependencies: deps,
        kwargs: private_library,
      ),
    )
  endif
  part_deps += {family: deps}
  ids += description['games']

  foreach game : description['games']
    sources = [description['resources'].get(game, []), art.get(family / game, [])]
    foreach name : game_files + description['more_files'].get(game, [])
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

    challenges = family / game / game + '.challenges'
    if fs.is_file(challenges)
      plugins += fs.copyfile(challenges, install: true, install_dir: plugindir)
    endif
  endforeach
endforeach

# The library draws its first screen from the head of this list, before it loads the other plugins.
configure_file(input: 'order.in', output: 'order', configuration: {'IDS': ' '.join(ids)}, install_dir: plugindir)
