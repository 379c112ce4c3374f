core_headers = files(
  'mallette-analysis.h',
  'mallette-error.h',
  'mallette-export.h',
  'mallette-format.h',
  'mallette-game.h',
  'mallette-help.h',
  'mallette-match.h',
  'mallette-pack.h',
  'mallette-plugin.h',
  'mallette-random.h',
  'mallette-rules.h',
  'mallette-text.h',
  'mallette-thought.h',
  'mallette-tree.h',
)

# What plugins link with. Symbols are hidden unless their header exports them: see mallette-export.h.
core_lib = shared_library('mallette-core',
  'mallette-error.c',
  'mallette-format.c',
  'mallette-game.c',
  'mallette-help.c',
  'mallette-language.c',
  'mallette-legs.c',
  'mallette-line-edits.c',
  'mallette-line.c',
  'mallette-match.c',
  'mallette-pack.c',
  'mallette-paths.c',
  'mallette-portrait.c',
  'mallette-random.c',
  'mallette-result.c',
  'mallette-rules.c',
  'mallette-strength.c',
  'mallette-text.c',
  'mallette-thought.c',
  'mallette-throws.c',
  'mallette-tree.c',
  c_args: app_args,
  include_directories: app_include,
  dependencies: [glib_deps, cc.find_library('dl', required: false)],
  gnu_symbol_visibility: 'hidden',
  soversion: 0,
  install: true,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: app_include,
  dependencies: glib_deps,
)

# What only the programs need is linked into them.
core_app_dep = declare_dependency(
  link_with: static_library('mallette-core-app',
    'files/mallette-archive.c',
    'files/mallette-frozen.c',
    'files/mallette-import.c',
    'files/mallette-json.c',
    'mallette-registry.c',
    'files/mallette-save-lines.c',
    'files/mallette-save.c',
    'files/mallette-trace.c',
    c_args: app_args,
    dependencies: [core_dep, json_dep, archive_dep],
  ),
  dependencies: core_dep,
)

install_headers(core_headers, subdir: 'mallette-1/core')

# Beside the library, this file says that it runs from a build folder.
configure_file(output: 'mallette-uninstalled', configuration: configuration_data())
