programs = ['test-star']
benchmarks = ['bench-star']
