programs = ['test-ludo']
benchmarks = ['bench-ludo']
