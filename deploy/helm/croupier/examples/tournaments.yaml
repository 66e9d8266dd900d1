# The tournament coordinator, and a Dask cluster of 16 threads.
tournaments:
  enabled: true
dask:
  enabled: true
  workers:
    replicas: 8
