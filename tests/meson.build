test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  # The window is drawn with cairo, and Mesa's driver would only be loaded to leak.
  'GDK_DEBUG': 'gl-disable',
  'GSETTINGS_BACKEND': 'memory',
  'GTK_A11Y': 'test',
  'PYTHONDONTWRITEBYTECODE': '1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'TSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'tsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_needs = [plugins, translations]

test_dep = declare_dependency(
  link_with: static_library('testing', 'support/bench.c', 'support/readers.c', 'support/reasons.c', 'support/sights.c', 'support/testing.c', dependencies: referee_dep),
  include_directories: include_directories('support'),
  dependencies: referee_dep,
)

# Its child reads the states of several families.
duel_dep = declare_dependency(
  link_with: static_library('duel', 'support/child.c', 'support/duel.c',
    c_args: app_args,
    include_directories: include_directories('../plugins'),
    dependencies: test_dep,
  ),
  dependencies: test_dep,
)

# Declared in every build, so that clang-tidy knows how to read it.
order_lib = static_library('glib-order', 'support/glib-order.c', dependencies: glib_deps, build_by_default: false)
order_dep = []
if get_option('b_sanitize') == 'thread'
  order_dep = declare_dependency(link_whole: order_lib, link_args: '-rdynamic')
endif

fuzz_lib = static_library('fuzz', 'fuzz/fuzz.c', dependencies: test_dep, build_by_default: false)
fuzz_guests_lib = static_library('fuzz-guests', 'fuzz/fuzz-guests.c', meter_source, dependencies: guests_dep, build_by_default: false)
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  alias_target('fuzzer',
    plugins,
    executable('fuzz-readers', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: test_dep),
    executable('fuzz-guests', link_whole: fuzz_guests_lib, link_args: '-fsanitize=fuzzer', dependencies: guests_dep),
  )
endif

# These run over the registry, so a game is tested by existing.
foreach name : ['rules', 'declarations', 'reviews', 'playthroughs', 'pages', 'teaching', 'saves', 'views', 'labels', 'referee', 'company', 'secrets', 'challenges']
  program = executable('test-' + name, 'suite/test-@0@.c'.format(name),
    dependencies: [test_dep, kit_dep],
  )
  foreach family : families
    test('@0@-@1@'.format(family, name), program,
      args: family,
      env: test_env,
      depends: test_needs,
      suite: family,
      timeout: 600,
    )
  endforeach
endforeach

gallery = executable('mallette-gallery', 'gallery.c', dependencies: [test_dep, kit_dep])

# A part's own tests hold its hard cases: its folder sets `programs`.
foreach part : parts
  programs = []
  if fs.is_file(part / 'meson.build')
    subdir(part)
  endif

  foreach name : programs
    program = executable(name, part / name + '.c',
      c_args: '-DGETTEXT_PACKAGE="mallette-@0@"'.format(part.replace('/', '-')),
      dependencies: [test_dep, part_deps[part]],
    )
    test(name, program, env: test_env, depends: test_needs, suite: part.replace('/', '-'), timeout: 600)
  endforeach
endforeach

foreach part : ['app'] + parts
  name = part.replace('/', '-')
  test(name + '-translations', catalogues, args: ['check', part], env: test_env, suite: [name, 'data'], timeout: 120)
endforeach

foreach name : ['includes', 'pictures']
  test(name, python, args: files('suite/test_@0@.py'.format(name)), env: test_env, suite: 'data')
endforeach

# The application's own tests play real games, so they need the families of these.
tests_app = true
foreach family : ['race', 'ludo', 'star', 'chess', 'draughts', 'morris', 'dice-stakes', 'cards', 'enclosure']
  tests_app = tests_app and family in families
endforeach
if tests_app
  subdir('app')
  subdir('guests')
endif

subdir('bench')
