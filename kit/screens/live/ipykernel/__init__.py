"""`Kernel` for ipykernel: the live screen's only threads, signals and sockets."""
