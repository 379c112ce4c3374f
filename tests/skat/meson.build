programs = ['test-skat', 'test-skat-player']
