meter_source = files('server/mallette-meter.c')

# The server is loaded only once somebody is invited. It holds the page.
guests_server = shared_module('mallette-server',
  meter_source,
  'server/mallette-server.c',
  gnome.compile_resources('page-resources', 'page/page.gresource.xml', source_dir: 'page', c_name: 'mallette_guests'),
  name_prefix: '',
  c_args: app_args,
  include_directories: app_include,
  dependencies: [glib_deps, soup_dep, qrencode_dep],
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: pkglibdir,
)

guests_lib = static_library('mallette-guests',
  'mallette-atlas.c',
  'mallette-film.c',
  'mallette-network.c',
  'mallette-page-files.c',
  'mallette-party-door.c',
  'mallette-party-seats.c',
  'mallette-party.c',
  'mallette-request.c',
  'mallette-screen-post.c',
  'mallette-screen-words.c',
  'mallette-screen.c',
  c_args: app_args,
  dependencies: [kit_dep, referee_dep, json_dep, jpeg_dep],
)

guests_dep = declare_dependency(link_with: guests_lib, dependencies: [kit_dep, referee_dep, json_dep])
