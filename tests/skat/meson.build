programs = ['test-skat', 'test-skat-player']
benchmarks = ['bench-skat']
