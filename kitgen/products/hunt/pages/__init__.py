"""The pages of a hunt: for the host, the stations, the teams and the party."""
