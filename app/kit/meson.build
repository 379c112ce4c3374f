kit_headers = files(
  'mallette-art.h',
  'mallette-cards.h',
  'mallette-checkerboard.h',
  'mallette-dice.h',
  'mallette-kit.h',
  'mallette-labels.h',
  'mallette-materials.h',
  'mallette-paint.h',
  'mallette-pieces.h',
  'mallette-scene.h',
  'mallette-sheet.h',
  'mallette-view.h',
)

kit_art = custom_target(
  output: 'art.c',
  depfile: 'art.c.d',
  command: [compile_art, meson.current_source_dir() / 'art', 'kit', '@OUTPUT@'],
)

kit_lib = shared_library('mallette-kit',
  kit_art,
  'mallette-art.c',
  'mallette-card-faces.c',
  'mallette-cards.c',
  'mallette-checkerboard.c',
  'mallette-dice.c',
  'mallette-labels.c',
  'mallette-materials.c',
  'mallette-paint.c',
  'mallette-pieces.c',
  'mallette-scene.c',
  'mallette-sheet.c',
  'stage/mallette-likeness.c',
  'stage/mallette-preferences.c',
  'stage/mallette-sound.c',
  'stage/mallette-sprites.c',
  'stage/mallette-stage-arrows.c',
  'stage/mallette-stage-focus.c',
  'stage/mallette-stage-hint.c',
  'stage/mallette-stage-input.c',
  'stage/mallette-stage-pieces.c',
  'stage/mallette-stage-words.c',
  'stage/mallette-stage.c',
  'stage/mallette-view-controls.c',
  'stage/mallette-view.c',
  c_args: app_args,
  dependencies: [core_dep, adwaita_deps, pulse_dep, rsvg_dep],
  link_with: sight_lib,
  gnu_symbol_visibility: 'hidden',
  soversion: 0,
  install: true,
  install_rpath: '$ORIGIN',
)

kit_dep = declare_dependency(link_with: kit_lib, dependencies: [core_dep, adwaita_deps])

install_headers(kit_headers, subdir: 'mallette-1/kit')
