schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

# The entry names the program in full, since the prefix need not be on the PATH.
program_path = bindir / 'mallette'
desktop_template = configure_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop.in',
  configuration: {'PROGRAM': program_path.contains(' ') ? '"' + program_path + '"' : program_path},
)

merged = {}
foreach kind, file : {
  'desktop': [desktop_template, app_id + '.desktop', 'applications'],
  'metainfo': [app_id + '.metainfo.xml.in', app_id + '.metainfo.xml', 'metainfo'],
  'mime': [app_id + '.mime.xml.in', app_id + '.xml', 'mime/packages'],
}
  merged += {
    kind: custom_target(
      input: file[0],
      output: file[1],
      command: [catalogues, 'merge', '@INPUT@', '@OUTPUT@'],
      depend_files: po_files,
      install: true,
      install_dir: datadir / file[2],
    ),
  }
endforeach

# A folder for each language; English is the page that every other language falls back on.
manuals = files('mallette.6.in', 'mallette-cli.6.in')
foreach language : linguas
  custom_target(
    input: manuals,
    output: language == 'en' ? 'man6' : language,
    command: [catalogues, 'manuals', language, '@OUTDIR@', '@INPUT@'],
    depend_files: po_files,
    install: true,
    install_dir: get_option('mandir'),
  )
endforeach

pkgconfig.generate(
  name: 'Mallette',
  filebase: 'mallette-1',
  description: 'What a game for Mallette is built with',
  libraries: [kit_lib, players_lib, core_lib, '-lm'],
  requires: ['gtk4', 'gobject-2.0'],
  subdirs: 'mallette-1',
  variables: ['plugindir=${libdir}/mallette/plugins'],
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
