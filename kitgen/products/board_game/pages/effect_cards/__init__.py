"""The cards of the house rules `powers` and `events`."""
