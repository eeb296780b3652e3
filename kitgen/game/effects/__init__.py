"""Games under the house rules `powers` and `events`."""
