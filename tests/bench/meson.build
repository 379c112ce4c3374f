bench_dep = declare_dependency(include_directories: include_directories('..'), dependencies: test_dep)

foreach name : ['bench-balance', 'bench-frames', 'bench-ladder', 'bench-patience']
  program = executable(name, name + '.c', dependencies: [test_dep, kit_dep])
  benchmark(name, program, env: test_env, depends: test_needs, timeout: 0)
endforeach

foreach name : ['bench-adaptive', 'bench-chess-elo', 'bench-child']
  program = executable(name, name + '.c', dependencies: [bench_dep, duel_dep])
  benchmark(name, program, env: test_env, depends: test_needs, timeout: 0)
endforeach

family_benchmarks = {
  'chess': ['bench-perft', 'bench-chess', 'bench-antichess', 'bench-review-chess'],
  'draughts': ['bench-draughts'],
  'ludo': ['bench-ludo'],
  'morris': ['bench-morris'],
  'skat': ['bench-skat'],
  'star': ['bench-star'],
  'tables': ['bench-backgammon', 'bench-review', 'bench-review-matches'],
  'yam': ['bench-yam'],
}

foreach family : families
  bench_args = ['-DGETTEXT_PACKAGE="mallette-@0@"'.format(family)]
  bench_deps = [bench_dep, part_deps[family]]
  bench_needs = test_needs

  if family == 'chess'
    processor_clock = shared_module('processor-clock', 'processor-clock.c')
    bench_needs += processor_clock
    bench_deps += declare_dependency(
      link_with: static_library('sparring', 'sparring.c',
        c_args: [bench_args, '-DPROCESSOR_CLOCK="@0@"'.format(processor_clock.full_path())],
        dependencies: bench_deps,
      ),
    )
  endif

  foreach name : family_benchmarks.get(family, [])
    program = executable(name, name + '.c', c_args: bench_args, dependencies: bench_deps)
    benchmark(name, program, env: test_env, depends: bench_needs, suite: family, timeout: 0)
  endforeach
endforeach

if 'cards' in families and 'tricks' in families
  program = executable('bench-exploiters', 'bench-exploiters.c', 'exploiters-cards.c', 'exploiters-tricks.c', 'habits.c',
    c_args: '-DGETTEXT_PACKAGE="mallette-cards"',
    dependencies: [bench_dep, part_deps['cards'], part_deps['tricks']],
  )
  benchmark('bench-exploiters', program, env: test_env, depends: test_needs, timeout: 0)
endif

# The rest measure the programs, with the helpers of their tests.
if not tests_app
  subdir_done()
endif

bench_env = program_env
bench_env.set('PYTHONPATH', meson.project_source_root() / 'tests/app')
of_programs = {'env': bench_env, 'depends': program_needs, 'timeout': 0}

window_bench = executable('bench-window', 'bench-window.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
results_bench = executable('bench-results', 'bench-results.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
screen_bench = executable('bench-screen', 'bench-screen.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
opening_bench = executable('bench-opening', 'bench-opening.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
monkey = executable('bench-monkey', 'bench-monkey.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
long_game_bench = executable('bench-long-game', 'bench-long-game.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
make_records = executable('make-records', 'make-records.c', dependencies: bench_dep)
open_file = executable('open-file', 'open-file.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_deps)
first_frame = shared_module('first-frame', 'first-frame.c', dependencies: [adwaita_deps, cc.find_library('dl', required: false)])

benchmark('bench-challenges-peers', python, args: files('bench_challenges.py'), kwargs: of_programs)
benchmark('bench-limits', python, args: files('bench_limits.py'), kwargs: of_programs)

if has_desktop
  benchmark('bench-reader', xvfb_run, args: [reader, '--whole'], kwargs: of_programs)
  benchmark('bench-window', xvfb_run, args: [headless, window_bench], kwargs: of_programs)
  benchmark('bench-opening', xvfb_run, args: [headless, opening_bench], kwargs: of_programs)
  benchmark('bench-monkey', xvfb_run, args: [headless, monkey], kwargs: of_programs)
  benchmark('bench-screen', xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 3300x2100x24 -nolisten tcp', private_bus, 'env', 'GDK_SCALE=2', screen_bench],
    kwargs: of_programs,
  )
  benchmark('bench-results', xvfb_run, args: [headless, results_bench], kwargs: of_programs)
  benchmark('bench-long-game', xvfb_run, args: [headless, long_game_bench], kwargs: of_programs)
  benchmark('bench-files', xvfb_run, args: [headless, python.full_path(), files('bench_files.py'), open_file, make_records], kwargs: of_programs)
  benchmark('bench-kills', xvfb_run, args: [headless, python.full_path(), files('bench_kills.py')], kwargs: of_programs)
  benchmark('bench-startup', xvfb_run,
    args: [headless, python.full_path(), files('bench_startup.py'), mallette, empty_window, first_frame],
    kwargs: of_programs,
  )
endif

if has_browser
  guests_bench = executable('bench-guests', 'bench-guests.c', c_args: app_args, dependencies: [bench_dep, driver_dep])
  of_guests += {'timeout': 0}
  benchmark('bench-guests', xvfb_run, args: [headless, guests_bench, python.full_path(), files('bench_phones.py')], kwargs: of_guests)
  benchmark('bench-return', python, args: files('bench_return.py'), kwargs: of_guests)
endif
