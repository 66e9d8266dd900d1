# One replica on SQLite, inside the cluster, with a generated key: the defaults, on a smaller volume.
volume:
  size: 2Gi
