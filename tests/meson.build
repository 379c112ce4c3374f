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
  link_with: static_library('testing', 'common/bench.c', 'common/readers.c', 'common/testing.c', dependencies: referee_dep),
  include_directories: include_directories('common'),
  dependencies: referee_dep,
)

# Declared in every build, so that clang-tidy knows how to read it.
order_lib = static_library('glib-order', 'common/glib-order.c', dependencies: glib_deps, build_by_default: false)
order_dep = []
if get_option('b_sanitize') == 'thread'
  order_dep = declare_dependency(link_whole: order_lib, link_args: '-rdynamic')
endif

fuzz_lib = static_library('fuzz', 'fuzz/fuzz.c', dependencies: test_dep, build_by_default: false)
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  alias_target('fuzzer', plugins, executable('fuzz-readers', link_whole: fuzz_lib, link_args: '-fsanitize=fuzzer', dependencies: test_dep))
endif

# These run over the registry, so a game is tested by existing.
foreach name : ['rules', 'playthroughs', 'pages', 'saves', 'views', 'labels', 'secrets']
  program = executable('test-' + name, 'suite/test-@0@.c'.format(name),
    dependencies: [test_dep, kit_dep],
  )
  foreach family : families_with_games
    test('@0@-@1@'.format(family, name), program,
      args: family,
      env: test_env,
      depends: test_needs,
      suite: family,
      timeout: 600,
    )
  endforeach
endforeach

foreach name : ['bench-frames', 'bench-ladder', 'bench-patience']
  program = executable(name, 'suite' / name + '.c', dependencies: [test_dep, kit_dep])
  benchmark(name, program, env: test_env, depends: test_needs, timeout: 0)
endforeach

gallery = executable('mallette-gallery', 'gallery.c', dependencies: [test_dep, kit_dep])

# A family's own tests hold its hard cases: its folder sets `programs`, and `benchmarks`.
foreach family : families
  programs = []
  benchmarks = []
  if fs.is_file(family / 'meson.build')
    subdir(family)
  endif

  foreach name : programs + benchmarks
    program = executable(name, family / name + '.c',
      c_args: '-DGETTEXT_PACKAGE="mallette-@0@"'.format(family),
      dependencies: [test_dep, family_deps[family]],
    )
    if name in programs
      test(name, program, env: test_env, depends: test_needs, suite: family, timeout: 600)
    else
      benchmark(name, program, env: test_env, depends: test_needs, suite: family, timeout: 0)
    endif
  endforeach
endforeach

foreach part : ['app'] + families
  test(part + '-translations', catalogues, args: ['check', part], env: test_env, suite: [part, 'data'], timeout: 120)
endforeach

subdir('app')
