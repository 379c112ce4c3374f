programs = ['test-morris']
