programs = ['test-record-reader']
