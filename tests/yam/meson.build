programs = ['test-yam']
benchmarks = ['bench-yam']
