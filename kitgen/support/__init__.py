"""What every layer needs: words, complaints, the cache, limits and writing files."""
