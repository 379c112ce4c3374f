programs = ['test-skat', 'test-skat-files', 'test-skat-player', 'test-skat-reasons']
