handset_dep = declare_dependency(
  link_with: static_library('handset', 'handset.c', meter_source, dependencies: [test_dep, guests_dep]),
  dependencies: [test_dep, guests_dep],
)

foreach name : ['party', 'films']
  test('guests-' + name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: handset_dep),
    env: test_env,
    depends: test_needs,
    suite: 'guests',
    timeout: 600,
  )
endforeach

guests_env = program_env
guests_env.set('PYTHONPATH', meson.project_source_root() / 'tests/app', meson.current_source_dir())
of_guests = {'env': guests_env, 'depends': program_needs, 'timeout': 900}

test('guests-host', python, args: files('test_host.py'), suite: 'guests', kwargs: of_guests)
test('guests-every-game', python, args: files('test_every_game.py'), suite: ['guests', 'outside'], priority: 1, kwargs: of_guests)

if has_desktop
  invitation_test = executable('test-invitation', 'test-invitation.c',
    c_args: app_args,
    include_directories: include_directories('..'),
    dependencies: [handset_dep, driver_dep],
  )
  test('guests-invitation', xvfb_run, args: [headless, invitation_test], suite: 'guests', kwargs: of_guests)
endif

has_browser = has_desktop and find_program('chromium', required: false).found()
if has_browser and find_program('zbarimg', required: false).found()
  test('guests-browser', xvfb_run,
    args: [headless, python.full_path(), files('test_browser.py')],
    suite: ['guests', 'outside'],
    priority: 1,
    kwargs: of_guests,
  )
endif
