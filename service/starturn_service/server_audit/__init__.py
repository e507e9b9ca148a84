"""`starturn audit --server`: checks a whole server, through its API, against its public log."""
