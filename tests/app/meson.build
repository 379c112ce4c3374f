subdir('plugins')

foreach name : ['attempts', 'fair-play', 'loader', 'match', 'outline', 'players', 'save', 'text']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_dep),
    env: test_env,
    depends: [test_needs, odd_plugins],
    suite: 'app',
    timeout: 120,
  )
endforeach

test('painter', executable('test-painter', 'test-painter.c', dependencies: [test_dep, kit_dep]),
  env: test_env,
  depends: test_needs,
  suite: 'app',
  timeout: 300,
)

foreach name : ['choosing', 'journal', 'levels', 'people', 'released', 'results', 'store']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [duel_dep, shell_dep]),
    env: test_env,
    depends: [test_needs, schemas],
    suite: 'app',
    timeout: 120,
  )
endforeach

test_art = custom_target(
  output: 'art.c',
  depfile: 'art.c.d',
  command: [compile_art, meson.current_source_dir() / 'art', 'test', '@OUTPUT@'],
)
test('art', executable('test-art', 'test-art.c', test_art, dependencies: kit_dep), env: test_env, suite: 'app')

# The programs are tested from outside, as people and scripts use them.
program_env = test_env
program_env.set('MALLETTE_BUILD', meson.project_build_root())
program_needs = [test_needs, mallette, mallette_cli, mallette_host, guests_server, speaker, schemas]

test('cli', python, args: files('test_cli.py'), env: program_env, depends: program_needs, suite: 'app', timeout: 300)
test('files', python, args: files('test_files.py'), env: program_env, depends: program_needs, suite: 'app', timeout: 300)
test('progress', python, args: files('test_progress.py'), env: program_env, depends: program_needs, suite: 'app', timeout: 300)
test('interface', python, args: files('test_interface.py'), env: program_env, depends: program_needs, suite: 'outside')
test('limits', python, args: files('test_limits.py'), env: program_env, depends: program_needs, suite: 'outside', timeout: 300)

speak_alone = executable('speak-alone', 'speak-alone.c', dependencies: [test_dep, kit_dep], export_dynamic: true)
test('language', python, args: files('test_language.py'), env: program_env, depends: [program_needs, speak_alone], suite: 'outside', timeout: 600)

sound_test = executable('test-sound', 'test-sound.c', dependencies: [test_dep, kit_dep])
if find_program('pulseaudio', required: false).found() and find_program('parec', required: false).found()
  test('sound', sound_test, env: test_env, depends: speaker, suite: 'app', timeout: 180)
endif

xvfb_run = find_program('xvfb-run', required: false)
# The system's packages, such as pyatspi, are not seen by another Python that comes first in PATH.
system_python = find_program('/usr/bin/python3', 'python3')
dbus_run = find_program('dbus-run-session', required: false)
headless = ['--auto-servernum', '--server-args=-screen 0 1280x800x24 -nolisten tcp -noreset']

driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', c_args: app_args, dependencies: [test_dep, kit_dep]),
  dependencies: [test_dep, shell_dep],
)
window_test = executable('test-window', 'test-window.c', c_args: app_args, dependencies: [driver_dep, order_dep])
shell_test = executable('test-shell', 'test-shell.c', c_args: app_args, dependencies: driver_dep)
table_test = executable('test-table', 'test-table.c', c_args: app_args, dependencies: driver_dep)
study_test = executable('test-study', 'test-study.c', c_args: app_args, dependencies: driver_dep)
lessons_test = executable('test-lessons', 'test-lessons.c', c_args: app_args, dependencies: driver_dep)
solving_test = executable('test-solving', 'test-solving.c', c_args: app_args, dependencies: driver_dep)
library_test = executable('test-library', 'test-library.c', c_args: app_args, dependencies: driver_dep)

has_desktop = xvfb_run.found() and dbus_run.found() and find_program('xdotool', required: false).found()
if has_desktop
  # The screen reader's bus is a service, which only the system's own session bus starts. The
  # client's library warns that GTK has no cache of the tree.
  reader = [headless, dbus_run.full_path(), '--', 'env', 'G_DEBUG=', system_python.full_path(), files('test_reader.py')]
  test('reader', xvfb_run,
    args: reader,
    env: program_env,
    depends: program_needs,
    suite: 'outside',
    timeout: 900,
    priority: 2,
  )

  private_bus = [dbus_run.full_path(), '--config-file=' + meson.current_source_dir() / 'session-bus.conf', '--']
  headless += private_bus

  test('window', xvfb_run,
    args: [headless, window_test],
    env: test_env,
    depends: program_needs,
    suite: 'app',
    timeout: 900,
    priority: 2,
  )

  test('shell', xvfb_run, args: [headless, shell_test], env: test_env, depends: program_needs, suite: 'app', timeout: 300)
  test('table', xvfb_run, args: [headless, table_test], env: test_env, depends: program_needs, suite: 'app', timeout: 300)
  test('study', xvfb_run, args: [headless, study_test], env: test_env, depends: program_needs, suite: 'app', timeout: 300)
  test('lessons', xvfb_run, args: [headless, lessons_test], env: test_env, depends: program_needs, suite: 'app', timeout: 900)
  test('solving', xvfb_run, args: [headless, solving_test], env: test_env, depends: program_needs, suite: 'app', timeout: 300)
  test('library', xvfb_run, args: [headless, library_test], env: test_env, depends: [program_needs, odd_plugins], suite: 'app', timeout: 300)

  foreach name, suite : {'clicks': 'app', 'install': 'outside', 'kills': 'outside'}
    test(name, xvfb_run,
      args: [headless, python.full_path(), files('test_@0@.py'.format(name))],
      env: program_env,
      depends: program_needs,
      suite: suite,
      timeout: 600,
      priority: 1,
    )
  endforeach
endif

foreach name, check : {
  'desktop': ['desktop-file-validate', []],
  'metainfo': ['appstreamcli', ['validate', '--no-net']],
}
  validator = find_program(check[0], required: false)
  if validator.found()
    test('validate-' + name, validator, args: [check[1], merged[name]], suite: 'data')
  endif
endforeach

test('translation-check', python, args: files('test_catalogues.py'), env: test_env, suite: 'data')
