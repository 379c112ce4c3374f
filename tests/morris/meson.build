programs = ['test-morris']
benchmarks = ['bench-morris']
