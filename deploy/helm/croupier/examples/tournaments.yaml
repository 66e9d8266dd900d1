# The tournament coordinator, a Dask cluster of 16 threads, and runners for the ladder `course`.
tournaments:
  enabled: true
dask:
  enabled: true
  workers:
    replicas: 8
runners:
  enabled: true
  ladder: course
  secret: course-runners
