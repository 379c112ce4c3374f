programs = ['test-star']
benchmarks = ['bench-star', 'bench-star-frames']
