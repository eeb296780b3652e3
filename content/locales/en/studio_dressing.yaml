page:
  dressing:
    offer: Dress up
    title: Dress up {name}
    reset: Start again
