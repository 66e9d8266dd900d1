import os

# As root, PostgreSQL's programs are started with a real fork, to change user. While calls are in
# flight, gRPC's fork handlers can abort that child before it runs the program.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
