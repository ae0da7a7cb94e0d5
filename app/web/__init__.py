"""HTTP and the socket: routes, the guard, limits and addresses."""
