project('mallette-nim', 'c', meson_version: '>= 1.0.0')

domain = meson.project_name()

shared_module('nim', 'nim.c',
  name_prefix: '',
  c_args: '-DGETTEXT_PACKAGE="@0@"'.format(domain),
  dependencies: dependency('mallette-1'),
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: get_option('datadir') / 'mallette/plugins',
)

install_data('nim.challenges', install_dir: get_option('datadir') / 'mallette/plugins')

subdir('po')
