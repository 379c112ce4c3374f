programs = ['test-skat', 'test-skat-club', 'test-skat-files', 'test-skat-player', 'test-skat-reasons']
