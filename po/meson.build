# The application's catalogues are here, and each part's in a folder of its name. French, the
# source language, gets catalogues made at build time that repeat the source, for its plural rule.
catalogues = find_program('../build-aux/catalogues.py')
msgfmt = find_program('msgfmt')
linguas = fs.read('LINGUAS').split()

po_files = []
foreach folder : ['.'] + parts
  foreach language : linguas
    if fs.is_file(folder / language + '.po')
      po_files += files(folder / language + '.po')
    endif
  endforeach
endforeach

translations = custom_target('translations',
  input: po_files,
  output: linguas,
  command: [catalogues, 'compile', '@OUTDIR@', '@INPUT@'],
  build_by_default: true,
  install: true,
  install_dir: localedir,
)
