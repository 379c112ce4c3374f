project('mallette', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: [
    'c_std=gnu11',
    'warning_level=2',
    'buildtype=debugoptimized',
    'pkgconfig.relocatable=true',
  ],
)

fs = import('fs')
gnome = import('gnome')
pkgconfig = import('pkgconfig')
python = find_program('python3')
cc = meson.get_compiler('c')

app_id = 'io.github.mallette.Mallette'

prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
libdir = prefix / get_option('libdir')
datadir = prefix / get_option('datadir')
localedir = prefix / get_option('localedir')
pkglibdir = libdir / 'mallette'
plugindir = pkglibdir / 'plugins'

# Everything is found relative to the core library, so an installation can be moved.
relative = run_command(python, '-c',
  'import os, sys; a = sys.argv[1:]; print(*map(os.path.relpath, a[::2], a[1::2]), sep="\\n")',
  libdir, bindir, datadir, libdir, localedir, libdir, prefix, libdir,
  check: true,
).stdout().strip().split('\n')
program_rpath = '$ORIGIN' / relative[0]

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-fno-semantic-interposition',
  ),
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  language: 'c',
)

# GCC 12 can miss a loop's stores to a structure's arrays, and then assume that they never happened.
if cc.get_id() == 'gcc' and cc.version().version_compare('< 14')
  add_project_arguments(cc.get_supported_arguments('-fno-ipa-modref'), language: 'c')
endif

# On x86, GCC 14.2 takes the wrong branch of `mask >> bit & 1 ? bit : other` if it may use `bt`.
if cc.get_id() == 'gcc' and cc.version().startswith('14.')
  add_project_arguments(cc.get_supported_arguments('-mtune-ctrl=^use_bt'), language: 'c')
endif

glib_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('gmodule-no-export-2.0'),
  cc.find_library('m', required: false),
]
archive_dep = dependency('libarchive', version: '>= 3.4')
jpeg_dep = dependency('libjpeg')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
pulse_dep = dependency('libpulse-mainloop-glib')
qrencode_dep = dependency('libqrencode')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2')
adwaita_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

# Makes a GResource of a folder of SVG files: `command: [compile_art, FOLDER, OWNER, '@OUTPUT@']`.
compile_art = [python, files('build-aux/compile-art.py'), find_program('glib-compile-resources').full_path()]

subdir('app')
subdir('plugins')
subdir('po')
subdir('data')
if get_option('tests')
  subdir('tests')
  subdir('build-aux/trainers')
  if families == all_families
    subdir('build-aux/miner')
  endif
endif
